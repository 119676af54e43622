"""Checks that the arithmetic in a sentence or a picture is true."""

import re

from addends.sums.ways import Bar, Blocks, Frames

_TERM = r"(?:\d+|Wild|King)"
_STATEMENT = re.compile(
    rf"({_TERM}(?: [+−] {_TERM})+) (?:=|is|makes|make) (not )?(−?\d+)(?:, not (\d+))?"
)
_SHORT_OF = re.compile(r"(?:is|have) (\d+)\. You need (\d+) more to make (\d+)")
_WAY = re.compile(r"(?:makes|way to make) (\d+) (?:with|is) (\d+(?: [+−] \d+)+)")
_FACES = {"A": 1, "J": 10, "Q": 10}


def could_make(terms, total):
    """A term that is None is a wild card or an empty place, and stands for 1 or more."""
    known, unknown = sum(filter(None, terms)), terms.count(None)
    return known + unknown <= total if unknown else known == total


def terms_of(expression):
    terms = expression.replace("− ", "+ -").replace("−", "-").split(" + ")
    return [None if term in ("Wild", "King", "?") else int(term) for term in terms]


def assert_true(*sentences):
    """Gives the number of statements that it could check."""
    checked = 0
    for sentence in sentences:
        truths = []
        for left, denied, right, wrong in _STATEMENT.findall(sentence):
            truths.append(could_make(terms_of(left), *terms_of(right)) != bool(denied))
            truths += [wrong != right]
        truths += [int(a) + int(b) == int(c) for a, b, c in _SHORT_OF.findall(sentence)]
        truths += [sum(terms_of(way)) == int(total) for total, way in _WAY.findall(sentence)]
        for half, whole in re.findall(r"Double (\d+) is (\d+)", sentence):
            truths.append(2 * int(half) == int(whole))
        for start, fill in re.findall(r"(\d+) needs (\d+) to make 10", sentence):
            truths.append(int(start) + int(fill) == 10)
        assert all(truths), sentence
        checked += bool(truths)
    return checked


def ends_on(picture):
    if isinstance(picture, Frames):
        assert min(picture.parts) > 0 <= picture.missing
        assert picture.taken <= sum(picture.parts) + picture.missing <= 20
        return sum(picture.parts) + picture.missing - picture.taken
    if isinstance(picture, Bar):
        assert 0 < picture.part < picture.whole <= 18
        return picture.whole - picture.part
    if isinstance(picture, Blocks):
        tens = sum(pile.tens for pile in picture.piles) - picture.taken.tens
        ones = sum(pile.ones for pile in picture.piles) - picture.taken.ones
        assert tens >= 0 <= ones
        return 10 * tens + ones
    assert 0 not in picture.hops
    return picture.start + sum(picture.hops)


def gap_in(picture):
    """The answer, where a picture asks how much more is needed."""
    if isinstance(picture, Frames):
        return picture.missing or None
    return sum(picture.hops) if getattr(picture, "end_given", False) else None


def assert_explained_truly(explanation):
    assert_true(*explanation.steps, explanation.result)
    left, _, right = explanation.result.rpartition(" = ")
    counts_up = "−" in left and max(gap_in(explanation.picture) or 0, 0)
    assert (counts_up or ends_on(explanation.picture)) == terms_of(right)[0], explanation


def assert_row_is_true(pieces, answer="?"):
    """Cards, dice and signs that read as an equation, with `answer` in its empty places."""
    left, right = " ".join(_read(piece, answer) for piece in pieces).split(" = ")
    if left.endswith(" − ?"):
        left, right = f"{right} + ?", str(sum(terms_of(left.removesuffix(" − ?"))))
    assert could_make(terms_of(left), *terms_of(right)), pieces


def _read(piece, answer):
    if piece.kind == "slot":
        return str(answer)
    face = piece.face[:-1] if piece.kind == "card" else piece.face
    # A Wild that is left in a hand counts 10.
    if face in ("W", "K"):
        return "?" if answer == "?" else "10"
    return str(_FACES.get(face, face))
