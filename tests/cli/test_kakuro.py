import json
import re

import pytest

from addends.cli import main
from addends.kakuro.generator import generate
from tests.paper.reading import A4, LETTER, Pdf

PUZZLES = {
    "one": "3 3\n- 4, 3,\n,3 0 0\n,4 0 0",
    "several": "\\ 5\\ 5\\\n\\5 _ _\n\\5 _ _",
    "none": "\\ 4\\ 3\\\n\\3 _ _\n\\5 _ _",
    "ragged": "\\ 4\\ 3\\\n\\3 _",
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in PUZZLES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")


def test_what_new_prints_has_one_solution(tmp_path, capsys):
    assert main(["kakuro", "new", "--size", "7", "--level", "medium", "--seed", "3"]) == 0
    (tmp_path / "new").write_text(capsys.readouterr().out, encoding="utf-8")
    assert main(["kakuro", "solve", "new", "--json"]) == 0
    puzzle, answer = generate(7, "medium", 3)
    assert json.loads(capsys.readouterr().out) == {"solutions": 1, "grid": puzzle.grid(answer)}


def test_each_file_gets_a_line_even_after_a_bad_one(capsys):
    assert main(["kakuro", "solve", "--json", "one", "ragged", "several", "none"]) == 1
    out, err = capsys.readouterr()
    one, ragged, several, none = map(json.loads, out.splitlines())
    assert one == {"solutions": 1, "grid": [[0, 0, 0], [0, 1, 2], [0, 3, 1]]}
    assert "row 2, column 3" in ragged["error"]
    assert several["solutions"] == 2
    assert none == {"solutions": 0, "grid": None}
    assert err.startswith("addends: ragged: row 2, column 3")


def test_verdicts_in_words_help_to_find_a_slip(capsys):
    assert main(["kakuro", "solve", "one", "several", "none"]) == 0
    out = capsys.readouterr().out
    assert "one: one solution\n" in out
    assert re.search(r"several solutions. .* another has \d in row 2, column 2", out)
    assert "no solution. The clues across add up to 8, and those down to 7." in out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("new --size 13", "sizes are 4 to 12"),
        ("new --level fiendish", "'easy', 'medium', 'hard'"),
        ("solve absent", "absent: cannot read it"),
        ("solve . --json", "cannot read it"),
        ("solve several --max-guesses 0", "raise it with --max-guesses"),
        ("print -o absent/sheet.pdf --size 4", "cannot write"),
        ("print -o sheet.pdf --pages 11", "--pages"),
    ],
)
def test_bad_input_gets_one_line(words, cause, capsys):
    assert main(["kakuro", *words.split()]) != 0
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("size", "count", "options", "paper"),
    [(5, 12, "", A4), (9, 8, "--paper letter --ink black", LETTER), (10, 4, "", A4)],
)
def test_worksheets_have_the_clues_and_only_the_key_has_answers(
    size, count, options, paper, tmp_path
):
    assert (
        main(f"kakuro print -o sheet.pdf --size {size} --pages 2 --seed 40 {options}".split()) == 0
    )
    pdf = Pdf((tmp_path / "sheet.pdf").read_bytes())
    assert (pdf.sizes, pdf.is_vector) == ({paper}, True)
    assert ["answer key" in page for page in pdf.pages[:3]] == [False, False, True]

    def digits_printed(pages):
        text = re.sub(r"Addends ·.*", "", "\n".join(pages))
        boards = re.findall(r"Puzzle \d+ ([\d ]+)", text)
        return [sorted(board.replace(" ", "")) for board in boards]

    made = [generate(size, "easy", 40 + number) for number in range(count)]
    clues = ["".join(str(run.total) for run in puzzle.runs) for puzzle, _ in made]
    answers = ["".join(map(str, answer)) for _, answer in made]
    assert digits_printed(pdf.pages[:2]) == [sorted(each) for each in clues]
    assert digits_printed(pdf.pages[2:]) == [
        sorted(a + b) for a, b in zip(clues, answers, strict=True)
    ]


def test_worksheets_are_in_a_language_on_offer(tmp_path, capsys):
    command = ["kakuro", "print", "-o", "sheets.pdf", "--size", "4", "--language"]
    assert main([*command, "xx"]) != 0
    assert "'xx' is not one of en, es" in capsys.readouterr().err
    assert main([*command, "es"]) == 0
    puzzles, key = Pdf((tmp_path / "sheets.pdf").read_bytes()).pages
    assert "No repitas dígitos" in puzzles
    assert "Kakuro: soluciones" in key
