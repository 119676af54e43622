"""The plants of a child's garden: what each stands for, and how far it has grown."""

from enum import IntEnum
from typing import Final, NamedTuple

import msgspec

from addends.learning.evidence import Topic
from addends.learning.skills import Skill, skills_within
from addends.sums.facts import FACTS, Fact, family
from addends.sums.problems import Operation

_MORE_TO_BLOOM: Final = 3
"""Right answers, after the one that made it flower."""


class Stage(IntEnum):
    SEED = 0
    SPROUT = 1
    LEAVES = 2
    BUD = 3
    FLOWER = 4
    BLOOM = 5


class Growth(msgspec.Struct, array_like=True, gc=False):
    """Its counts only ever rise, so nothing wilts when an estimate falls."""

    tries: int = 0
    right: int = 0
    """With or without help."""
    known_at: int | None = None
    """What `right` was when the fact was first secure."""

    def note(self, right: bool, is_secure: bool) -> None:
        self.tries += 1
        self.right += right
        if right and is_secure and self.known_at is None:
            self.known_at = self.right

    @property
    def stage(self) -> Stage:
        if self.known_at is not None:
            return Stage.BLOOM if self.right >= self.known_at + _MORE_TO_BLOOM else Stage.FLOWER
        return Stage(min(Stage.SPROUT + self.right, Stage.BUD)) if self.tries else Stage.SEED


class Flower(NamedTuple):
    """A fact. 8 + ? = 13 feeds the flower of 8 + 5, and 13 − 8 that of 13 − 5."""

    operation: Operation
    pair: Fact

    @property
    def name(self) -> str:
        return "{}_{}_{}".format(self.operation, *self.pair)

    @property
    def label(self) -> str:
        small, large = self.pair
        return f"{large} + {small}" if self.operation == "add" else f"{small + large} − {small}"

    @property
    def species(self) -> str:
        return str(family(*self.pair))

    def is_within(self, within: int) -> bool:
        return sum(self.pair) <= within


class Tree(NamedTuple):
    """A skill that has too many sums for each to be a plant."""

    skill: Skill

    @property
    def name(self) -> str:
        return str(self.skill)

    @property
    def label(self) -> str:
        return self.skill.example

    @property
    def species(self) -> str:
        return "tree"

    def is_within(self, within: int) -> bool:
        return self.skill in skills_within(within)


Plant = Flower | Tree

_PAIRS: Final = sorted((pair for pair in FACTS if max(pair) < 10), key=sum)
_ALL: Final[tuple[Plant, ...]] = (
    *(Flower("add", pair) for pair in _PAIRS),
    *(Flower("subtract", pair) for pair in _PAIRS),
    *map(Tree, (Skill.LONG_SUMS, Skill.ADD_TWO_DIGIT, Skill.SUBTRACT_TWO_DIGIT)),
)
PLANTS: Final = {plant.name: plant for plant in _ALL}


def plant_of(topic: Topic) -> Plant | None:
    return PLANTS.get(Flower(topic.operation, topic.fact).name if topic.fact else str(topic.skill))
