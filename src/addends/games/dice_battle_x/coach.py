"""The coach of Dice Battle X."""

from collections.abc import Sequence
from typing import Final

from addends.engine.dice import DONE, ROLL
from addends.engine.errors import Refusal
from addends.engine.events import Event, GameEnded, TurnBegan
from addends.games.dice_battle_x.terms import PLACE, DiceBattleView, Take, board_of
from addends.games.dice_battle_x.wording import line_name
from addends.games.shared.coaching import pieces
from addends.games.shared.making import TEN, spelt
from addends.language import Phrase, listed, tr
from addends.learning.attempts import Attempt
from addends.learning.coach import Coach, Guide, Hint, Sum
from addends.learning.skills import Skills
from addends.learning.standards import Strand
from addends.sums.explain import explain_missing, explain_sum
from addends.sums.problems import added, equation

Lines = dict[str, tuple[int, ...]]
"""The dice in each line."""

_TAKE_NUDGE: Final = Phrase("Add up the dice in each line: across, down, and corner to corner.")
_LOOK_ALONG: Final = {
    "row": Phrase("Look along the rows for {sum}. Is that {target}?"),
    "col": Phrase("Look along the columns for {sum}. Is that {target}?"),
    "diag": Phrase("Look along the diagonals for {sum}. Is that {target}?"),
}


class DiceBattleCoach(Coach[DiceBattleView]):
    def hint(self, view: DiceBattleView) -> Hint:
        lines, make = _dice_by_line(view), view.options.make
        if view.rolled:
            return _placing_hint(view, lines, view.rolled)
        if tens := _tens(lines, make):
            return _taking_hint(lines, tens)
        move, do = (ROLL, tr("Roll a die.")) if view.phase == "roll" else (DONE, tr("Say Done."))
        sums = [line for line, dice in lines.items() if len(dice) > 1]
        if not sums:
            return Hint(nudge=tr("No line has two dice in it yet."), answer=do, move=str(move))
        nearest = min(sums, key=lambda line: abs(sum(lines[line]) - make))
        dice = lines[nearest]
        verdict = tr(
            "That is {total}. No line makes {target}.", total=sum(dice), target=spelt(make)
        )
        return Hint(
            nudge=str(_TAKE_NUDGE),
            zone="board",
            lead=tr(
                "Check {line}: {sum}. Is that {target}?",
                line=line_name(nearest),
                sum=added(dice),
                target=spelt(make),
            ),
            explanation=explain_sum(dice, by_tens=make == TEN),
            answer=f"{verdict} {do}",
            move=str(move),
        )

    def guide(self, view: DiceBattleView) -> Guide:
        lines, make = _dice_by_line(view), view.options.make
        if view.rolled:
            fitting = [view.squares[index] for index in _winning_squares(view, lines, view.rolled)]
            return Guide(make, tuple(fitting))
        values = {line: dice for line, dice in lines.items() if dice}
        return Guide(make, _tens(lines, make), values=values, apart=True)

    def by_tens(self, view: DiceBattleView) -> bool:
        return view.options.make == TEN

    def judge_move(self, before: DiceBattleView, events: Sequence[Event]) -> list[Attempt]:
        if not isinstance(events[0], TurnBegan | GameEnded):
            return super().judge_move(before, events)
        lines, make = _dice_by_line(before), before.options.make
        return [Attempt("missed", lines[line], make, False) for line in _tens(lines, make)]

    def judge_refusal(self, view: DiceBattleView, refusal: Refusal) -> list[Attempt]:
        addends = refusal.facts.get("addends")
        return [Attempt("claim", addends, view.options.make, False)] if addends else []


def _dice_by_line(view: DiceBattleView) -> Lines:
    faces = view.faces
    return {line: tuple([faces[i] for i in at if faces[i]]) for line, at in view.lines.items()}


def _tens(lines: Lines, make: int) -> tuple[str, ...]:
    return tuple(sorted([line for line, dice in lines.items() if sum(dice) == make]))


def _winning_squares(view: DiceBattleView, lines: Lines, face: int) -> dict[int, str]:
    """The empty squares on which `face` makes a ten, each with its line. Most dice first."""
    wanting = [line for line, dice in lines.items() if sum(dice) + face == view.options.make]
    squares: dict[int, str] = {}
    for line in sorted(wanting, key=lambda line: -len(lines[line])):
        for index in view.lines[line]:
            if not view.faces[index]:
                squares.setdefault(index, line)
    return squares


def _taking_hint(lines: Lines, tens: tuple[str, ...]) -> Hint:
    easiest = min(tens, key=lambda line: len(lines[line]))
    dice, named = lines[easiest], listed(map(line_name, tens))
    if len(dice) == 1:
        lead, answer = tr("One die can be enough by itself."), tr("Take {lines}.", lines=named)
    else:
        look = _LOOK_ALONG[easiest.partition("-")[0]]
        lead = look.format(sum=added(dice), target=spelt(sum(dice)))
        answer = tr("Take {lines}, because {equation}.", lines=named, equation=equation(dice))
    return Hint(
        nudge=str(_TAKE_NUDGE),
        zone="board",
        lead=lead,
        explanation=explain_sum(dice, by_tens=sum(dice) == TEN),
        answer=answer,
        move=str(Take(tens)),
        sum=Sum(pieces("die", dice), dice, sum(dice), pictured=len(dice)),
    )


def _placing_hint(view: DiceBattleView, lines: Lines, face: int) -> Hint:
    make = view.options.make
    target = spelt(make)
    nudge = tr("Is there a line that needs the {face} to make {target}?", face=face, target=target)
    if not (winning := _winning_squares(view, lines, face)):
        empty = [index for index, die in enumerate(view.faces) if not die]
        square = view.squares[min(empty, key=lambda index: _openings(view, lines, index, face))]
        answer = tr(
            "It can't make {target} now. Put it on {square}.", target=target, square=square.upper()
        )
        return Hint(nudge=nudge, zone="board", answer=answer, move=str(PLACE[square]))
    index, line = next(iter(winning.items()))
    square, dice = view.squares[index], (face, *lines[line])
    if face == make:
        lead = tr("One die can be enough by itself. Find a line with no dice in it.")
        explanation = explain_sum(dice)
    else:
        lead = tr("Find a line that makes the rest, and has an empty square.")
        explanation = explain_missing((face,), make, by_tens=make == TEN)
    return Hint(
        nudge=nudge,
        zone="board",
        lead=lead,
        explanation=explanation,
        answer=tr(
            "Put it on {square} to make {target} in {line}.",
            square=square.upper(),
            target=target,
            line=line_name(line),
        ),
        move=str(PLACE[square]),
        sum=Sum(pieces("die", dice), dice, make, 1, 1),
    )


def _openings(view: DiceBattleView, lines: Lines, index: int, face: int) -> int:
    """How many faces would make a ten for the next player, in the lines through a square."""
    through = board_of(view.options.size).lines_through[index]
    needs = {view.options.make - sum(lines[line]) - face for line in through}
    return sum(1 <= need <= view.options.sides for need in needs)


SKILLS: Final = Skills(
    strands=(Strand.TENS_ON_DICE, Strand.THREE_NUMBERS, Strand.REGROUPING, Strand.ADD_WITHIN_20),
)
