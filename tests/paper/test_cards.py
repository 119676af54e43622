"""Sheets of cards, measured as somebody with a guillotine would."""

from collections import Counter

import pytest

from addends.paper import Size
from tests.paper.kits import faces, printed

POKER = (63.5, 88.9)


def cuts(pdf):
    """Where the crop marks along the top and down the left say to cut."""
    marks = [shape for shape in pdf.shapes(0) if min(shape[2:]) < 0.5]
    top = min(y for _, y, _, _ in marks)
    left = min(x for x, _, _, _ in marks)
    across = sorted(x + width / 2 for x, y, width, _ in marks if y < top + 0.1)
    down = sorted(y + height / 2 for x, y, _, height in marks if x < left + 0.1)
    return across, down


def frames(pdf, page):
    """The centre of each card's printed frame."""
    return [
        complex(x + width / 2, y + height / 2)
        for x, y, width, height in pdf.shapes(page)
        if 56 < min(width, height) < 61 and max(width, height) > 80
    ]


@pytest.mark.parametrize(
    ("size", "cell", "grid"), [(Size.A4, POKER, (3, 3)), (Size.LETTER, POKER[::-1], (2, 4))]
)
def test_crop_marks_give_poker_size_cards(size, cell, grid):
    for lines, step, count in zip(
        cuts(printed("kardkuro", "numbers", paper=size)), cell, grid, strict=True
    ):
        assert lines == pytest.approx([lines[0] + n * step for n in range(count + 1)], abs=0.05)


@pytest.mark.parametrize(("size", "width"), [(Size.A4, 210), (Size.LETTER, 215.9)])
def test_backs_line_up_with_fronts_even_in_a_part_filled_row(size, width):
    pdf = printed("kardkuro", "numbers", paper=size, duplex=True, highest=13)
    assert pdf.text.count("Numbers") == 19
    for front in range(0, len(pdf), 2):
        turned_over = [complex(width - centre.real, centre.imag) for centre in frames(pdf, front)]
        backs = frames(pdf, front + 1)
        for these, those in ((turned_over, backs), (backs, turned_over)):
            assert max(min(abs(one - other) for other in those) for one in these) < 0.1


def test_backs_are_optional():
    assert "Numbers" not in printed("kardkuro", "numbers").text


def test_every_corner_has_an_index_that_shows_in_a_fan():
    pdf = printed("kardkuro", "digits")
    (left, right, *_), (top, bottom, *_) = cuts(pdf)
    indices = [
        run for run in pdf.runs(0) if 20 < run.size < 40 and run.x < right and run.y < bottom
    ]
    assert [run.text for run in indices] == ["1"] * 4
    for run in indices:
        assert min(run.x - left, right - run.x) < 10
        assert min(run.y - top, bottom - run.y) < 10


def test_only_six_and_nine_stand_on_a_bar():
    pdf = printed("kardkuro", "digits")
    barred = Counter()
    for page in range(len(pdf)):
        bars = [(x + w / 2, y + h / 2) for x, y, w, h in pdf.shapes(page) if 5.5 < w / h < 6.8]
        for run in pdf.runs(page):
            reach = run.size / 5
            if any(abs(run.x - x) < 1 and abs(run.y - y) < reach for x, y in bars):
                barred[run.text] += 1
    in_the_middle_and_four_corners = 11 * 5
    assert barred == {"6": in_the_middle_and_four_corners, "9": in_the_middle_and_four_corners}
    assert len(faces(pdf)) == 99
