"""The sums that a class talks about at the end of a lesson."""

from collections.abc import Collection
from typing import Final

import msgspec
from sqlalchemy import Connection

from addends.classroom.reports.lessons import Talking, sums_to_discuss
from addends.engine.errors import AddendsError
from addends.store import lessons
from addends.store.lessons import Lesson
from addends.sums.explain import Explanation, explain

SHOWN: Final = 3
OFFERED: Final = 6


def candidates(connection: Connection, lesson: Lesson) -> list[Talking]:
    return sums_to_discuss(connection, lesson.key, OFFERED)


def on_projector(lesson: Lesson) -> list[Talking]:
    """Nothing until the teacher has looked at them."""
    return msgspec.json.decode(lesson.discussion, type=list[Talking])


def show(connection: Connection, lesson: Lesson, questions: Collection[str]) -> None:
    chosen = [each for each in candidates(connection, lesson) if each.question in questions]
    if len(chosen) > SHOWN:
        raise AddendsError(f"The projector has room for {SHOWN} sums. Tick fewer.")
    lessons.change(connection, lesson.id, discussion=msgspec.json.encode(chosen).decode())


def explanation(talking: Talking) -> Explanation:
    return explain(talking)
