import json
from pathlib import Path

import pytest

from addends.cli import main
from addends.engine.record import MAX_BYTES

RECORDS = sorted((Path(__file__).parents[1] / "fixtures" / "records").glob("*.json"))
GOOD = {
    "format": 1,
    "game": "ten-in-the-middle",
    "players": ["Zoë", "Ben"],
    "first": 0,
    "draws": {"die": ["6", "4"]},
    "moves": ["0 roll", "0 done", "1 roll", "1 take 6 4", "1 done"],
}
RESULT = {"over": False, "scores": [9, 11], "winners": [], "waiting": [0]}


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "a game.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return str(path)

    return save


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_each_known_record_gives_its_expected_result(path, capsys):
    expected = json.loads(path.read_text(encoding="utf-8"))["expect"]
    status = main(["replay", str(path), "--json"])
    result = json.loads(capsys.readouterr().out)
    assert {key: result[key] for key in expected} == expected
    assert status == ("refused" in expected)


def test_one_bad_file_does_not_stop_the_rest(saved, tmp_path, capsys):
    assert main(["replay", str(tmp_path / "missing.json"), saved(GOOD), "--json"]) == 1
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert "cannot be read" in first["invalid"]
    assert second == RESULT


def test_a_pattern_that_the_shell_has_left_alone_is_expanded(saved, tmp_path, capsys):
    saved(GOOD)
    assert main(["replay", str(tmp_path / "*.json"), str(tmp_path / "*.txt"), "--json"]) == 1
    found, missing = map(json.loads, capsys.readouterr().out.splitlines())
    assert found == RESULT
    assert "cannot be read" in missing["invalid"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_record_saved_by_another_editor_reads_like_a_clean_one(encoding, saved, capsys):
    text = json.dumps(GOOD, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert main(["replay", saved(text.encode(encoding)), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == RESULT


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (json.dumps(GOOD).encode()[:50], "truncated"),
        (b"roll, done", "not valid JSON"),
        (b'{"game": "\xff"}', "not text"),
        (json.dumps(GOOD | {"players": ["\ud800", "Ben"]}).encode(), "not text"),
        (b'{"format": ' + b"1" * 5000 + b"}", "too many digits"),
        (b"[" * 100_000, "nested"),
        (b" " * (MAX_BYTES + 1), "over the limit"),
        ([GOOD], "JSON object"),
        (GOOD | {"format": 2}, "newer"),
        (GOOD | {"format": 0}, "no record format"),
        (GOOD | {"game": "chess"}, "unknown game 'chess'"),
        (GOOD | {"players": ["Zoë"]}, "2 to 8 players, not 1"),
        (GOOD | {"players": "Zoë"}, "players"),
        (GOOD | {"first": 2}, "first must be a seat"),
        (GOOD | {"options": {"speed": 1}}, "unknown option 'speed'"),
        (GOOD | {"options": {"dice": 21}}, "from 3 to 20"),
        (GOOD | {"options": {"sides": 7}}, "6 or 9"),
        (GOOD | {"options": {"gentle": 1}}, "true or false"),
        (GOOD | {"options": {"turns": True}}, "whole number"),
        (GOOD | {"moves": ["roll"]}, "does not start with a seat"),
        (GOOD | {"draws": {"die": ["7"]}}, "6-sided die has no '7'"),
        (GOOD | {"draws": {"die": ["6"]}}, "no seed"),
        (GOOD | {"game": "constructens", "draws": {"cards": ["AS", "AS"]}}, "not in the pile"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_gets_one_line_that_names_the_cause(content, cause, saved, capsys):
    path = saved(content)
    assert main(["replay", path, "--json"]) == 1
    assert cause in json.loads(capsys.readouterr().out)["invalid"]
    assert main(["replay", path]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_seed_takes_over_when_a_list_runs_out(saved, capsys):
    record = GOOD | {"seed": 7, "draws": {"die": ["6"]}, "moves": GOOD["moves"][:3]}
    assert main(["replay", saved(record), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["scores"] == [9, 9]


def test_a_record_is_told_move_by_move_without_control_codes(saved, capsys):
    assert main(["replay", saved(GOOD | {"players": ["Zoë", "B\x1b[2Jen"]})]) == 0
    told = capsys.readouterr().out
    assert "0  Zoë rolls a 6." in told
    assert "3  B [2Jen takes 6 + 4." in told
    assert told.endswith("Waiting for Zoë.\n")
