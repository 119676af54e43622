"""KardKuro's printed kit."""

from pathlib import Path
from typing import Final

from addends.games.kardkuro.cards import (
    ACTIONS,
    START_LENGTH,
    VALUE,
    WILD,
    digit_deck,
    number_deck,
)
from addends.games.kardkuro.options import KardKuroOptions
from addends.games.kardkuro.score_keeping import SCORE_KEEPING
from addends.paper.kit import PENCIL, Kit, Part
from addends.paper.score_keeping import score_sheet
from addends.sums.combinations import SHORTEST, lengths, lettered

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
        score_sheet(SCORE_KEEPING, lambda options: options.rounds or _ROWS_FOR_AN_OPEN_ENDED_GAME),
    ),
    gather=lambda options, players: [PENCIL],
    colour="purple",
)
