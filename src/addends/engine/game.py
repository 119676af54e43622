"""A game: what the box says, and the parts in its folder."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Final, cast

import msgspec

from addends.engine.contract import PRESETS, Bots, Rules, Wording
from addends.engine.errors import InvalidSetup, excerpt
from addends.engine.options import OptionValues

LENGTHS_FILE: Final = "lengths.json"


@dataclass(frozen=True)
class Presets:
    """A game's ready-made options. Each function takes the number of players."""

    starter: Callable[[int], OptionValues]
    quick: Callable[[int], OptionValues]
    forgiving: Callable[[OptionValues, int], OptionValues]
    """What a lesson changes in a preset: no penalties, no race, and a limit on length."""
    seconds_per_move: float
    """What a child is assumed to take over an average move, for estimates of length."""


@dataclass(frozen=True, eq=False)
class Game:
    """Parts load on first use, so replaying a record never imports a bot or a printed kit."""

    package: str
    """The game's folder, as `__name__`."""
    name: str
    """As in records and on the command line: `dice-battle-x`."""
    title: str
    blurb: str
    ages: tuple[int, int]
    players: range
    standards: tuple[str, ...]
    """The Common Core standards that the game exercises."""
    hidden_hands: bool = False

    @cached_property
    def rules(self) -> Rules:
        return cast(Rules, self.part("rules"))

    @cached_property
    def wording(self) -> Wording[Any]:
        return cast(Wording[Any], self.part("wording"))

    @cached_property
    def bots(self) -> Bots[Any]:
        return cast(Bots[Any], self.part("bots"))

    @cached_property
    def presets(self) -> Presets:
        return cast(Presets, self.part("presets"))

    @cached_property
    def folder(self) -> Path:
        return Path(import_module(self.package).__path__[0])

    def part(self, name: str) -> object | None:
        """The constant `NAME` in the game's module `name`, or None if it has no such module."""
        module = f"{self.package}.{name}"
        return getattr(import_module(module), name.upper()) if find_spec(module) else None

    def check_players(self, players: int) -> None:
        if players not in self.players:
            raise InvalidSetup(
                f"{self.title} is for {self.players[0]} to {self.players[-1]} players, "
                f"not {players}"
            )

    def preset(self, name: str, players: int, *, forgiving: bool = False) -> OptionValues:
        """Every option's value under a preset. `forgiving` adds a lesson's gentler settings."""
        self.check_players(players)
        if name not in PRESETS:
            raise InvalidSetup(f"unknown preset {excerpt(name)}; choose from {', '.join(PRESETS)}")
        values = self.rules.options().values()
        if name != "standard":
            values |= (self.presets.starter if name == "starter" else self.presets.quick)(players)
        return values | self.presets.forgiving(values, players) if forgiving else values

    def minutes(self, preset: str, players: int, *, forgiving: bool = False) -> int | None:
        """How long a preset usually takes, if `tools/lengths.py` has simulated it."""
        return self._lengths.get(f"forgiving {preset}" if forgiving else preset, {}).get(players)

    @cached_property
    def _lengths(self) -> dict[str, dict[int, int]]:
        path = self.folder / LENGTHS_FILE
        text = path.read_bytes() if path.exists() else b"{}"
        return msgspec.json.decode(text, type=dict[str, dict[int, int]])
