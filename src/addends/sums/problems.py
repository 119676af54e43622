"""Sums as they are written. A negative addend is taken away: 13 − 5 is (13, -5)."""

from collections.abc import Sequence
from typing import Literal

import msgspec

Operation = Literal["add", "subtract"]


class Problem(msgspec.Struct, frozen=True):
    """A sum with one number to find: its `total`, or an addend that is `missing`."""

    kind: Literal["total", "missing"]
    addends: tuple[int, ...]
    """Those that are known."""
    total: int

    @property
    def answer(self) -> int:
        """As it is typed: 4, for 17 − ? = 13."""
        return abs(self.total - sum(self.addends)) if self.kind == "missing" else self.total

    def __str__(self) -> str:
        known = added(self.addends)
        sign = "−" if sum(self.addends) > self.total else "+"
        return f"{known} {sign} ? = {self.total}" if self.kind == "missing" else f"{known} = ?"


def added(addends: Sequence[int]) -> str:
    """9 + 8 − 4."""
    return " + ".join(map(str, addends)).replace("+ -", "− ")


def equation(addends: Sequence[int]) -> str:
    """9 + 8 − 4 = 13."""
    return f"{added(addends)} = {sum(addends)}".replace("-", "−")
