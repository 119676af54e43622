"""What a game puts in its printed box. A game supplies `KIT` in its `kit` module."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar, cast

from addends.engine.game import Game
from addends.engine.options import Options

OptionsT = TypeVar("OptionsT", bound=Options)


@dataclass(frozen=True)
class Part(Generic[OptionsT]):
    name: str
    """As given to `--part`."""
    title: str
    template: Path
    data: Callable[[OptionsT, int], Mapping[str, object]]
    """Takes the options and the players at one table. The template also gets `game`."""
    each: Literal["table", "player"] = "table"
    """Who needs a copy."""
    optional: bool = False
    """Printed only when asked for."""


@dataclass(frozen=True)
class Thing:
    """Something to gather that cannot be printed."""

    count: int
    one: str
    many: str
    unless: str = ""
    """The name of a part that does instead."""

    def __str__(self) -> str:
        return f"{self.count} {self.one if self.count == 1 else self.many}"


@dataclass(frozen=True)
class Kit(Generic[OptionsT]):
    """The rule sheet and the contents page are added for every game."""

    parts: Sequence[Part[OptionsT]] = ()
    gather: Callable[[OptionsT, int], Sequence[Thing]] = lambda options, players: ()
    """What one table needs."""
    colour: str = "purple"
    """One of the theme's `hues`."""


def kit_of(game: Game) -> Kit[Any]:
    return cast(Kit[Any] | None, game.part("kit")) or Kit()


def dice(count: int, sides: int = 6) -> Thing:
    kind = {6: "six-sided", 9: "ten-sided", 20: "twenty-sided"}[sides]
    # Shops sell no nine-sided dice.
    how = " (roll again on 0 or 10)" if sides == 9 else ""
    return Thing(count, f"{kind} die{how}", f"{kind} dice{how}")


PENCIL = Thing(1, "pencil", "pencils")
