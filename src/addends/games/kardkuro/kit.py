"""KardKuro on paper: its printed kit, and scoring with real pieces."""

from functools import partial
from pathlib import Path
from typing import Final

from addends.games.kardkuro.rules import ending
from addends.games.kardkuro.terms import (
    ACTIONS,
    START_LENGTH,
    VALUE,
    WILD,
    KardKuroOptions,
    digit_deck,
    hand_value,
    number_deck,
)
from addends.games.shared.words import counted
from addends.paper.kit import PENCIL, Kit, Part
from addends.paper.score_keeping import Entry, ScoreKeeping, score_sheet
from addends.sums.combinations import SHORTEST, lengths, lettered


def score_keeping(options: KardKuroOptions, players: int) -> ScoreKeeping:
    rounds = f"for {counted(options.rounds, 'round')}, or " if options.rounds else ""
    return ScoreKeeping(
        how=f"Add up the cards left in each hand. A Wild counts {VALUE[WILD]}.",
        goal=f"Play {rounds}until a total goes above {options.limit}. The lowest total wins.",
        entries=[Entry("Left in hand", hand_value(digit_deck(players)))],
        ending=partial(ending, options),
        best=min,
    )


_PRINTED: Final = Path(__file__).with_name("printed")
_ROWS_FOR_AN_OPEN_ENDED_GAME: Final = 20


def _digits(_options: KardKuroOptions, players: int) -> dict[str, object]:
    return {"cards": sorted(digit_deck(players)), "wild_value": VALUE[WILD]}


def _numbers(options: KardKuroOptions, _players: int) -> dict[str, object]:
    return {
        "cards": number_deck(options.highest, options.longest),
        "lengths": {str(n): lengths(n, options.longest) for n in _numbers_in_play(options)},
        "actions": ACTIONS,
        "reset_to": _start(options) if options.action_resets_length else None,
    }


def _summing_help(options: KardKuroOptions, _players: int) -> dict[str, object]:
    def lines(number: int) -> list[dict[str, object]]:
        return [
            {"length": length, "ways": lettered(number, length)}
            for length in lengths(number, options.longest)
        ]

    return {"numbers": [{"number": n, "lines": lines(n)} for n in _numbers_in_play(options)]}


def _field(options: KardKuroOptions, _players: int) -> dict[str, object]:
    return {"shortest": SHORTEST, "longest": options.longest, "start": _start(options)}


def _numbers_in_play(options: KardKuroOptions) -> list[int]:
    deck = number_deck(options.highest, options.longest)
    return sorted({int(card) for card in deck if card not in ACTIONS})


def _start(options: KardKuroOptions) -> int:
    """A shorter track has no 4, and the first Number would move the pointer to its end anyway."""
    return min(START_LENGTH, options.longest)


KIT: Final = Kit[KardKuroOptions](
    parts=(
        Part("digits", "Digit cards", _PRINTED / "digits.typ", _digits),
        Part("numbers", "Number and action cards", _PRINTED / "numbers.typ", _numbers),
        Part("help", "Summing Help", _PRINTED / "summing-help.typ", _summing_help, each="player"),
        Part("field", "Playing Field", _PRINTED / "field.typ", _field),
        Part("badges", "Job badges and length pointer", _PRINTED / "badges.typ", lambda *_: {}),
        score_sheet(score_keeping, lambda options: options.rounds or _ROWS_FOR_AN_OPEN_ENDED_GAME),
    ),
    gather=lambda options, players: [PENCIL],
    colour="purple",
)
