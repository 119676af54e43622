"""Reading a move: a verb and its words in any letter case and spacing, and the pieces it names."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import lru_cache
from typing import Final, TypeVar

from addends.engine.contract import Move
from addends.engine.errors import MalformedMove, Refusal

Words = list[str]
Piece = TypeVar("Piece", str, int)
Reader = Callable[[Words], Move]

_LONGEST: Final = 600
"""Characters, once tidied. Taking all 160 dice of the largest game needs 324."""


def grammar(readers: Mapping[str, Reader | Move]) -> Callable[[str], Move]:
    """A parser from each verb's reader, or from the move itself where no words follow."""

    @lru_cache(maxsize=2048)
    def parse_tidy(text: str) -> Move:
        verb, *words = text.split(" ")
        reader = readers.get(verb)
        if reader is None:
            raise MalformedMove("unknown_verb", word=verb, verbs=tuple(readers))
        if not isinstance(reader, Move):
            return reader(words)
        if words:
            raise MalformedMove("unknown_word", word=words[0], kind="part of this move")
        return reader

    def parse(text: str) -> Move:
        tidy = " ".join(text.lower().split())
        if len(tidy) > _LONGEST:
            raise MalformedMove("too_long")
        return parse_tidy(tidy)

    return parse


def some(words: Words, known: Container[str], kind: str) -> Words:
    """One or more words, each of them a known `kind` of thing."""
    if not words:
        raise MalformedMove("missing_word", kind=kind)
    for word in words:
        if word not in known:
            raise MalformedMove("unknown_word", word=word, kind=kind)
    return words


def one(words: Words, known: Container[str], kind: str) -> str:
    if len(words) > 1:
        raise MalformedMove("extra_word", kind=kind)
    return some(words, known, kind)[0]


def number(words: Words, kind: str) -> int:
    numerals = [word for word in words if word.isascii() and word.isdecimal() and len(word) < 10]
    return int(one(words, numerals, kind))


def require_pieces(wanted: Sequence[Piece], pile: Sequence[Piece], kind: str = "card") -> None:
    """Refuse unless the move names at least one piece, and `pile` has them all."""
    if not wanted:
        raise MalformedMove("missing_word", kind=kind)
    for piece in wanted:
        if wanted.count(piece) > pile.count(piece):
            raise Refusal("not_held", piece=piece)
