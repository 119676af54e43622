"""Checks on the pieces that a move names."""

from collections.abc import Sequence
from typing import TypeVar

from addends.engine.errors import MalformedMove, Refusal

Piece = TypeVar("Piece", str, int)


def require_pieces(wanted: Sequence[Piece], pile: Sequence[Piece], kind: str = "card") -> None:
    """Refuse unless the move names at least one piece, and `pile` has them all."""
    if not wanted:
        raise MalformedMove("missing_word", kind=kind)
    for piece in wanted:
        if wanted.count(piece) > pile.count(piece):
            raise Refusal("not_held", piece=piece)
