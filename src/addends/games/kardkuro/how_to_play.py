"""KardKuro's rules for children, and its tutorial."""

from typing import Final

from addends.games.kardkuro.terms import START_LENGTH, KardKuroOptions
from addends.games.shared.words import counted
from addends.language import trn
from addends.learning.rule_text import RuleText, Scene, Section, ours, row, section
from addends.learning.tutorial import Step, Tutorial

SHED_DUPLICATES: Final = "Got two of a digit? Play one first. They can never go down together."
SHED_HIGH: Final = "When someone is nearly out, get rid of your big digits. They cost the most."
ONE_SHORT: Final = "Leave a Bonus one card short. Then the next player can put only one card on it."


def rule_text(options: KardKuroOptions) -> RuleText:
    example = _example(options)
    return RuleText(
        goal="Play different digits that add up to the Number. Be first to run out of cards.",
        example=example,
        sections=(
            section(
                "Get ready",
                "Everyone draws a Digit card. The highest deals. If it is a tie, all draw again.",
                ours("In that draw a Wild counts 10. Nine or more players use two Digit decks."),
                f"Deal {options.hand} Digits each. The player after the dealer goes first.",
                _left_out(options),
            ),
            _fitting(options, example),
            section(
                "Your turn",
                "If no Number is showing, turn one over.",
                ours("If any of your cards fit, you must play at least one. You may play more."),
                "If none fit, draw one card. Play it if it fits, or pass.",
                "Number not finished? It stays for the next player.",
                "Finished it? You get a Bonus: turn over one more Number and play on that too. "
                "You get only one Bonus a turn.",
                steps=True,
            ),
            section(
                "Action cards",
                "Draw a Card: take one Digit.",
                ours("Pass 2 Cards: give any two cards (or your last one) to any other player."),
                ours("An action card always ends your turn."),
                f"It also puts the pointer back to {_start(options)}."
                if options.action_resets_length
                else None,
                ours("When a deck runs out, shuffle its used cards and carry on."),
                scene=Scene(
                    "The two action cards: Draw a Card and Pass 2 Cards.",
                    (row("number", "draw1 give2"),),
                ),
            ),
            section(
                "Who wins",
                ours("A round stops as soon as someone plays or gives away their last card."),
                _turn_limit(options),
                "Everyone adds up the cards left in their hand. A Wild counts 10.",
                ours("The next player deals the next round. The pointer stays where it is."),
                _ending(options),
                "The lowest total wins.",
                ours("If it is a tie, you share the win."),
                scene=Scene(
                    "A 2, a 5 and a Wild left in your hand cost you 17 points.",
                    (row("digit", "2 + 5 + W =17"),),
                ),
            ),
        ),
        tips=(SHED_DUPLICATES, SHED_HIGH, ONE_SHORT),
    )


def _example(options: KardKuroOptions) -> Scene:
    number, digits = 9, "4 + 5"
    if options.longest >= 4 and options.highest >= 14:
        number, digits = 14, "1 + 2 + 4 + 7"
    elif options.longest >= 3:
        number, digits = 10, "1 + 3 + 6"
    *laid, last = digits.split(" + ")
    return Scene(
        f"Make {number} with {len(laid) + 1} different cards. "
        f"Only {last} or a Wild can finish it: {digits} = {number}.",
        (
            row("digit", f"number:{number} = {' + '.join(laid)} + _"),
            row("digit", f"number:{number} = {digits}*"),
        ),
    )


def _fitting(options: KardKuroOptions, example: Scene) -> Section:
    return section(
        "Cards that fit",
        f"The pointer shows how many cards a Number needs. It starts at {_start(options)}. "
        "If the Number can't be made with that many, move it to the nearest length that works.",
        "Every digit on a Number must be different.",
        ours(
            "A card fits if the Number can still be finished after you play it. "
            "Any way of finishing it will do."
        ),
        "A Wild stands for any digit that is missing.",
        "Only one Wild may go on each Number." if options.one_wild else None,
        "Summing Help lists every way to make each Number.",
        scene=example,
    )


def _start(options: KardKuroOptions) -> int:
    return min(START_LENGTH, options.longest)


def _left_out(options: KardKuroOptions) -> str | None:
    standard = KardKuroOptions()
    reasons = []
    if options.highest < standard.highest:
        reasons.append(f"are above {options.highest}")
    if options.longest < standard.longest:
        reasons.append(f"need more than {options.longest} cards")
    return f"Leave out the Numbers that {' or '.join(reasons)}." if reasons else None


def _turn_limit(options: KardKuroOptions) -> str | None:
    if not options.turns:
        return None
    return trn(
        "It also stops when everyone has had {count} turn.",
        "It also stops when everyone has had {count} turns.",
        options.turns,
    )


def _ending(options: KardKuroOptions) -> str:
    limit = f"someone's total goes above {options.limit}"
    if options.rounds == 1:
        return "The game is one round long."
    if not options.rounds:
        return f"Play rounds until {limit}."
    return f"Play {counted(options.rounds, 'round')}, or stop early if {limit}."


_ANDY, _BARB, _COCO, _DINA, _EDDY = range(5)
_DIGITS: Final = (
    "1 2 2 3 3 5 5 5 7 7 8 9",
    "1 1 1 2 3 4 5 6 6 7 8 W",
    "2 2 2 3 3 5 6 6 7 8 9 W",
    "1 1 1 2 4 4 6 7 7 9 9 9",
    "1 2 2 4 4 5 5 7 8 8 W W",
    "9 8",
)

TUTORIAL: Final = Tutorial(
    players=("Andy", "Barb", "Coco", "Dina", "Eddy"),
    learner=_BARB,
    options={"rounds": 1, "action_resets_length": True},
    draws={"digits": " ".join(_DIGITS), "numbers": "30 14 36 9 give2 41 draw1 25 14"},
    steps=(
        Step(
            _ANDY,
            "play 7 8 9",
            "You are Barb. Four different cards must add up to 30. Watch Andy start.",
        ),
        Step(_BARB, "play 6", "7 + 8 + 9 is 24. Six more makes 30. Pick a 6, then Play."),
        Step(
            _BARB,
            "play 1 2 5 6",
            "You finished it, so you get a Bonus! Make 14: play 1, 2, 5 and 6.",
        ),
        Step(
            _COCO,
            "play 2 6 7 8 9 W",
            "36 is too big for four cards, so now there are six spaces. "
            "Coco has a Wild. It can be any digit.",
        ),
        Step(
            _COCO,
            "play 2 6",
            "Coco's Bonus is 9. You don't have to finish a Number. Watch Coco leave it one short.",
        ),
        Step(_DINA, "play 1"),
        Step(
            _DINA,
            "give 2 9 9",
            "Dina finished it with a 1. Her Bonus is an action card: she gives two cards away.",
        ),
        Step(_EDDY, "play 2 4 5 7 8 W"),
        Step(_ANDY, "draw", "Eddy left one space. None of Andy's cards fits, so he must draw."),
        Step(_ANDY, "play 9"),
        Step(
            _BARB,
            "play 1 7 8 W",
            "Your turn! Make 25. 1 + 7 + 8 is 16, and your Wild can be the 9.",
        ),
        Step(
            _BARB,
            "play 1 3 4",
            "Be first to run out of cards! A 6 could finish 14, so your last three all fit.",
            puzzle=True,
        ),
    ),
    farewell="You went out! The others add up the cards they still hold. The lowest total wins.",
)
