"""What the coaches of several games have in common."""

from collections.abc import Iterable, Sequence

from addends.language import tr
from addends.learning.tutoring.coach import CoachQuestion, Sum
from addends.learning.tutoring.rule_text import Piece, PieceKind, joined
from addends.sums.problems import added


def pieces(kind: PieceKind, faces: Iterable[object]) -> tuple[Piece, ...]:
    return tuple(Piece(kind, str(face)) for face in faces)


def dice_sum(faces: Sequence[int], total: int, given: int = 0) -> Sum:
    """A sum of dice whose picture leaves the last one to be found."""
    shown = pieces("die", map(abs, faces))
    return Sum(shown, tuple(faces), total, given, max(given, len(faces) - 1))


def how_much_more(turn: int, kind: PieceKind, have: tuple[int, ...], target: int) -> CoachQuestion:
    """Past the target, the question is how much to take away."""
    gap = target - sum(have)
    terms = joined([*pieces(kind, map(abs, have)), Piece("slot")], (*have, gap))
    shown, slots = (*terms, Piece("sign", f"= {target}")), {"sum": added(have), "target": target}
    if gap < 0:
        text = tr("{sum} take away how much makes {target}?", **slots)
    else:
        text = tr("{sum} and how much more makes {target}?", **slots)
    return CoachQuestion("missing", have, target, turn, text, shown)


def add_up(
    round_number: int, text: str, shown: Sequence[Piece], addends: Sequence[int]
) -> CoachQuestion:
    row = (*joined(shown), Piece("sign", "="), Piece("slot"))
    return CoachQuestion("total", tuple(addends), sum(addends), round_number, text, row)
