"""Constructens' printed kit."""

from pathlib import Path
from typing import Final

from addends.games.constructens.cards import DECK, JACK, KING, QUEEN, RANK, SUITS, VALUE
from addends.games.constructens.options import ConstructensOptions
from addends.games.constructens.score_keeping import SCORE_KEEPING
from addends.paper.kit import PENCIL, Kit, Part, Thing
from addends.paper.score_keeping import score_sheet

_PRINTED: Final = Path(__file__).with_name("printed")
_POWERS: Final = {
    JACK: ("skip", "Discard it to skip the next player"),
    QUEEN: ("reverse", "Discard it to turn play round"),
    KING: ("crown", "Wild: any of 1 to 9"),
}


def _deck(_options: ConstructensOptions, _players: int) -> dict[str, object]:
    cards = [
        {
            "rank": card[:-1],
            "suit": SUITS[card[-1]],
            "value": VALUE[card],
            "power": _POWERS.get(RANK[card]),
        }
        for card in DECK
    ]
    return {"cards": cards}


def _rows(options: ConstructensOptions) -> int:
    """A round brings the leader about 30 points. A long game carries on to a second sheet."""
    return min(24, max(5, options.target // 15))


KIT: Final = Kit[ConstructensOptions](
    parts=(
        score_sheet(SCORE_KEEPING, _rows),
        Part("deck", "Playing cards with ten-frames", _PRINTED / "deck.typ", _deck, optional=True),
    ),
    gather=lambda options, players: [
        Thing(1, "deck of 52 playing cards", "decks of 52 playing cards", unless="deck"),
        PENCIL,
    ],
    colour="green",
)
