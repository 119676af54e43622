import pytest

from addends.cli import main
from tests.paper.reading import A4, LETTER, Pdf


def test_a_kit_is_a4_unless_letter_is_asked_for(tmp_path, capsys):
    file = tmp_path / "kit.pdf"
    assert main(["print", "dice-battle-x", "-o", str(file)]) == 0
    assert Pdf(file.read_bytes()).sizes == {A4}
    assert "Gather: 40 six-sided dice" in capsys.readouterr().out
    assert main(["print", "dice-battle-x", "-o", str(file), "--paper", "Letter"]) == 0
    assert Pdf(file.read_bytes()).sizes == {LETTER}


def test_one_part_for_a_class_with_house_rules(tmp_path, capsys):
    file = tmp_path / "boards.pdf"
    flags = "--part board --pupils 28 --players 4 --option size=3 --option dice=5 --ink black"
    assert main(["print", "dice-battle-x", "-o", str(file), *flags.split()]) == 0
    boards = Pdf(file.read_bytes()).pages
    assert len(boards) == 7
    assert all("c3" in board and "d1" not in board for board in boards)
    assert capsys.readouterr().out.splitlines()[1:] == [
        "  7 × Board (--part board)",
        "Gather: 140 six-sided dice",
    ]


def test_a_kit_in_spanish(tmp_path):
    file = tmp_path / "kit.pdf"
    assert main(["print", "dice-battle-x", "-o", str(file), "--language", "es_MX"]) == 0
    contents, rules, board = Pdf(file.read_bytes()).pages
    assert "40 dados de seis caras" in contents
    assert "Quién gana" in rules
    assert "¡Toma esos dados!" in board


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess -o kit.pdf", "unknown game 'chess'"),
        ("kardkuro", "--output"),
        ("kardkuro -o kit.pdf --paper a3", "'a3' is not one of"),
        ("kardkuro -o kit.pdf --language xx", "'xx' is not one of en, es"),
        ("kardkuro -o kit.pdf --option rounds", "NAME=VALUE"),
        ("kardkuro -o kit.pdf --option rounds=many", "rounds must be a whole number"),
        ("kardkuro -o kit.pdf --part box", "unknown part 'box'"),
        ("kardkuro --part field -o nowhere/kit.pdf", "cannot write nowhere"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["print", *arguments.split()]) != 0
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not list(tmp_path.iterdir())
