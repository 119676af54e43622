"""A game: what its box says, and every part that it is assembled from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Final

import msgspec

from addends.engine.contract import Playable
from addends.engine.errors import InvalidSetup, excerpt
from addends.engine.options import PRESET_TITLES, OptionValues
from addends.games.bots import Bot
from addends.games.live import Live
from addends.games.offers import Offer
from addends.language import Phrase, tr
from addends.learning.skills import Skills
from addends.learning.tutoring.coach import Coach
from addends.learning.tutoring.rule_text import RuleText
from addends.learning.tutoring.tutorial import Tutorial
from addends.paper.kit import Kit, TakeHome
from addends.paper.score_keeping import ScoreKeeping

PRESETS: Final = tuple(PRESET_TITLES)
LENGTHS_FILE: Final = "lengths.json"


@dataclass(frozen=True)
class Presets:
    """A game's ready-made options. Each function takes the number of players."""

    starter: Callable[[int], OptionValues]
    quick: Callable[[int], OptionValues]
    forgiving: Callable[[OptionValues, int], OptionValues]
    """What a lesson changes in a preset: no penalties, no race, and a limit on length."""
    lasting: Callable[[int, int], OptionValues]
    """First takes a stretch, from 1 to 100. A game's length should grow in step with it."""
    seconds_per_move: float
    """What a child is assumed to take over an average move, for estimates of length."""


class Mode(msgspec.Struct, frozen=True):
    """A way to play that matters too much to sit among the house rules, such as a race or none."""

    label: Phrase
    text: Phrase
    icon: str
    options: OptionValues
    """All of a game's modes set the same options."""


@dataclass(kw_only=True, eq=False, repr=False)
class Game(Playable):
    blurb: Phrase
    ages: tuple[int, int]
    hidden_hands: bool = False
    folder: Path
    """Holds `table.js`, `table.css`, `picture.svg`, `lengths.json` and `lively.json`."""
    presets: Presets
    modes: Sequence[Mode] = ()
    bots: Mapping[str, Bot[Any]]
    """One for each of `LEVELS`."""
    live: type[Live] = Live
    coach: Coach[Any]
    skills: Skills
    offers: Sequence[Offer]
    """At least one for each of `RANGES`."""
    rule_text: Callable[[Any], RuleText]
    """Takes the options."""
    tips: Sequence[Phrase]
    tutorial: Callable[[Any], Tutorial]
    """Takes the options, and follows those that change what there is to learn."""
    kit: Kit[Any]
    score_keeping: Callable[[Any, int], ScoreKeeping]
    """Takes the options and the number of players."""
    take_home: TakeHome | None = None

    def preset(self, name: str, players: int, *, forgiving: bool = False) -> OptionValues:
        """Every option's value under a preset. `forgiving` adds a lesson's gentler settings."""
        self.check_players(players)
        if name not in PRESETS:
            raise InvalidSetup(
                tr(
                    "unknown preset {name}; choose from {names}",
                    name=excerpt(name),
                    names=", ".join(PRESETS),
                )
            )
        values = self.rules.options().values()
        if name != "standard":
            values |= (self.presets.starter if name == "starter" else self.presets.quick)(players)
        return values | self.presets.forgiving(values, players) if forgiving else values

    def mode_of(self, options: OptionValues) -> int:
        """A place in `modes`: the last whose switches are all on."""
        switches = ([name for name, on in mode.options.items() if on] for mode in self.modes)
        return max((at for at, on in enumerate(switches) if all(map(options.get, on))), default=0)

    def minutes(self, preset: str, players: int, *, forgiving: bool = False) -> int | None:
        """How long a preset usually takes, if `tools/lengths.py` has simulated it."""
        return self._lengths.get(f"forgiving {preset}" if forgiving else preset, {}).get(players)

    @cached_property
    def _lengths(self) -> dict[str, dict[int, int]]:
        path = self.folder / LENGTHS_FILE
        text = path.read_bytes() if path.exists() else b"{}"
        return msgspec.json.decode(text, type=dict[str, dict[int, int]])
