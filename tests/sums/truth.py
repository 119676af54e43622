"""Checks that the arithmetic in a sentence or a picture is true."""

import re

from addends.sums.explain import Frames

_STATEMENT = re.compile(r"(\d+(?: [+−] \d+)+) (?:=|is) (−?\d+)")


def value_of(expression):
    return sum(
        int(term) for term in expression.replace("−", "+-").replace(" ", "").split("+") if term
    )


def assert_true(*sentences):
    for sentence in sentences:
        for left, right in _STATEMENT.findall(sentence):
            assert value_of(left) == value_of(right), sentence
        for half, whole in re.findall(r"Double (\d+) is (\d+)", sentence):
            assert 2 * int(half) == int(whole), sentence
        for start, fill in re.findall(r"(\d+) needs (\d+) to make 10", sentence):
            assert int(start) + int(fill) == 10, sentence


def ends_on(picture):
    if isinstance(picture, Frames):
        assert min(picture.parts) > 0 <= picture.missing
        assert sum(picture.parts) + picture.missing <= 20
        return sum(picture.parts) + picture.missing
    assert 0 not in picture.hops
    return picture.start + sum(picture.hops)
