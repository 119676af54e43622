"""The coach of Dice Battle X."""

from collections.abc import Sequence
from typing import Final

from addends.engine.dice import DONE, ROLL
from addends.engine.errors import Refusal
from addends.engine.events import Event, GameEnded, TurnBegan
from addends.games.dice_battle_x.terms import PLACE, DiceBattleView, Take, board_of
from addends.games.dice_battle_x.wording import line_name
from addends.games.shared.coaching import pieces
from addends.games.shared.dice_tens import none_here
from addends.games.shared.making import TEN
from addends.language import Phrase, listed, tr
from addends.learning.attempts import Attempt
from addends.learning.skills import Skills
from addends.learning.standards import Strand
from addends.learning.tutoring.coach import Coach, Guide, Hint, Sum
from addends.sums.explain import explain_missing, explain_sum
from addends.sums.problems import added

Lines = dict[str, tuple[int, ...]]
"""The dice in each line."""

_TAKE_NUDGE: Final = Phrase("Add up each line.")


class DiceBattleCoach(Coach[DiceBattleView]):
    def hint(self, view: DiceBattleView) -> Hint:
        lines, make = _dice_by_line(view), view.options.make
        if view.rolled:
            return _placing_hint(view, lines, view.rolled)
        if tens := _tens(lines, make):
            return _taking_hint(lines, tens)
        move = ROLL if view.phase == "roll" else DONE
        sums = [line for line, dice in lines.items() if len(dice) > 1]
        if not sums:
            return Hint(nudge=str(_TAKE_NUDGE), answer=none_here(make), move=str(move))
        nearest = min(sums, key=lambda line: abs(sum(lines[line]) - make))
        dice = lines[nearest]
        return Hint(
            nudge=str(_TAKE_NUDGE),
            zone="board",
            lead=tr("What is {sum}?", sum=added(dice)),
            explanation=explain_sum(dice, by_tens=make == TEN),
            answer=none_here(make),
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
        if not isinstance(events[0], TurnBegan | GameEnded) or before.took:
            return super().judge_move(before, events)
        lines, make = _dice_by_line(before), before.options.make
        return [Attempt("missed", lines[line], make, False) for line in _tens(lines, make)]

    def is_gone(self, view: DiceBattleView, addends: Sequence[int]) -> bool:
        return sorted(addends) not in map(sorted, _dice_by_line(view).values())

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
        lead = tr("One die can be enough by itself.")
    else:
        lead = tr("What is {sum}?", sum=added(dice))
    return Hint(
        nudge=str(_TAKE_NUDGE),
        zone="board",
        lead=lead,
        explanation=explain_sum(dice, by_tens=sum(dice) == TEN),
        answer=tr("Take {lines}.", lines=named),
        move=str(Take(tens)),
        sum=Sum(pieces("die", dice), dice, sum(dice), pictured=len(dice)),
    )


def _placing_hint(view: DiceBattleView, lines: Lines, face: int) -> Hint:
    make = view.options.make
    nudge = tr("Which line needs your {face}?", face=face)
    if not (winning := _winning_squares(view, lines, face)):
        empty = [index for index, die in enumerate(view.faces) if not die]
        square = view.squares[min(empty, key=lambda index: _harm(view, lines, index, face))]
        answer = tr("Put it on {square}.", square=square.upper())
        return Hint(nudge=nudge, zone="board", answer=answer, move=str(PLACE[square]))
    index, line = next(iter(winning.items()))
    square, dice = view.squares[index], (face, *lines[line])
    if face == make:
        lead = tr("Find a line with no dice.")
        explanation = explain_sum(dice)
    else:
        lead = tr("Find a line that makes the rest.")
        explanation = explain_missing((face,), make, by_tens=make == TEN)
    return Hint(
        nudge=nudge,
        zone="board",
        lead=lead,
        explanation=explanation,
        answer=tr("Put it on {square}.", square=square.upper()),
        move=str(PLACE[square]),
        sum=Sum(pieces("die", dice), dice, make, 1, 1),
    )


def _harm(view: DiceBattleView, lines: Lines, index: int, face: int) -> tuple[bool, int]:
    """Whether a square spoils a ten, and how many faces it would offer the next player."""
    through = board_of(view.options.size).lines_through[index]
    needs = {view.options.make - sum(lines[line]) - face for line in through}
    return -face in needs, sum(1 <= need <= view.options.sides for need in needs)


SKILLS: Final = Skills(
    strands=(Strand.TENS_ON_DICE, Strand.THREE_NUMBERS, Strand.REGROUPING, Strand.ADD_WITHIN_20),
)
