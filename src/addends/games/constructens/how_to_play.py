"""Constructens' rules for children, and its tutorial."""

from typing import Final

from addends.games.constructens.terms import ConstructensOptions
from addends.language import Phrase, tr, trn
from addends.learning.rule_text import RuleText, Scene, ours, row, section
from addends.learning.tutorial import Cue, Tutorial

TIPS: Final = (
    Phrase("Look at the discard pile before you draw."),
    Phrase("A banked King scores 20, but one left in your hand costs 20."),
)


def rule_text(options: ConstructensOptions) -> RuleText:
    example = Scene(
        tr("Three ways to make ten. In the last one, the King stands for 4."),
        (row("card", "3H + 7S =10"), row("card", "AC + 4D + 5S =10"), row("card", "6D + KH* =10")),
    )
    return RuleText(
        goal=trn(
            "Bank cards that add up to ten. Race to {count} point.",
            "Bank cards that add up to ten. Race to {count} points.",
            options.target,
        ),
        example=example,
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
                tr("What makes a ten"),
                ours(tr("A ten is any cards that add up to exactly 10. A 10 on its own counts.")),
                tr("20, 30 and so on count too, with no more than one King in the group.")
                if options.multiples
                else None,
                tr("An Ace counts 1."),
                ours(tr("A King is wild: it stands for any of 1 to 9. It can't be a ten alone.")),
                tr("A Jack or Queen counts 10, and can be banked.")
                if options.faces_are_tens
                else ours(tr("Jacks and Queens can't go in a ten.")),
                scene=example,
            ),
            section(
                tr("Your turn"),
                tr("Draw from the deck, or take the top discard, or take the whole discard pile."),
                ours(
                    tr("If you take discards, you must bank a ten with one of them straight away.")
                ),
                tr("Bank as many more tens as you can."),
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
                    tr("You banked 20 and still hold a 4. You score 20 − 4 = 16."),
                    (row("card", "3H 7S 10D − 4C* =16"),),
                ),
            ),
        ),
    )


_SAM, _PIP = range(2)


def tutorial() -> Tutorial:
    return Tutorial(
        players=(tr("Sam"), tr("Pip")),
        learner=_SAM,
        options={"target": 40},
        draws={"cards": "2C 6D 7S 9H KH 5C 5D 8S QD 3H JC 4S 8D AC AS 2H"},
        steps=(
            Cue(_SAM, "draw", tr("You are Sam. Find cards that make 10! First, draw a card.")),
            Cue(_SAM, "ten 4S 6D", tr("You drew a 4. 4 + 6 = 10! Pick them both, and bank them.")),
            Cue(_SAM, "discard 2C", tr("End your turn by throwing one card away. Discard the 2.")),
            Cue(_PIP, "draw"),
            Cue(_PIP, "ten 5C 5D"),
            Cue(_PIP, "discard 3H"),
            Cue(
                _SAM,
                "top 3H 7S",
                tr(
                    "Pip threw away a 3. You may take it if you make 10 with it. "
                    "Pick the 3 and the card that goes with it."
                ),
                puzzle=True,
            ),
            Cue(
                _SAM,
                "ten 9H KH",
                tr("A King can be any number from 1 to 9, and it scores 20! Bank it with your 9."),
            ),
        ),
        farewell=tr("No cards left! You score what you banked, take away what you still hold."),
    )
