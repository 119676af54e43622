"""Constructens on paper: its printed kit, and scoring with real pieces."""

from functools import partial
from pathlib import Path
from typing import Final

from addends.games.constructens.how_to_play import ways_to_show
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
from addends.games.shared.making import TEN, group, spelt, with_reminder
from addends.language import Phrase, tr, trn
from addends.learning.tutoring.rule_text import Scene, row
from addends.paper.kit import PENCIL, Directions, Kit, Part, Thing
from addends.paper.score_keeping import Entry, ScoreKeeping, score_sheet


def score_keeping(options: ConstructensOptions, _players: int) -> ScoreKeeping:
    how = tr("Add up your banked cards, and the cards you still hold. Score banked − held.")
    if options.no_negatives:
        how += " " + tr("You never score less than 0.")
    goal = tr("Play until a total reaches {target}. The highest total wins.", target=options.target)
    return ScoreKeeping(
        how=how,
        goal=with_reminder(options.make, goal),
        entries=[Entry(tr("Banked"), value_of(DECK)), Entry(tr("Held"), value_of(DECK))],
        ending=partial(ending, options),
        points=partial(round_points, options),
    )


def take_home(options: ConstructensOptions) -> Directions:
    make, target = options.make, spelt(options.make)
    pair, three = ways_to_show(make)
    bank = tr("Put any cards that make {target} in your bank.", target=target)
    if make == TEN:
        bank += " " + tr("A 10 on its own counts.")
    if options.multiples:
        bank += " " + tr(
            "{twice}, {thrice} and so on count too, with no more than one King in the group.",
            twice=2 * make,
            thrice=3 * make,
        )
    return Directions(
        goal=tr("Find cards that add up to {target}, and put them in your bank.", target=target),
        needs=tr(
            "2 to 6 players, a deck of 52 playing cards, a pencil and paper. An Ace counts 1. "
            "A King can be any of 1 to 9, but is never banked alone. "
            "Jacks and Queens can’t be banked."
        )
        if not options.faces_are_tens
        else tr(
            "2 to 6 players, a deck of 52 playing cards, a pencil and paper. An Ace counts 1, "
            "and a Jack or Queen 10. A King can be any of 1 to 9, but is never banked alone."
        ),
        steps=(
            tr(
                "Deal {cards} cards each. Turn one more face up to start the discard pile.",
                cards=HAND_SIZE,
            ),
            tr(
                "On your turn, draw from the deck. Or take the top discard, or the whole pile, "
                "if you can make {target} with a card that you took straight away.",
                target=target,
            ),
            bank,
            tr(
                "Discard one card, if you have any. A Jack skips the next player, and a Queen "
                "turns play round."
            ),
            tr("The round ends when a hand or the deck is empty, and everyone has had a turn."),
        ),
        ending=tr(
            "Score your bank, minus the cards in your hand, but never less than 0. Jacks and "
            "Queens are worth {face}, Kings {king}. When someone reaches {target}, the highest "
            "total wins.",
            face=VALUE["QS"],
            king=VALUE["KS"],
            target=100,
        ),
        example=Scene(
            tr("Two ways to make {target}. Can you find another?", target=target),
            (row("card", group(pair, make)), row("card", group(three, make))),
        ),
        question=tr(
            "“You have a 6. What else do you need to make {target}? How do you know?”",
            target=target,
        ),
        total=make,
    )


_PRINTED: Final = Path(__file__).with_name("printed")


def _deck(_options: ConstructensOptions, _players: int) -> dict[str, object]:
    powers = {
        JACK: ("skip", tr("Discard it to skip the next player")),
        QUEEN: ("reverse", tr("Discard it to turn play round")),
        KING: ("crown", tr("Wild: any of 1 to 9")),
    }
    cards = [
        {
            "rank": card[:-1],
            "suit": SUITS[card[-1]],
            "value": VALUE[card],
            "power": powers.get(RANK[card]),
        }
        for card in DECK
    ]
    return {"cards": cards}


def _rows(options: ConstructensOptions) -> int:
    """A round brings the leader about 30 points. A long game carries on to a second sheet."""
    return min(24, max(5, options.target // 15))


_DECK: Final = Thing(
    1,
    lambda count: trn(
        "{count} deck of 52 playing cards", "{count} decks of 52 playing cards", count
    ),
    unless="deck",
)
KIT: Final = Kit[ConstructensOptions](
    parts=(
        score_sheet(score_keeping, _rows),
        Part(
            "deck",
            Phrase("Playing cards with ten-frames"),
            _PRINTED / "deck.typ",
            _deck,
            optional=True,
        ),
    ),
    gather=lambda options, players: [_DECK, PENCIL],
    colour="green",
)
