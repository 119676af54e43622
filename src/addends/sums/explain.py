"""Any sum, explained in words and with a picture.

An explanation has `steps`, which lead up to the answer, and a `result`, which states it. So the
same one can help with an open question, or show why a claim was wrong.

`by_tens=False` is for a game with another total to make, where "Make ten" would read as its aim.
"""

from collections.abc import Sequence

import msgspec

from addends.language import tr
from addends.sums.adding import way_to_add, way_to_add_without_tens, way_to_fill
from addends.sums.problems import Problem, added, equation
from addends.sums.subtracting import way_to_come_down, way_to_subtract
from addends.sums.ways import SumPicture, Way


class Explanation(msgspec.Struct, frozen=True):
    title: str
    """The name of the strategy."""
    steps: tuple[str, ...]
    result: str
    picture: SumPicture


def explain(problem: Problem) -> Explanation:
    if problem.kind == "missing":
        return explain_missing(problem.addends, problem.total)
    return explain_sum(problem.addends)


def explain_sum(addends: Sequence[int], *, by_tens: bool = True) -> Explanation:
    """Negative addends are taken away, once the others have been added."""
    adding = [addend for addend in addends if addend > 0]
    taking = [-addend for addend in addends if addend < 0]
    result = equation(addends) if len(addends) > 1 else str(sum(addends))
    if not taking:
        way = way_to_add(adding) if by_tens else way_to_add_without_tens(adding)
        return _explained([], way, result)
    first = []
    if len(adding) > 1:
        first.append(tr("Add first: {sum}.", sum=equation(adding)))
    if len(taking) > 1:
        first.append(tr("Add up what is taken away: {sum}.", sum=equation(taking)))
    return _explained(first, way_to_subtract(sum(adding), sum(taking)), result)


def explain_missing(have: Sequence[int], target: int, *, by_tens: bool = True) -> Explanation:
    """What must be added to `have`, or taken from it, to make `target`."""
    start = sum(have)
    first = [tr("{sum} is {total}.", sum=added(have), total=start)] if len(have) > 1 else []
    if start > target:
        way = way_to_come_down(start, target)
    else:
        way = way_to_fill(
            tuple(have) if min(have, default=0) > 0 else (start,), target, by_tens=by_tens
        )
    return _explained(first, way, equation((start, target - start)))


def _explained(first_steps: list[str], way: Way, result: str) -> Explanation:
    return Explanation(str(way.title), (*first_steps, *way.steps), result, way.picture)
