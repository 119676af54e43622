"""What the coaches of several games have in common."""

from collections.abc import Iterable, Sequence

from addends.games.shared.words import added
from addends.learning.coach import Hint, Question, Sum
from addends.learning.rule_text import Piece, PieceKind
from addends.sums.explain import explain_missing


def pieces(kind: PieceKind, faces: Iterable[object]) -> tuple[Piece, ...]:
    return tuple(Piece(kind, str(face)) for face in faces)


def joined(parts: Sequence[Piece]) -> tuple[Piece, ...]:
    """With a plus sign between each two."""
    return tuple(piece for part in parts for piece in (Piece("sign", "+"), part))[1:]


def dice_sum(faces: Sequence[int], total: int, given: int = 0) -> Sum:
    """A sum of dice whose picture leaves the last one to be found."""
    return Sum(pieces("die", faces), tuple(faces), total, given, max(given, len(faces) - 1))


def how_much_more(turn: int, kind: PieceKind, have: tuple[int, ...], target: int) -> Question:
    shown = (*joined([*pieces(kind, have), Piece("slot")]), Piece("sign", f"= {target}"))
    text = f"{added(have)} and how much more makes {target}?"
    return Question("missing", turn, text, shown, have, target)


def no_ten(nudge: str, zone: str, values: Sequence[int], answer: str, move: str) -> Hint:
    """Where no ten can be made. Only the last step says so: until then, the child looks."""
    start = max((value for value in values if value < 10), default=0)
    return Hint(
        nudge=nudge,
        zone=zone,
        lead=f"Try the {start}. Can you find what it needs?" if start else "",
        explanation=explain_missing((start,), 10) if start else None,
        answer=answer,
        move=move,
    )
