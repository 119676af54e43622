import pytest

from addends.cli import main


def test_summing_help_is_lettered_for_each_length(capsys):
    assert main(["sums", "30"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "30 in 4 digits:  a 6789"
    assert lines[-1] == "30 in 7 digits:  a 1234569  b 1234578"
    assert len(lines) == 4


def test_one_length(capsys):
    assert main(["sums", "14", "--length", "4"]) == 0
    assert capsys.readouterr().out == "14 in 4 digits:  a 1238  b 1247  c 1256  d 1346  e 2345\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["sums", "43"], "between 3 and 42"),
        (["sums", "-5"], "between 3 and 42"),
        (["sums", "30", "--length", "2"], "its lengths are 4, 5, 6, 7"),
        (["sums", "thirty"], "integer"),
        (["sums"], "Missing argument"),
        (["dance"], "No such command"),
    ],
)
def test_bad_input_gets_one_line(words, cause, capsys):
    assert main(words) != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
