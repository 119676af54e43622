"""Forming tables. Each way of grouping is a cost for seating two pupils together."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import combinations, product
from random import Random
from typing import Final

Pair = frozenset[int]
Cost = Callable[[int, int], float]

# Each outweighs any total of the costs below it.
_KEPT_APART: Final = 1e12
_SHARING_A_TABLET: Final = -1e6
_SAME_ANIMAL: Final = 1e-5
"""Only enough to settle a tie."""
_LOOSE_SWEEPS: Final = 4
_MOST_SWEEPS: Final = 50
_PAIRS_TO_TRY: Final = 2000
"""A class of 28 gets six fresh starts, and a whole year group gets one."""


def table_sizes(pupils: int, size: int, most: int) -> list[int]:
    """As even as can be, and no larger than `size` unless someone would otherwise sit alone."""
    count = -(-pupils // size)
    if size > 1 and count > 1 and pupils // count < 2 and -(-pupils // (count - 1)) <= most:
        count -= 1
    return [pupils // count + (table < pupils % count) for table in range(count)]


def at_random(one: int, other: int) -> float:
    return 0


def by_level(levels: Mapping[int, float]) -> Cost:
    return lambda one, other: (levels[one] - levels[other]) ** 2


def by_meetings(times: Mapping[Pair, int]) -> Cost:
    return lambda one, other: times.get(frozenset((one, other)), 0)


def with_own_animals(cost: Cost, animals: Mapping[int, int]) -> Cost:
    """A table lends one of two foxes another animal, which would puzzle a child who cannot read."""
    return lambda one, other: cost(one, other) + _SAME_ANIMAL * (animals[one] == animals[other])


def form_tables(
    pupils: Sequence[int],
    *,
    size: int,
    most: int,
    cost: Cost,
    apart: Collection[Pair] = (),
    devices: Mapping[int, str] | None = None,
    random: Random,
) -> list[list[int]]:
    """Pupils kept `apart` never share a table. Those on one device do, wherever there is room."""
    costs: dict[int, dict[int, float]] = {pupil: {pupil: 0} for pupil in pupils}
    devices = devices or {}
    for one, other in combinations(pupils, 2):
        sharing = one in devices and devices[one] == devices.get(other)
        costs[one][other] = costs[other][one] = (
            _KEPT_APART
            if frozenset((one, other)) in apart
            else cost(one, other) + sharing * _SHARING_A_TABLET
        )

    def total(tables: list[list[int]]) -> float:
        return sum(costs[a][b] for table in tables for a, b in combinations(table, 2))

    sizes = table_sizes(len(pupils), size, most)
    starts = min(10, 1 + 2 * _PAIRS_TO_TRY // (1 + len(pupils) ** 2))
    best = min((_improved(_dealt(pupils, sizes, random), costs) for _ in range(starts)), key=total)
    tables = _separated(best, apart, most)
    # A table's number must not tell the class how its pupils are doing.
    random.shuffle(tables)
    return tables


def _dealt(pupils: Sequence[int], sizes: Sequence[int], random: Random) -> list[list[int]]:
    shuffled = random.sample(pupils, len(pupils))
    return [[shuffled.pop() for _ in range(size)] for size in sizes]


def _improved(tables: list[list[int]], costs: Mapping[int, Mapping[int, float]]) -> list[list[int]]:
    """Swaps pupils between tables for as long as that lowers the cost."""

    def gain(table: list[int], leaving: int, coming: int) -> float:
        return sum(costs[leaving][p] - costs[coming][p] for p in table if p != leaving)

    for sweep in range(_MOST_SWEEPS):
        # At first, swaps that gain nothing are made too: they often open the way to one that does.
        least = -1e-7 if sweep < _LOOSE_SWEEPS else 1e-7
        swapped = False
        for first, second in combinations(tables, 2):
            for i, j in product(range(len(first)), range(len(second))):
                if gain(first, first[i], second[j]) + gain(second, second[j], first[i]) > least:
                    first[i], second[j] = second[j], first[i]
                    swapped = True
        if not swapped:
            break
    return tables


def _separated(tables: list[list[int]], apart: Collection[Pair], most: int) -> list[list[int]]:
    """Where even sizes cannot keep two pupils apart, uneven ones do."""
    for table in list(tables):
        for pupil in list(table):
            if clashes(pupil, table, apart):
                table.remove(pupil)
                homes = [t for t in tables if len(t) < most and not clashes(pupil, t, apart)]
                if homes:
                    min(homes, key=len).append(pupil)
                else:
                    tables.append([pupil])
    return tables


def bring_together(
    group: set[int],
    tables: Mapping[int, Sequence[int]],
    *,
    movable: Collection[int],
    free: Mapping[int, int],
    most: int,
    apart: Collection[Pair],
    spare_number: int,
) -> dict[int, int]:
    """Seats a group together: in `free` seats, by swaps with the `movable`, or on their own."""
    homes = {pupil: number for number, table in tables.items() for pupil in table}
    if len(group) > most or any(clashes(pupil, group, apart) for pupil in group):
        return {}
    for number in sorted({homes[pupil] for pupil in group}):
        coming = sorted(group.difference(tables[number]))
        spare = [pupil for pupil in tables[number] if pupil in movable and pupil not in group]
        for leaving in combinations(spare, max(0, len(coming) - free[number])):
            moves = dict.fromkeys(coming, number)
            moves |= {one: homes[other] for one, other in zip(leaving, coming, strict=False)}
            after = homes | moves
            if not any(
                clashes(p, [q for q in after if after[q] == after[p]], apart) for p in moves
            ):
                return moves
    return dict.fromkeys(group, spare_number)


def by_table(numbers: Mapping[int, int]) -> dict[int, list[int]]:
    tables: dict[int, list[int]] = {number: [] for number in sorted(set(numbers.values()))}
    for pupil, number in numbers.items():
        tables[number].append(pupil)
    return tables


def clashes(pupil: int, table: Collection[int], apart: Collection[Pair]) -> bool:
    return any(frozenset((pupil, other)) in apart for other in table)
