import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from addends.engine.errors import AddendsError
from addends.kakuro.grid import InvalidPuzzle, Puzzle
from addends.kakuro.solver import solve
from addends.kakuro.text import MAX_BYTES, MAX_SIDE, decode, format_puzzle, parse

PUZZLE = Puzzle.from_answer([[0, 0, 0, 0], [0, 1, 3, 0], [0, 2, 5, 9]])
SLASHES = "\\ 3\\ 8\\ \\\n\\4 _ __ 9\\\n\\16 _____ _ _\n"
COMMAS = "3 4\n- 3, 8, -\n,4 0 0 9,\n,16 0 0 0\n"

SAVED_AS = {
    "plain": lambda text: text.encode(),
    "no last newline": lambda text: text.strip().encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "two byte-order marks": lambda text: codecs.BOM_UTF8 + text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "DOS end of file": lambda text: text.encode() + b"\x1a",
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "UTF-16 big-endian unmarked": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "comments": lambda text: f"# From a book, page 12\n\n{text}#end\n".encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "blank lines and indents": lambda text: ("\n" + text).replace("\n", " \n\n  ").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "no-break spaces on Windows": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "zero-width spaces": lambda text: text.replace(" ", "\u200b ").encode(),
    "a word processor's dashes": lambda text: text.replace("-", "–").encode(),
    "a word processor's dashes on Windows": lambda text: text.replace("-", "—").encode("cp1252"),
    "a times sign on Windows": lambda text: text.replace("3 4", "3×4").encode("cp1252"),
    "UTF-32 unmarked": lambda text: text.encode("utf-32-be"),
    "full-width digits": lambda text: text.replace("4", "４").encode(),
}


@pytest.mark.parametrize("form", [SLASHES, COMMAS], ids=["slashes", "commas"])
@pytest.mark.parametrize("how", SAVED_AS)
def test_both_forms_are_read_however_they_were_saved(form, how):
    assert parse(decode(SAVED_AS[how](form))) == PUZZLE


def test_what_is_printed_is_read_back():
    assert parse(format_puzzle(PUZZLE)) == PUZZLE


def test_zero_may_stand_for_the_empty_side_of_a_clue():
    assert parse("3 4\n0,0 3,0 8,0 ,\n0,4 0 0 9,0\n0,16 0 0 0") == PUZZLE


def test_runs_may_lack_a_clue_even_at_the_edge():
    assert [run.total for run in parse("_ _\n\\3 _").runs] == [0, 3, 0, 0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the text is empty"),
        ("\\ \\\n\\ \\", "no white cells"),
        ("0 0", "no white cells"),
        ("\\ 3\\ 4\\\n\\3 _\n\\4 _ _", "row 2, column 3: the grid is ragged"),
        ("\\ 3\\ 4\\\n\\3 _ _ _", "row 2, column 4: the grid is ragged"),
        ("3 3\n- 3, 4,\n,3 0 0", "row 3, column 1: the first line gives 3 rows"),
        ("1 2\n,3 0\n,3 0", "row 2, column 1: the first line gives 1 rows"),
        ("\\ 3\\ 4\\\n\\18 _ _\n\\4 _ _", "row 2, column 1: .*18 across .* 2 cells make 3 to 17"),
        ("\\ 3\\ 2\\\n\\3 _ _\n\\4 _ _", "row 1, column 3: the clue 2 down is impossible"),
        ("\\10 _", "row 1, column 1: .* 1 cell makes 1 to 9"),
        ("\\0 _", "row 1, column 1: the clue 0 across is impossible"),
        ("\\3 _ 4\\", "row 1, column 3: the clue 4 down has no white cells"),
        ("\\45" + " _" * 10, "row 1, column 1: the run across has 10 cells"),
        ("\\3 _ x", "row 1, column 3: 'x' is not a block"),
        ("\\3 _ 2", "row 1, column 3: '2' is not a block"),
        ("\\-3 _", r"row 1, column 1: '\\-3' is not a block"),
        ("\\" + "9" * 5000 + " _", "row 1, column 1: .*… is not a block"),
        ("Puzzle 7\n" + SLASHES, "row 1, column 1: 'Puzzle' is not"),
        ("\\ 3\\\n# _", "row 2, column 1: '#' is not"),
        (COMMAS[4:], "needs a first line that gives rows and columns"),
        ("999999999 2\n- -", "row 65, column 1: the puzzle is too large"),
        ("\\ " * (MAX_SIDE + 1), "row 1, column 65: the puzzle is too large"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_puzzle_is_told_where(text, message):
    with pytest.raises(InvalidPuzzle, match=message):
        parse(text)


def test_a_picture_is_refused_as_no_text():
    with pytest.raises(InvalidPuzzle, match="not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_a_huge_file_is_refused():
    with pytest.raises(InvalidPuzzle, match="1,000,000 bytes"):
        decode(b" " * (MAX_BYTES + 1))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.sampled_from([SLASHES, COMMAS]), st.integers(0, 40), st.integers(0, 3), st.binary(max_size=4)
)
def test_a_damaged_file_is_solved_or_refused_in_one_line(form, start, length, noise):
    data = form.encode()
    try:
        verdict = solve(parse(decode(data[:start] + noise + data[start + length :])))
    except AddendsError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert all(set(digits) <= set(range(1, 10)) for digits in verdict.solutions)
