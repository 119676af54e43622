import csv
import json
from collections import Counter

import pytest

from addends.cli import main
from addends.games import GAMES
from addends.lab.results import interval, percentile
from tests.sums.truth import assert_true


@pytest.fixture
def simulate(capsys):
    def run(words, jobs=1):
        assert main(["simulate", *words.split(), "--jobs", str(jobs), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_result_is_the_same_for_any_number_of_jobs(simulate):
    words = "ten-in-the-middle --players 3 --games 60 --bots easy,random,hard --seed 5"
    alone, together = simulate(words), simulate(words, jobs=2)
    assert alone.pop("seconds") > 0
    del together["seconds"]
    assert alone == together
    assert simulate(words + "6")["moves"] != alone["moves"]


@pytest.mark.parametrize("game", GAMES)
def test_medium_beats_easy_from_either_seat(game, simulate):
    report = simulate(f"{game} --games 60 --bots easy,medium --preset quick")
    assert report["wins_by_bot"][1] >= 0.6
    assert sum(report["wins_by_bot"]) == pytest.approx(1)
    assert all(0.25 < share < 0.75 for share in report["wins_by_seat"])
    assert all(report["sums_by_seat"])


def test_a_game_past_the_move_limit_is_unfinished(simulate):
    report = simulate("constructens --games 4 --max-moves 10")
    assert (report["unfinished"], report["moves"], report["length"]) == (4, 40, {})


def test_a_game_with_a_clock_lasts_about_that_long(simulate):
    report = simulate("rolling-frenzy --games 20 --option seconds=300")
    assert 5 <= report["length"]["minutes"]["median"] < 6


def test_dice_that_are_taken_away_are_written_so(simulate):
    sums = simulate("rolling-frenzy --games 60 --option minus=true")["commonest_sums"]
    assert any(" - " in text for text in sums)
    assert_true(*(text.replace("-", "−") for text in sums))


def test_six_sided_dice_make_only_two_pairs(simulate):
    sums = simulate("ten-in-the-middle --games 50")["commonest_sums"]
    assert {text for text in sums if text.count("+") == 1} == {"6 + 4 = 10", "5 + 5 = 10"}


def test_tables_csv_and_plot(tmp_path, capsys):
    rows, picture = tmp_path / "games.csv", tmp_path / "games.png"
    words = ["dice-battle-x", "--games", "6", "--bots", "easy,medium", "--jobs", "1"]
    assert main(["simulate", *words, "--csv", str(rows), "--plot", str(picture)]) == 0
    assert "95% interval" in capsys.readouterr().out
    games = list(csv.DictReader(rows.read_text(encoding="utf-8").splitlines()))
    assert [game["bot_0"] for game in games] == ["easy", "medium"] * 3
    assert picture.read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess", "unknown game"),
        ("kardkuro --players 13", "2 to 12 players"),
        ("kardkuro --bots clever", "unknown bot"),
        ("kardkuro --bots easy,easy,easy", "do not fit"),
        ("kardkuro --option rounds", "NAME=VALUE"),
        ("kardkuro --option rounds=many", "from 1 to 20"),
        ("kardkuro --option dice=3", "unknown option"),
        ("kardkuro --preset long", "unknown preset"),
        ("kardkuro --games 0", "--games"),
        ("kardkuro --plot games.txt", ".png"),
        ("kardkuro --csv no/such/folder.csv", "cannot write"),
    ],
)
def test_bad_input_gets_one_line(words, cause, capsys):
    assert main(["simulate", *words.split()]) != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_statistics_match_worked_examples():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    counts = Counter(range(1, 101))
    assert (percentile(counts, 0.5), percentile(counts, 0.95)) == (50, 95)
