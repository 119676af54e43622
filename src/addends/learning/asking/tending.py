"""The sums of a round that a child began by tapping a plant."""

from random import Random

from addends.learning.asking.questions import Question
from addends.learning.asking.sum_sets import questions_in
from addends.learning.child.plants import Plant, Tree


def question_for(plant: Plant, place: int, within: int, random: Random) -> Question | None:
    """The fact, its family, then the fact turned round.

    None leaves the place before the last to any other sum, so that the last is not just an echo.
    """
    if isinstance(plant, Tree):
        return questions_in(plant.skill, within, 1, random)[0]
    small, large = plant.pair
    total = small + large
    adding = [Question("total", pair, total) for pair in ((large, small), (small, large))]
    taking = [Question("total", (total, -part), total - part) for part in plant.pair]
    (first, last), (inverse, _) = (adding, taking) if plant.operation == "add" else (taking, adding)
    return (first, Question("missing", (large,), total), inverse, None, last)[place]
