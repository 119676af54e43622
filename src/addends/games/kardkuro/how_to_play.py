"""KardKuro's rules for children, and its tutorial."""

from collections.abc import Iterator
from typing import Final

from addends.games.kardkuro.terms import COST, RANK, START_LENGTH, WILD, KardKuroOptions, cost_of
from addends.language import Phrase, tr, trn
from addends.learning.tutoring.rule_text import RuleText, Scene, Section, ours, row, section
from addends.learning.tutoring.tutorial import Cue, Tutorial

SHED_DUPLICATES: Final = Phrase(
    "Got two of a digit? Play one first. They can never go down together."
)
SHED_HIGH: Final = Phrase(
    "When someone is nearly out, get rid of your big digits. They cost the most."
)
ONE_SHORT: Final = Phrase(
    "Leave a Bonus one card short. Then the next player can put only one card on it."
)
TIPS: Final = (SHED_DUPLICATES, SHED_HIGH, ONE_SHORT)


def rule_text(options: KardKuroOptions) -> RuleText:
    example, left = _example(options), cost_of(["2", "5", WILD])
    return RuleText(
        goal=tr("Play different digits that add up to the Number. Be first to run out of cards."),
        example=example,
        sections=(
            section(
                tr("Get ready"),
                tr(
                    "Everyone draws a Digit card. The highest deals. If it is a tie, "
                    "all draw again."
                ),
                ours(
                    tr(
                        "In that draw a Wild counts {wild}. "
                        "Nine or more players use two Digit decks.",
                        wild=RANK[WILD],
                    )
                ),
                trn(
                    "Deal {count} Digit each. The player after the dealer goes first.",
                    "Deal {count} Digits each. The player after the dealer goes first.",
                    options.hand,
                ),
                *_left_out(options),
            ),
            _fitting(options, example),
            section(
                tr("Your turn"),
                tr("If no Number is showing, turn one over."),
                ours(
                    tr("If any of your cards fit, you must play at least one. You may play more.")
                ),
                tr("If none fit, draw one card. Play it if it fits, or pass."),
                tr("Number not finished? It stays for the next player."),
                tr(
                    "Finished it? You get a Bonus: "
                    "turn over one more Number and play on that too. "
                    "You get only one Bonus a turn."
                ),
                steps=True,
            ),
            section(
                tr("Action cards"),
                tr("Draw a Card: take one Digit."),
                ours(
                    tr("Pass 2 Cards: give any two cards (or your last one) to any other player.")
                ),
                ours(tr("An action card always ends your turn.")),
                tr("It also puts the pointer back to {length}.", length=_start(options))
                if options.action_resets_length
                else None,
                ours(tr("When a deck runs out, shuffle its used cards and carry on.")),
                scene=Scene(
                    tr("The two action cards: Draw a Card and Pass 2 Cards."),
                    (row("number", "draw1 give2"),),
                ),
            ),
            section(
                tr("Who wins"),
                ours(tr("A round stops as soon as someone plays or gives away their last card.")),
                _turn_limit(options),
                tr(
                    "Everyone adds up the cards left in their hand. A Wild counts {wild}.",
                    wild=COST[WILD],
                ),
                ours(tr("The next player deals the next round. The pointer stays where it is.")),
                _ending(options),
                tr("The lowest total wins."),
                ours(tr("If it is a tie, you share the win.")),
                scene=Scene(
                    tr(
                        "A 2, a 5 and a Wild left in your hand cost you {points} points.",
                        points=left,
                    ),
                    (row("digit", f"2 + 5 + W ={left}"),),
                ),
            ),
        ),
    )


def _example(options: KardKuroOptions) -> Scene:
    number, digits = 9, "4 + 5"
    if options.longest >= 4 and options.highest >= 14:
        number, digits = 14, "1 + 2 + 4 + 7"
    elif options.longest >= 3:
        number, digits = 10, "1 + 3 + 6"
    *laid, last = digits.split(" + ")
    return Scene(
        trn(
            "Make {number} with {count} card. Only {last} or a Wild can finish it: "
            "{sum} = {number}.",
            "Make {number} with {count} different cards. "
            "Only {last} or a Wild can finish it: {sum} = {number}.",
            len(laid) + 1,
            number=number,
            last=last,
            sum=digits,
        ),
        (
            row("digit", f"number:{number} = {' + '.join(laid)} + _"),
            row("digit", f"number:{number} = {digits}*"),
        ),
    )


def _fitting(options: KardKuroOptions, example: Scene) -> Section:
    return section(
        tr("Cards that fit"),
        tr(
            "The pointer shows how many cards a Number needs. It starts at {length}. "
            "If the Number can't be made with that many, "
            "move it to the nearest length that works.",
            length=_start(options),
        ),
        tr("Every digit on a Number must be different."),
        ours(
            tr(
                "A card fits if the Number can still be finished after you play it. "
                "Any way of finishing it will do."
            )
        ),
        tr("A Wild stands for any digit that is missing."),
        tr("Only one Wild may go on each Number.") if options.one_wild else None,
        tr("Summing Help lists every way to make each Number."),
        scene=example,
    )


def _start(options: KardKuroOptions) -> int:
    return min(START_LENGTH, options.longest)


def _left_out(options: KardKuroOptions) -> Iterator[str]:
    standard = KardKuroOptions()
    if options.highest < standard.highest:
        yield tr("Leave out the Numbers that are above {highest}.", highest=options.highest)
    if options.longest < standard.longest:
        yield trn(
            "Leave out the Numbers that need more than {count} card.",
            "Leave out the Numbers that need more than {count} cards.",
            options.longest,
        )


def _turn_limit(options: KardKuroOptions) -> str | None:
    if not options.turns:
        return None
    return trn(
        "It also stops when everyone has had {count} turn.",
        "It also stops when everyone has had {count} turns.",
        options.turns,
    )


def _ending(options: KardKuroOptions) -> str:
    if options.rounds == 1:
        return tr("The game is one round long.")
    if not options.rounds:
        return tr("Play rounds until someone's total goes above {limit}.", limit=options.limit)
    return trn(
        "Play {count} round, or stop early if someone's total goes above {limit}.",
        "Play {count} rounds, or stop early if someone's total goes above {limit}.",
        options.rounds,
        limit=options.limit,
    )


_ANDY, _BARB, _COCO, _DINA, _EDDY = range(5)
_DIGITS: Final = (
    "1 2 2 3 3 5 5 5 7 7 8 9",
    "1 1 1 2 3 4 5 6 6 7 8 W",
    "2 2 2 3 3 5 6 6 7 8 9 W",
    "1 1 1 2 4 4 6 7 7 9 9 9",
    "1 2 2 4 4 5 5 7 8 8 W W",
    "9 8",
)


def tutorial(_options: KardKuroOptions) -> Tutorial:
    return Tutorial(
        players=(tr("Andy"), tr("Barb"), tr("Coco"), tr("Dina"), tr("Eddy")),
        learner=_BARB,
        options={"rounds": 1, "action_resets_length": True},
        draws={"digits": " ".join(_DIGITS), "numbers": "30 14 36 9 give2 41 draw1 25 14"},
        steps=(
            Cue(_ANDY, "play 7 8 9", tr("You are Barb. Four cards must make 30.")),
            Cue(_BARB, "play 6", tr("7 + 8 + 9 = 24. Add your 6!")),
            Cue(_BARB, "play 1 2 5 6", tr("Bonus turn! Make 14, with no digit twice.")),
            Cue(_COCO, "play 2 6 7 8 9 W", tr("A Wild can be any digit.")),
            Cue(_COCO, "play 2 6", tr("You may leave a space.")),
            Cue(_DINA, "play 1"),
            Cue(_DINA, "give 2 9 9", tr("Dina gives two cards away.")),
            Cue(_EDDY, "play 2 4 5 7 8 W"),
            Cue(_ANDY, "draw", tr("Nothing fits, so Andy draws.")),
            Cue(_ANDY, "play 9"),
            Cue(_BARB, "play 1 7 8 W", tr("Make 25. Your Wild can be 9.")),
            Cue(_BARB, "play 1 3 4", tr("Can you play all your cards?"), puzzle=True),
        ),
        farewell=tr("No cards, no points. The lowest score wins!"),
    )
