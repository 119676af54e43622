"""Constructens' rules for children, and its tutorial."""

from collections.abc import Iterable
from typing import Final

from addends.games.constructens.terms import RANKS, ConstructensOptions, Ten, Top, in_order
from addends.games.constructens.wording import card_name
from addends.games.shared.making import TEN, evenly, example, group, spelt
from addends.language import Phrase, tr, trn
from addends.learning.tutoring.rule_text import RuleText, Scene, ours, row, section
from addends.learning.tutoring.tutorial import Cue, Tutorial
from addends.sums.problems import equation

TIPS: Final = (
    Phrase("Look at the discard pile before you draw."),
    Phrase("A banked King scores 20, but one left in your hand costs 20."),
)


def _cards(values: Iterable[int], suits: str) -> list[str]:
    return [RANKS[value - 1] + suit for value, suit in zip(values, suits, strict=False)]


def ways_to_show(make: int) -> tuple[list[str], list[str]]:
    """A pair of cards, and three."""
    larger = max(min(9, make - 3), evenly(make, 2)[0])
    return _cards((make - larger, larger), "HS"), _cards((1, *evenly(make - 1, 2)[::-1]), "CDS")


def rule_text(options: ConstructensOptions) -> RuleText:
    make, target = options.make, spelt(options.make)
    pair, three = ways_to_show(make)
    with_king = [*_cards(evenly(make - 4, 1 if make - 4 <= 9 else 2), "DC"), "KH*"]
    scene = Scene(
        tr("Three ways to make {target}. In the last one, the King stands for 4.", target=target),
        tuple(row("card", group(cards, make)) for cards in (pair, three, with_king)),
    )
    bank = [*pair, *(["10D"] if make == TEN else _cards(evenly(make, 2), "DC"))]
    return RuleText(
        goal=trn(
            "Bank cards that add up to {target}. Race to {count} point.",
            "Bank cards that add up to {target}. Race to {count} points.",
            options.target,
            target=target,
        ),
        example=scene,
        sections=(
            section(
                tr("Get ready"),
                tr(
                    "Use 52 playing cards. Everyone cuts a card, and the lowest deals. "
                    "Aces are low."
                ),
                ours(tr("Players who tie for lowest cut again.")),
                tr("Deal five cards each. Turn one card face up to start the discard pile."),
                tr("The player after the dealer goes first."),
            ),
            section(
                tr("What makes {target}", target=target),
                ours(tr("You can bank any cards that add up to exactly {target}.", target=make)),
                ours(tr("A 10 on its own counts.")) if make == TEN else None,
                tr(
                    "{twice}, {thrice} and so on count too, with no more than one King in "
                    "the group.",
                    twice=2 * make,
                    thrice=3 * make,
                )
                if options.multiples
                else None,
                tr("An Ace counts 1."),
                ours(tr("A King is wild: it stands for any of 1 to 9. It can't be banked alone.")),
                tr("A Jack or Queen counts 10, and can be banked.")
                if options.faces_are_tens
                else ours(tr("Jacks and Queens can't be banked.")),
                scene=scene,
            ),
            section(
                tr("Your turn"),
                tr("Draw from the deck, or take the top discard, or take the whole discard pile."),
                ours(
                    tr(
                        "If you take discards, you must make {target} with one of them "
                        "straight away.",
                        target=target,
                    )
                ),
                tr("Bank any more cards that make {target}.", target=target),
                tr("Discard one card."),
                steps=True,
            ),
            section(
                tr("Jacks and Queens"),
                ours(
                    tr(
                        "Discard a Jack to skip the next player. "
                        "Discard a Queen to turn play round."
                    )
                ),
                ours(tr("They do nothing as the first face-up card, or once the round is ending.")),
                scene=Scene(tr("A Jack skips. A Queen reverses."), (row("card", "JC QH"),)),
            ),
            section(
                tr("Who wins"),
                ours(
                    tr(
                        "The round ends after a turn that empties your hand or the deck. "
                        "With no cards left, you don't discard."
                    )
                ),
                tr("Taking the last card of the discard pile ends the round too.")
                if options.last_discard_ends_round
                else None,
                tr("Anyone who has not had a turn yet still gets one."),
                tr(
                    "Add up your banked cards. Take away the cards in your hand. "
                    "That is your score."
                ),
                tr("Jacks and Queens are worth 10. Kings are worth 20."),
                tr("You never score less than 0.")
                if options.no_negatives
                else tr("Your score can be less than 0."),
                ours(tr("The next player deals the next round.")),
                ours(
                    tr(
                        "When a round leaves someone on {target} or more, the highest total wins. "
                        "If it is a tie, you share the win.",
                        target=options.target,
                    )
                ),
                scene=Scene(
                    tr(
                        "You banked {banked} and still hold a 4. You score {banked} − 4 = {score}.",
                        banked=2 * make,
                        score=2 * make - 4,
                    ),
                    (row("card", f"{' '.join(bank)} − 4S* ={2 * make - 4}"),),
                ),
            ),
        ),
    )


_SAM, _PIP = range(2)


_LARGEST_IN_PAIRS: Final = 16
"""Beyond this total, the deck has too few different pairs for the tutorial."""


def tutorial(options: ConstructensOptions) -> Tutorial:
    """Sam banks with a drawn card, with Pip's discard and with a King, and so goes out."""
    make = options.make
    king = tr("A King is any of 1 to 9.")
    first: tuple[int, ...]
    if make <= _LARGEST_IN_PAIRS:
        high, low = evenly(make, 2)
        first, thrown = (high + 1, low - 1), low - 2
        sams, pips = _cards((high + 1, high + 2), "DS"), _cards((high, low), "CD")
        pip_banks = [Cue(_PIP, str(Ten(in_order(pips))))]
        with_discard, pick = (
            sams[1:],
            tr("What goes with it?"),
        )
        last = [Cue(_SAM, "ten 9H KH", " ".join([king, tr("Add your 9.")]))]
    else:
        first, thrown = example(make, 9, count=3), 6
        sams, pips, pip_banks, last = _cards(first[:2], "DC"), ["QC", "QS"], [], []
        with_discard = ["9H", "KH"]
        pick = " ".join([king, tr("Add it and your 9.")])
    drawn, discard = _cards((first[-1], thrown), "SH")
    found = tr("{equation}. Bank them!", equation=equation(first[::-1]))
    offered = tr("Make {target} with Pip's {card}.", card=thrown, target=make)
    welcome = tr("You are Sam. Draw a card.")
    spare = "AC" if make == 2 + 9 else "2C"
    end = tr("Now discard the {card}.", card=card_name(spare))
    dealt = [spare, *sams, "9H", "KH", *pips, "AS", "QD", discard, "JC", drawn, "AD"]
    return Tutorial(
        players=(tr("Sam"), tr("Pip")),
        learner=_SAM,
        options={"target": 40, "make": make},
        draws={"cards": " ".join(dealt)},
        steps=(
            Cue(_SAM, "draw", welcome),
            Cue(_SAM, str(Ten(in_order([drawn, *sams[: len(first) - 1]]))), found),
            Cue(_SAM, f"discard {spare}", end),
            Cue(_PIP, "draw"),
            *pip_banks,
            Cue(_PIP, f"discard {discard}"),
            Cue(
                _SAM, str(Top(in_order([discard, *with_discard]))), f"{offered} {pick}", puzzle=True
            ),
            *last,
        ),
        farewell=tr("Banked cards score. Cards in hand cost."),
    )
