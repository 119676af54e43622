"""What a game puts in its printed box."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, Generic, Literal, Protocol, TypeVar

from addends.engine.contract import Rules
from addends.engine.options import Options, OptionValues
from addends.language import Phrase, trn
from addends.learning.tutoring.rule_text import RuleText, Scene

OptionsT = TypeVar("OptionsT", bound=Options)


@dataclass(frozen=True)
class Part(Generic[OptionsT]):
    name: str
    """As given to `--part`."""
    title: Phrase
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
    describe: Callable[[int], str]
    """Takes the count. Things that share this function are added together."""
    unless: str = ""
    """The name of a part that does instead."""

    def __str__(self) -> str:
        return self.describe(self.count)


@dataclass(frozen=True)
class Kit(Generic[OptionsT]):
    """The rule sheet and the contents page are added for every game."""

    parts: Sequence[Part[OptionsT]] = ()
    gather: Callable[[OptionsT, int], Sequence[Thing]] = lambda options, players: ()
    """What one table needs."""
    colour: str = "purple"
    """One of the theme's `hues`."""


@dataclass(frozen=True)
class Directions:
    """A short form of the game, to play at home."""

    goal: str
    needs: str
    steps: Sequence[str]
    ending: str
    example: Scene
    question: str
    """For a grown-up to ask while playing."""
    total: int
    """What the sum on the slip makes."""


TakeHome = Callable[[Any], Directions]
"""Takes the options. A game for home follows only those that change its sums."""


class Printable(Protocol):
    """What paper needs of a game."""

    name: str
    title: str
    tips: Sequence[Phrase]
    ages: tuple[int, int]
    players: range
    folder: Path
    rules: Rules
    kit: Kit[Any]
    take_home: TakeHome | None

    @property
    def rule_text(self) -> Callable[[Any], RuleText]: ...

    def check_players(self, players: int) -> None: ...

    def preset(self, name: str, players: int) -> OptionValues: ...


_DICE: Final[dict[int, Callable[[int], str]]] = {
    6: lambda count: trn("{count} six-sided die", "{count} six-sided dice", count),
    # Shops sell no nine-sided dice.
    9: lambda count: trn(
        "{count} ten-sided die (roll again on 0 or 10)",
        "{count} ten-sided dice (roll again on 0 or 10)",
        count,
    ),
    20: lambda count: trn("{count} twenty-sided die", "{count} twenty-sided dice", count),
}


def dice(count: int, sides: int = 6) -> Thing:
    return Thing(count, _DICE[sides])


PENCIL: Final = Thing(1, lambda count: trn("{count} pencil", "{count} pencils", count))
