"""A teacher's notices, in words."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from sqlalchemy import Connection

from addends.language import tr
from addends.store.school import classes, notices, pupils
from addends.store.school.notices import Notice
from addends.store.school.pupils import Pupil


@dataclass(frozen=True)
class NewsItem:
    """One act, with every pupil whom it concerned."""

    notice: Notice
    pupils: list[Pupil]

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.notice.at)

    @property
    def text(self) -> str:
        name, group, colleague = self.notice.actor, self.notice.class_name, self.notice.colleague
        return {
            "accepted": tr("{name} took in these pupils of {group}:", name=name, group=group),
            "declined": tr("{name} declined these pupils of {group}:", name=name, group=group),
            "unshared": tr("{name} stopped sharing with {group}:", name=name, group=group),
            "erased": tr(
                "{name} erased the work that these pupils did in another class. What they did in "
                "{group} is still there, for you to keep or erase:",
                name=name,
                group=group,
            ),
            "erased_here": tr("{name} erased a pupil of {group}.", name=name, group=group),
            "reset": tr("{name} reset your password.", name=name),
            "handed": tr(
                "{name} handed {group} to {colleague}.", name=name, group=group, colleague=colleague
            ),
            "removed": tr("{name} removed {colleague}’s account.", name=name, colleague=colleague),
            "promoted": tr("{name} made you an administrator.", name=name),
            "demoted": tr("{name} ended your role as an administrator.", name=name),
            "downloaded": tr("{name} downloaded a backup, which holds every class.", name=name),
        }[self.notice.kind]


def news_for(connection: Connection, teacher_id: int, *, unseen: bool = False) -> list[NewsItem]:
    """Newest first. A pupil is named only while the teacher still has their class."""
    taught = {each.id for each in classes.of_teacher(connection, teacher_id)}
    told = [
        each for each in notices.of_teacher(connection, teacher_id) if not (unseen and each.seen)
    ]
    items = []
    for _, together in groupby(told, lambda each: (each.at, each.kind, each.class_name)):
        alike = list(together)
        found = (pupils.by_id(connection, each.pupil_id) for each in alike[::-1] if each.pupil_id)
        named = [pupil for pupil in found if pupil and pupil.class_id in taught]
        if named or alike[0].pupil_id is None:
            items.append(NewsItem(alike[0], named))
    return items
