"""What a game puts in its printed box."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, Generic, Literal, Protocol, TypeVar

from addends.engine.contract import Rules
from addends.engine.options import Options, OptionValues
from addends.learning.rule_text import RuleText, Scene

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


class Language(StrEnum):
    ENGLISH = "en"
    SPANISH = "es"


@dataclass(frozen=True)
class Directions:
    """A short form of the game, in one language."""

    goal: str
    needs: str
    steps: Sequence[str]
    ending: str
    example: Scene
    question: str
    """For a grown-up to ask while playing."""


TakeHome = Mapping[Language, Directions]


class Printable(Protocol):
    """What paper needs of a game."""

    name: str
    title: str
    blurb: str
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


def dice(count: int, sides: int = 6) -> Thing:
    kind = {6: "six-sided", 9: "ten-sided", 20: "twenty-sided"}[sides]
    # Shops sell no nine-sided dice.
    how = " (roll again on 0 or 10)" if sides == 9 else ""
    return Thing(count, f"{kind} die{how}", f"{kind} dice{how}")


PENCIL = Thing(1, "pencil", "pencils")
