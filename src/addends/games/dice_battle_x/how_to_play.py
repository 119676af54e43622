"""Dice Battle X's rules for children, and its tutorial."""

from collections.abc import Sequence
from itertools import permutations
from typing import Final

from addends.games.dice_battle_x.terms import DiceBattleOptions, board_of
from addends.games.shared.dice_tens import getting_ready, passing, taking
from addends.games.shared.making import evenly, example, spelt
from addends.language import Phrase, tr, trn
from addends.learning.tutoring.rule_text import RuleText, Scene, ours, row, section
from addends.learning.tutoring.tutorial import Cue, Tutorial
from addends.sums.problems import added, equation
from addends.sums.subsets import partitions

Dice = dict[str, int]
"""Faces, by square."""

TIPS: Final = (
    Phrase("Check every line. The last player may have missed one."),
    Phrase("Before you put your die down, look for a line that needs just that number."),
)


def _board(caption: str, size: int, marked: Dice, others: Dice) -> Scene:
    words = {square: f"{face}*" for square, face in marked.items()}
    words |= {square: str(face) for square, face in others.items()}
    squares = [words.get(square, "_") for square in board_of(size).squares]
    rows = (" ".join(squares[start : start + size]) for start in range(0, size * size, size))
    return Scene(caption, tuple(row("die", text) for text in rows), True)


def _top_row(faces: Sequence[int], size: int) -> Dice:
    """With a gap after the first die, if there is room."""
    columns = "acde" if len(faces) < size else "abcde"
    return {f"{column}1": face for column, face in zip(columns, faces, strict=False)}


def _lines_making(make: int, size: int, dice: Dice) -> int:
    board = board_of(size)
    lines = board.lines.values()
    return sum(sum(dice.get(board.squares[at], 0) for at in line) == make for line in lines)


def _one_line(make: int, size: int, faces: Sequence[int]) -> Scene:
    marked = _top_row(faces, size)
    choices = ({"b2": one, "a3": other} for other, one in permutations(range(1, 7), 2))
    others = next(dice for dice in choices if _lines_making(make, size, marked | dice) == 1)
    caption = tr("The top row is {equation}. Take it! Gaps don't matter.", equation=equation(faces))
    return _board(caption, size, marked, others)


def _crossing_lines(make: int, size: int, sides: int, faces: Sequence[int]) -> Scene:
    across, corner = faces[::-1], faces[-1]
    choices = (
        (down, _top_row(across, size) | {f"a{n}": face for n, face in enumerate(down, 1)})
        for rest in partitions(make - corner, sides, size - 1)
        for down in [(corner, *rest)]
    )
    down, dice = min(
        choices,
        key=lambda choice: (
            _lines_making(make, size, choice[1]),
            sorted(choice[0]) == sorted(across),
        ),
    )
    caption = tr(
        "The {face} makes {target} twice: {across} across, and {down} down. Take both at once.",
        face=corner,
        target=spelt(make),
        across=added(across),
        down=added(down),
    )
    return _board(caption, size, dice, {})


def rule_text(options: DiceBattleOptions) -> RuleText:
    size, make, target = options.size, options.make, spelt(options.make)
    faces = example(make, options.sides)
    pictured_size = max(size, len(faces))
    scene = _one_line(make, pictured_size, faces)
    return RuleText(
        goal=tr(
            "Put dice on the board. Take the lines that add up to {target}. Get the most dice.",
            target=target,
        ),
        example=scene,
        sections=(
            getting_ready(
                options.dice,
                options.sides,
                ours(
                    trn(
                        "The board is {count} square by {count}.",
                        "The board is {count} squares by {count}.",
                        size,
                    )
                ),
                tr(
                    "Its lines are too short to make {target} with these dice. Try a bigger board.",
                    target=target,
                )
                if size < len(faces)
                else None,
            ),
            section(
                tr("Your turn"),
                tr("Roll one die from your pile."),
                tr("Put it on any empty square."),
                tr("Take any lines that add up to exactly {target}.", target=make),
                tr('Say "done".'),
                steps=True,
                scene=scene,
            ),
            section(
                tr("Making {target}", target=target),
                tr("A line is a row, a column, or a diagonal from corner to corner."),
                ours(tr("Count every die in the line. The line does not have to be full.")),
                ours(tr("You may take lines before you roll too. Did the last player miss one?")),
                ours(tr("If two lines share a die, take them both at the same time.")),
                *taking(make, options.sides),
                ours(
                    tr(
                        "If your line is not {target}, the dice just stay. You lose nothing.",
                        target=target,
                    )
                ),
                scene=_crossing_lines(make, pictured_size, options.sides, faces),
            ),
            section(
                tr("Who wins"),
                ours(
                    tr("The game stops when you end a turn with no dice, or with the board full.")
                ),
                trn(
                    "It also stops when everyone has had {count} turn.",
                    "It also stops when everyone has had {count} turns.",
                    options.turns,
                )
                if options.turns
                else None,
                ours(tr("The biggest pile wins. If it is a tie, you share the win.")),
            ),
        ),
    )


_SAM, _PIP = range(2)


def tutorial(options: DiceBattleOptions) -> Tutorial:
    """Sam builds the top row, and then takes the column that Pip builds and misses."""
    make = options.make
    sams = example(make, 6)
    pips, size = evenly(make, len(sams)), max(4, len(sams) + 1)
    corner, *between, last = _top_row(sams, size)
    pips_turns = [_pip_places(f"b{number}") for number in range(size - len(pips) + 1, size + 1)]
    roll, done = Cue(_SAM, "roll"), Cue(_SAM, "done")
    steps = [roll, Cue(_SAM, f"place {corner}", tr("Put it here."))]
    ending = passing(_SAM, make, dice=1)
    for square in between:
        place = Cue(_SAM, f"place {square}", tr("Same row."))
        steps += [ending, *pips_turns.pop(0), roll, place]
        ending = passing(_SAM, make)
    steps += [
        ending,
        *pips_turns[0],
        roll,
        Cue(_SAM, f"place {last}", tr("Same row.")),
        Cue(_SAM, "take row-1", tr("{equation}. Take it!", equation=equation(sams))),
        done,
        *pips_turns[1],
        roll,
        Cue(_SAM, "place d2", tr("Put it here.")),
        Cue(_SAM, "take col-b", tr("Pip missed one. Find it!"), puzzle=True),
        done,
        *_pip_places("a4"),
    ]
    return Tutorial(
        players=(tr("Sam"), tr("Pip")),
        learner=_SAM,
        options={"size": size, "dice": 6, "make": make, "turns": len(sams) + 1},
        draws={"die": " ".join(f"{a} {b}" for a, b in zip((*sams, 2), (*pips, 3), strict=True))},
        steps=tuple(steps),
        farewell=tr("The most dice wins!"),
    )


def _pip_places(square: str) -> list[Cue]:
    return [Cue(_PIP, "roll"), Cue(_PIP, f"place {square}"), Cue(_PIP, "done")]
