""" "Sums that fit us": a table's offers, taken in turn, and each stretched to the same length."""

from collections.abc import Sequence
from functools import cache
from typing import Final, Literal, cast, get_args

import msgspec

from addends.engine.options import OptionValues
from addends.games.game import Game
from addends.games.offers import Offer
from addends.learning.skills import RANGES

Within = Literal[10, 20, 100]
Minutes = Literal[5, 10, 20]
MINUTES: Final[tuple[int, ...]] = get_args(Minutes)
USUAL_MINUTES: Final = 10
LIVELY_FILE: Final = "lively.json"

Lively = dict[str, dict[int, dict[int, int]]]
"""By `row_name`, players and minutes: what to give `Presets.lasting`. Dull games are left out."""


class Fitting(msgspec.Struct, frozen=True):
    """What a table asks for."""

    within: Within
    minutes: Minutes


class Fit(msgspec.Struct, frozen=True):
    """It is stored with a table, and says nothing of any one child."""

    within: int
    minutes: int
    rota: tuple[OptionValues, ...] = ()
    """The options of offers, the most useful first. With none, all take their turn."""

    @property
    def asked(self) -> Fitting:
        return Fitting(cast(Within, self.within), cast(Minutes, self.minutes))

    def offer(self, game: Game, players: int, number: int = 1) -> Offer:
        """For the table's `number`th game."""
        return self._choose(game, players, number, self._base(game, players, True), {})[0]

    def options(
        self,
        game: Game,
        players: int,
        number: int = 1,
        *,
        forgiving: bool = True,
        house_rules: OptionValues | None = None,
    ) -> OptionValues:
        """Every option's value for the table's `number`th game."""
        house_rules = house_rules or {}
        base = self._base(game, players, forgiving) | house_rules
        offer, stretch = self._choose(game, players, number, base, house_rules)
        return base | game.presets.lasting(stretch, players) | offer.options | house_rules

    def _base(self, game: Game, players: int, forgiving: bool) -> OptionValues:
        """The youngest are spared penalties and races, as they are in Starter."""
        return game.preset("standard", players, forgiving=forgiving or self.within == RANGES[0])

    def _choose(
        self, game: Game, players: int, number: int, base: OptionValues, house_rules: OptionValues
    ) -> tuple[Offer, int]:
        found = lively_offers(game, self.within, players, base)
        listed = [each for options in self.rota for each in found if each[0].options == options]
        allowed = _keeping_to(house_rules, game, listed or found)
        minutes = min(
            (length for _, stretches in allowed for length in stretches),
            key=lambda length: abs(length - self.minutes),
        )
        rota = [(offer, stretches[minutes]) for offer, stretches in allowed if minutes in stretches]
        return rota[(number - 1) % len(rota)]


_Stretched = tuple[Offer, dict[int, int]]


def lively_offers(game: Game, within: int, players: int, base: OptionValues) -> list[_Stretched]:
    """Each with its stretch for each length at which it is lively, in the mode that `base` sets."""
    table, mode = _lively(game), game.mode_of(base)
    return [
        (offer, stretches)
        for offer in game.offers
        if (stretches := table.get(row_name(offer, within, mode), {}).get(players))
    ]


def lengths_on_offer(game: Game, within: int, players: int, base: OptionValues) -> list[int]:
    found = lively_offers(game, within, players, base)
    return sorted({minutes for _, stretches in found for minutes in stretches})


def row_name(offer: Offer, within: int, mode: int) -> str:
    options = (f"{name}={value}" for name, value in offer.options.items())
    return " ".join([f"within {within}", *options, *[f"mode {mode}"] * bool(mode)])


def _keeping_to(
    house_rules: OptionValues, game: Game, offers: Sequence[_Stretched]
) -> Sequence[_Stretched]:
    """Those that the house rules leave as they were simulated, if there are any."""
    usual = game.rules.options().values()
    ruled = house_rules.keys() & {name for offer, _ in offers for name in offer.options}
    return [
        each
        for each in offers
        if all((usual | each[0].options)[name] == house_rules[name] for name in ruled)
    ] or offers


@cache
def _lively(game: Game) -> Lively:
    return msgspec.json.decode((game.folder / LIVELY_FILE).read_bytes(), type=Lively)
