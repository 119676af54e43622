"""KardKuro on paper: its printed kit, and scoring with real pieces."""

from functools import partial
from pathlib import Path
from typing import Final

from addends.games.kardkuro.rules import ending
from addends.games.kardkuro.terms import (
    ACTIONS,
    COST,
    START_LENGTH,
    WILD,
    KardKuroOptions,
    cost_of,
    digit_deck,
    number_deck,
)
from addends.language import Phrase, tr, trn
from addends.paper.kit import PENCIL, Kit, Part
from addends.paper.score_keeping import Entry, ScoreKeeping, score_sheet
from addends.sums.combinations import SHORTEST, lengths, lettered


def score_keeping(options: KardKuroOptions, players: int) -> ScoreKeeping:
    if options.rounds:
        goal = trn(
            "Play for {count} round, or until a total goes above {limit}. The lowest total wins.",
            "Play for {count} rounds, or until a total goes above {limit}. The lowest total wins.",
            options.rounds,
            limit=options.limit,
        )
    else:
        goal = tr(
            "Play until a total goes above {limit}. The lowest total wins.", limit=options.limit
        )
    if options.turns:
        goal += " " + trn(
            "A round also stops when everyone has had {count} turn.",
            "A round also stops when everyone has had {count} turns.",
            options.turns,
        )
    return ScoreKeeping(
        how=tr("Add up the cards left in each hand. A Wild counts {wild}.", wild=COST[WILD]),
        goal=goal,
        entries=[Entry(tr("Left in hand"), cost_of(digit_deck(players)))],
        ending=partial(ending, options),
        best=min,
    )


_PRINTED: Final = Path(__file__).with_name("printed")
_ROWS_FOR_AN_OPEN_ENDED_GAME: Final = 20


def _digits(_options: KardKuroOptions, players: int) -> dict[str, object]:
    return {"cards": sorted(digit_deck(players)), "wild_cost": COST[WILD]}


def _numbers(options: KardKuroOptions, _players: int) -> dict[str, object]:
    return {
        "cards": number_deck(options.highest, options.longest),
        "lengths": {str(n): lengths(n, options.longest) for n in _numbers_in_play(options)},
        "actions": {card: str(title) for card, title in ACTIONS.items()},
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
        Part("digits", Phrase("Digit cards"), _PRINTED / "digits.typ", _digits),
        Part("numbers", Phrase("Number and action cards"), _PRINTED / "numbers.typ", _numbers),
        Part(
            "help",
            Phrase("Summing Help"),
            _PRINTED / "summing-help.typ",
            _summing_help,
            each="player",
        ),
        Part("field", Phrase("Playing Field"), _PRINTED / "field.typ", _field),
        Part(
            "badges",
            Phrase("Job badges and length pointer"),
            _PRINTED / "badges.typ",
            lambda *_: {},
        ),
        score_sheet(score_keeping, lambda options: options.rounds or _ROWS_FOR_AN_OPEN_ENDED_GAME),
    ),
    gather=lambda options, players: [PENCIL],
    colour="purple",
)
