"""The sums that a class talks about at the end of a lesson."""

from collections.abc import Collection
from typing import Final

import msgspec
from sqlalchemy import Connection

from addends.classroom.reports.lessons import DiscussionSum, sums_to_discuss
from addends.engine.errors import FieldError
from addends.language import tr
from addends.store.school import lessons
from addends.store.school.classes import SchoolClass
from addends.store.school.lessons import Lesson
from addends.sums.explain import explain

SHOWN: Final = 3
OFFERED: Final = 6
_WRAP_UP_SECONDS: Final = 2 * 3600
"""How long a lesson's total and its sums to discuss stay on offer."""


def has_just_ended(lesson: Lesson | None, now: float) -> bool:
    return bool(lesson and lesson.ended and 0 <= now - lesson.ended < _WRAP_UP_SECONDS)


def lesson_to_project(
    connection: Connection, school_class: SchoolClass, now: float
) -> Lesson | None:
    """After a lesson, the class code comes back when the class is opened and no sums are up."""
    lesson = lessons.latest(connection, school_class.id)
    if lesson is None or not lesson.ended:
        return lesson
    wanted = on_projector(lesson) or not school_class.is_open(now)
    return lesson if wanted and has_just_ended(lesson, now) else None


def candidates(connection: Connection, lesson: Lesson) -> list[DiscussionSum]:
    return sums_to_discuss(connection, lesson.key, OFFERED)


def on_projector(lesson: Lesson) -> list[DiscussionSum]:
    """Nothing until the teacher has looked at them."""
    return msgspec.json.decode(lesson.discussion, type=list[DiscussionSum])


def show(connection: Connection, lesson: Lesson, questions: Collection[str]) -> None:
    chosen = [each for each in candidates(connection, lesson) if str(each) in questions]
    if len(chosen) > SHOWN:
        raise FieldError(
            "sum", tr("The projector has room for {most} sums. Tick fewer.", most=SHOWN)
        )
    lessons.change(connection, lesson.id, discussion=msgspec.json.encode(chosen).decode())


def explained(lesson: Lesson) -> list[tuple[DiscussionSum, object]]:
    """Each sum on the projector, with one way to do it for the page's script."""
    return [(each, msgspec.to_builtins(explain(each))) for each in on_projector(lesson)]
