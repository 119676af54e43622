"""Constructens on paper: its printed kit, and scoring with real pieces."""

from functools import partial
from pathlib import Path
from typing import Final

from addends.games.constructens.rules import ending, round_points
from addends.games.constructens.terms import (
    DECK,
    HAND_SIZE,
    JACK,
    KING,
    QUEEN,
    RANK,
    SUITS,
    VALUE,
    ConstructensOptions,
    value_of,
)
from addends.learning.rule_text import Scene, row
from addends.paper.kit import PENCIL, Directions, Kit, Language, Part, Thing
from addends.paper.score_keeping import Entry, ScoreKeeping, score_sheet


def score_keeping(options: ConstructensOptions, _players: int) -> ScoreKeeping:
    floor = " You never score less than 0." if options.no_negatives else ""
    return ScoreKeeping(
        how=f"Add up your banked cards, and the cards you still hold. Score banked − held.{floor}",
        goal=f"Play until a total reaches {options.target}. The highest total wins.",
        entries=[Entry("Banked", value_of(DECK)), Entry("Held", value_of(DECK))],
        ending=partial(ending, options),
        points=partial(round_points, options),
    )


_TARGET: Final = 100
_FACE: Final = VALUE["QS"]
_KING: Final = VALUE["KS"]
_TENS: Final = (row("card", "3H + 7S =10"), row("card", "AC + 4D + 5S =10"))

TAKE_HOME: Final = {
    Language.ENGLISH: Directions(
        goal="Find cards that add up to ten, and put them in your bank.",
        needs="2 to 6 players, a deck of 52 playing cards, a pencil and paper. An Ace counts 1. "
        "A King can be any of 1 to 9, but never a ten alone. Jacks and Queens can’t go in a ten.",
        steps=(
            f"Deal {HAND_SIZE} cards each. Turn one more face up to start the discard pile.",
            "On your turn, draw from the deck. Or take the top discard, or the whole pile, if you "
            "can use a card that you took in a ten straight away.",
            "Put any cards that make ten in your bank. A 10 on its own counts.",
            "Discard one card, if you have any. A Jack skips the next player, and a Queen turns "
            "play round.",
            "The round ends when a hand or the deck is empty, and everyone has had a turn.",
        ),
        ending=f"Score your bank, minus the cards in your hand, but never less than 0. Jacks and "
        f"Queens are worth {_FACE}, Kings {_KING}. When someone reaches {_TARGET}, the highest "
        "total wins.",
        example=Scene("Two ways to make ten. Can you find another?", _TENS),
        question="“You have a 6. What else do you need to make ten? How do you know?”",
    ),
    Language.SPANISH: Directions(
        goal="Busca cartas que sumen diez y guárdalas en tu banco.",
        needs="De 2 a 6 jugadores, una baraja de póker de 52 cartas, lápiz y papel. El as vale 1. "
        "La K puede valer de 1 a 9, pero sola nunca es un diez. La J y la Q no sirven para "
        "formar un diez.",
        steps=(
            f"Reparte {HAND_SIZE} cartas a cada uno. Pon otra boca arriba: es la pila de descarte.",
            "En tu turno, roba del mazo. O toma la última carta descartada, o toda la pila, si "
            "con alguna de esas cartas formas un diez enseguida.",
            "Guarda en tu banco las cartas que sumen diez. Un 10 solo también cuenta.",
            "Descarta una carta, si te queda alguna. La J salta al siguiente jugador y la Q "
            "cambia el sentido del juego.",
            "La ronda termina cuando se acaba una mano o el mazo, y todos han tenido un turno.",
        ),
        ending=f"Suma tu banco y resta las cartas de tu mano, sin bajar de 0. La J y la Q valen "
        f"{_FACE}, y la K, {_KING}. Cuando alguien llega a {_TARGET}, gana el total más alto.",
        example=Scene("Dos maneras de formar un diez. ¿Puedes encontrar otra?", _TENS),
        question="«Tienes un 6. ¿Cuánto te falta para llegar a diez? ¿Cómo lo sabes?»",
    ),
}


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
        score_sheet(score_keeping, _rows),
        Part("deck", "Playing cards with ten-frames", _PRINTED / "deck.typ", _deck, optional=True),
    ),
    gather=lambda options, players: [
        Thing(1, "deck of 52 playing cards", "decks of 52 playing cards", unless="deck"),
        PENCIL,
    ],
    colour="green",
)
