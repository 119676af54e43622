"""Which group is at which centre. Groups move on, and each centre keeps its tables."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Final, Self

from msgspec.structs import replace

from addends.classroom.lessons.activities import game_of
from addends.language import Phrase
from addends.store.school.lessons import Centre, Lesson, LessonGroup, LessonPlan

EMBLEMS: Final = {
    "kite": Phrase("Kites"),
    "boat": Phrase("Boats"),
    "house": Phrase("Houses"),
    "moon": Phrase("Moons"),
    "fish": Phrase("Fish"),
    "tree": Phrase("Trees"),
    "flower": Phrase("Flowers"),
    "car": Phrase("Cars"),
}
"""A group's picture, and its name unless it is given one. None is better than another."""


def name_of(group: LessonGroup) -> str:
    return group.name or str(EMBLEMS[group.emblem])


@dataclass(frozen=True)
class Rota:
    """A group is known by its place in the plan."""

    plan: LessonPlan
    turn: int = 0
    """How often the groups have moved on."""

    @classmethod
    def of(cls, lesson: Lesson) -> Self:
        return cls(lesson.plan, lesson.turn)

    @property
    def groups(self) -> range:
        return range(len(self.plan.groups))

    @cached_property
    def members(self) -> dict[int, int]:
        """Each pupil's group. A lesson of one group lists nobody, since it is the whole class."""
        return {pupil: n for n, group in enumerate(self.plan.groups) for pupil in group.pupils}

    @property
    def next(self) -> "Rota":
        return Rota(self.plan, self.turn + 1)

    def group_of(self, pupil: int) -> int:
        return self.members.get(pupil, 0)

    def centre(self, group: int) -> Centre:
        return self.plan.groups[self._place(group)].starts_at

    def centre_of(self, pupil: int) -> Centre:
        return self.centre(self.group_of(pupil))

    def group_at(self, table: int) -> int:
        """Any tables beyond those that were laid out are dealt round the centres."""
        extra = table - len(self.plan.tables) - 1
        dealt = self._with_tables[extra % len(self._with_tables)]
        place = self.plan.tables[table - 1] if extra < 0 else dealt
        return (place - self.turn) % len(self.groups)

    def centre_at(self, table: int) -> Centre:
        return self.centre(self.group_at(table))

    def table_numbers(self, group: int) -> Iterator[int]:
        """For a group that is at a game."""
        assert self._place(group) in self._with_tables
        return (number for number in count(1) if self.group_at(number) == group)

    def regrouped(self, members: Mapping[int, int]) -> "Rota":
        if len(self.groups) == 1:
            members = {}
        groups = (
            replace(group, pupils=tuple(sorted(p for p in members if members[p] == number)))
            for number, group in enumerate(self.plan.groups)
        )
        return Rota(replace(self.plan, groups=tuple(groups)), self.turn)

    def for_class(self, pupils: Collection[int]) -> "Rota":
        """Without those who have left, and with each newcomer in the smallest group."""
        members = {pupil: self.members[pupil] for pupil in pupils if pupil in self.members}
        for pupil in pupils:
            if pupil not in members:
                members[pupil] = min(self.groups, key=list(members.values()).count)
        return self.regrouped(members)

    def _place(self, group: int) -> int:
        return (group + self.turn) % len(self.groups)

    @cached_property
    def _with_tables(self) -> list[int]:
        return [n for n, group in enumerate(self.plan.groups) if game_of(group.starts_at)]
