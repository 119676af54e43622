"""The little statistics that a simulation needs, from counts rather than stored games."""

from collections import Counter
from math import ceil, sqrt
from typing import Final

_Z_95: Final = 1.959964


def percentile(counts: Counter[int], share: float) -> int | None:
    """The smallest value that at least `share` of the observations do not exceed."""
    rank = ceil(share * counts.total())
    for value in sorted(counts):
        rank -= counts[value]
        if rank <= 0:
            return value
    return None


def interval(share: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval. Split wins vary less than whole ones, so it errs on the wide side."""
    if not trials:
        return 0.0, 1.0
    widening = _Z_95**2 / trials
    centre = (share + widening / 2) / (1 + widening)
    reach = _Z_95 * sqrt((share * (1 - share) + widening / 4) / trials) / (1 + widening)
    return max(0.0, centre - reach), min(1.0, centre + reach)
