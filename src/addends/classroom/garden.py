"""A child's garden, and a class's. Nothing in either wilts, and nothing is bought."""

import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Final, NamedTuple

from sqlalchemy import Connection

from addends.classroom.reports.findings import findings_of, findings_on
from addends.classroom.reports.period import Period, midnight
from addends.learning.child.model import ChildModel
from addends.learning.child.plants import PLANTS, Flower, Plant, Stage, Tree, plant_of
from addends.learning.skills import RANGES
from addends.store.learners import tallies
from addends.store.learners.child_models import model_of

_MOST_TO_FLOWER: Final = 5
"""Pupils who must know a fact. It is no share of the class, or a newcomer would wilt a flower."""
_SUMS_FOR_A_VISITOR: Final = 300
"""A class's right sums."""


class Planted(NamedTuple):
    plant: Plant
    stage: Stage
    watered: bool
    """It was met in the time that the garden looks back on."""
    grew: bool = False

    @property
    def hue(self) -> int:
        """Neighbours differ, and a plant keeps its colour."""
        plant = self.plant
        return (2 * plant.pair[0] + plant.pair[1]) % 6 if isinstance(plant, Flower) else 0


@dataclass(frozen=True)
class Garden:
    plants: list[Planted]
    visitors: int
    """Animals, and after them butterflies. A child gets one for each sitting."""

    def bed(self, operation: str) -> list[Planted]:
        return [
            each
            for each in self.plants
            if isinstance(each.plant, Flower) and each.plant.operation == operation
        ]

    @property
    def trees(self) -> list[Planted]:
        return [each for each in self.plants if isinstance(each.plant, Tree)]

    @property
    def is_bare(self) -> bool:
        return not any(each.stage for each in self.plants)

    @property
    def flowers(self) -> int:
        return sum(each.stage >= Stage.FLOWER for each in self.plants)

    @property
    def watered(self) -> int:
        return len(self.tended)

    @property
    def tended(self) -> list[Planted]:
        """The best news comes first."""
        watered = (each for each in self.plants if each.watered)
        return sorted(watered, key=lambda each: (each.grew, each.stage), reverse=True)


def own_garden(connection: Connection, learner: str, now: float) -> Garden:
    found = findings_on(connection, learner)
    yesterday = model_of(connection, learner, midnight(date.fromtimestamp(now)))
    sittings = tallies.sittings(connection, learner)
    return Garden(_in_reach(_compared(found.model, yesterday), found.within), sittings)


def tended_since(
    connection: Connection, learner: str, since: float, until: float | None = None
) -> list[Planted]:
    after = model_of(connection, learner, until and math.nextafter(until, math.inf))
    plants = _compared(after, model_of(connection, learner, since))
    return Garden(list(plants), visitors=0).tended


def class_garden(connection: Connection, learners: Collection[str], now: float) -> Garden:
    """A plant sprouts when anybody meets it, and grows on as a few children's own do."""
    children = findings_of(connection, learners).values()
    today = tallies.by_topic(connection, Period(date.fromtimestamp(now)).scope(learners))
    watered = {plant_of(each.topic) for own in today.values() for each in own if each.judged}
    needed = min(math.ceil(len(children) / 2), _MOST_TO_FLOWER)

    def shared(plant: Plant) -> Planted:
        stages = sorted(child.model.growth(plant).stage for child in children) or [Stage.SEED]
        stage = max(stages[-needed], min(stages[-1], Stage.SPROUT))
        return Planted(plant, stage, plant in watered)

    within = max((child.within for child in children), default=RANGES[0])
    right = sum(growth.right for child in children for growth in child.model.plants.values())
    visitors = math.ceil(right / _SUMS_FOR_A_VISITOR)
    return Garden(_in_reach(map(shared, PLANTS.values()), within), visitors)


def _compared(model: ChildModel, earlier: ChildModel) -> Iterator[Planted]:
    for plant in PLANTS.values():
        now, then = model.growth(plant), earlier.growth(plant)
        yield Planted(plant, now.stage, now.tries > then.tries, now.stage > then.stage)


def _in_reach(plants: Iterable[Planted], within: int) -> list[Planted]:
    """What has sprouted stays, even if an adult lowers the range."""
    return [each for each in plants if each.stage or each.plant.is_within(within)]
