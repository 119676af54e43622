"""What the pages for puzzles and practice are sent. Cells and runs go by their places in lists."""

from typing import Self

from msgspec import Struct

from addends.kakuro import series
from addends.kakuro.exercises import CardHint, Marking
from addends.kakuro.grid import Run, Square
from addends.kakuro.hints import PuzzleHint
from addends.kakuro.practice import Feedback, Practice
from addends.kakuro.work import Checked, Work
from addends.sums.combinations import lettered


class OpenedPuzzle(Struct):
    size: int
    number: int
    cells: tuple[Square, ...]
    runs: tuple[Run, ...]
    crossings: tuple[tuple[int, int], ...]
    ways: list[dict[str, tuple[int, ...]]]
    """Each run's Summing Help, by letter."""
    work: Work

    @classmethod
    def of(cls, number: int, answer: str, work: Work) -> Self:
        puzzle, _ = series.unpack(answer)
        ways = [dict(lettered(run.total, len(run.cells))) for run in puzzle.runs]
        return cls(puzzle.rows, number, puzzle.cells, puzzle.runs, puzzle.crossings, ways, work)


class PuzzleReply(Struct):
    check: Checked | None
    hint: PuzzleHint | None


class PracticeReply(Struct):
    practice: Practice
    prompts: list[str]
    """One for each exercise of the round."""
    marking: Marking | None
    hint: CardHint | None

    @classmethod
    def of(cls, practice: Practice, feedback: Feedback) -> Self:
        prompts = [each.prompt() for each in practice.round.exercises] if practice.round else []
        return cls(practice, prompts, feedback.marking, feedback.hint)
