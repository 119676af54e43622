import random
from collections import Counter

import pytest

from addends.classroom.reports import lessons
from addends.classroom.reports.period import Period
from addends.classroom.reports.report import COMBINATIONS, pupil_progress, report
from addends.classroom.reports.trend import trend
from addends.classroom.reports.verdicts import Verdict
from addends.games import GAMES
from addends.learning.attempts import Attempt
from addends.learning.skills import Skill
from addends.store.opening import open_database
from addends.store.progress import save_attempts, save_result
from addends.store.tallies import sums_in_lesson
from tests.classroom.reports.simulated import attempts

NOW = 1_790_000_000
WEEK = 7 * 86400


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def database(request, tmp_path_factory):
    url = request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else None
    with open_database(tmp_path_factory.mktemp("data"), url) as database:
        yield database


@pytest.fixture
def connection(database):
    with database.writing() as connection:
        yield connection
        connection.rollback()


def save(connection, learner, made, game="kardkuro", at=NOW, lesson="1"):
    save_attempts(connection, [(learner, lesson, game, "m", at, attempt) for attempt in made])


def test_six_sided_dice_lead_to_the_pairs_that_they_never_show(connection):
    tens = [Attempt("claim", pair, 10, True) for pair in ((4, 6), (5, 5))]
    save(connection, "1", tens * 20, game="ten-in-the-middle")
    first = pupil_progress(connection, "1", Period()).suggestions[0]
    assert first.reason.replace("\xa0", " ") == "Not met yet: 1 + 9, 2 + 8, 3 + 7."
    assert (1, 9) in first.offer.facts


def test_the_class_sees_who_needs_what(connection):
    rng = random.Random(1)
    save(connection, "1", attempts(rng, 600, 0.92, {Skill.SUBTRACT_TWO_DIGIT: 0.4}))
    save(connection, "2", attempts(rng, 600, 0.92))
    save(connection, "3", attempts(rng, 5, 0.92))
    save(connection, "another class", attempts(rng, 600, 0.1))
    found = report(connection, ["1", "2", "3", "4"], Period())
    assert found.needs() == [
        ("Practice in subtracting within ten", Verdict.NEEDS_PRACTICE, ["1"]),
        ("Practice in subtraction", Verdict.NEEDS_PRACTICE, ["1"]),
        ("Too little unaided play to tell", Verdict.TOO_FEW, ["3"]),
        ("Not played in these dates", Verdict.NOT_MET, ["4"]),
    ]
    sums = found.together.findings.sums
    assert sums.tries + sums.helped == 1205
    assert found.together.suggestions[0].game.name == "constructens"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_what_a_game_declares_is_sound(game):
    for offer in game.skills.offers:
        game.rules.options.checked(offer.options)


def test_every_skill_has_a_game():
    offers = [offer for game in GAMES.values() for offer in game.skills.offers]
    assert {skill for offer in offers for skill in offer.skills} >= set(Skill) - {
        Skill.SUBTRACT_TO_TEN,
        Skill.SUBTRACT_PAST_TEN,
        Skill.ADD_TWO_DIGIT,
    }


def test_combinations_are_those_completed_with_no_wild(connection):
    made = [
        Attempt("claim", (7, 1, 4, 2), 14, True),
        Attempt("claim", (1, 2, 4, 7), 14, True, summing_help=True),
        Attempt("claim", (1, 3, 4), 14, True, wilds=1),
        Attempt("claim", (1, 2, 5, 7), 14, False),
    ]
    save(connection, "1", made)
    save(connection, "1", [Attempt("claim", (6, 4), 10, True)], game="dice-battle-x")
    assert pupil_progress(connection, "1", Period()).combinations_by_sum == {14: ["1247"]}
    assert sum(COMBINATIONS.values()) == 492


def test_speed_comes_from_right_answers_and_changes_no_verdict(connection):
    slow = [Attempt("missing", (7,), 15, True, millis=ms) for ms in [19_500] * 11 + [10**12]]
    others = [Attempt("claim", (7, 8), 15, True, millis=1)] * 30
    save(connection, "1", slow + others)
    progress = pupil_progress(connection, "1", Period())
    assert (progress.typical_seconds, progress.seconds.total()) == (20, 12)
    assert progress.findings.skills[Skill.MISSING_ADDENDS].verdict is Verdict.SECURE


def test_change_over_time(connection):
    rng = random.Random(1)
    for week in range(30):
        save(connection, "1", attempts(rng, 30, 0.6 + week / 100), at=NOW + week * WEEK)
    found = pupil_progress(connection, "1", Period()).trend
    assert (found.direction, found.weeks, len(found.stretches)) == ("up", 3, 10)
    assert {(stretch.sums, stretch.start.weekday()) for stretch in found.stretches} == {(90, 0)}
    assert trend([(0, 50, 50, 40), (1, 50, 50, 45)]).direction == "level"
    assert trend([(0, 10, 10, 0), (1, 10, 10, 10)]).direction is None


def test_a_lessons_sums_to_discuss_are_the_most_widely_missed(connection):
    save(connection, "1", [Attempt("claim", (7, 4), 10, False)])
    save(connection, "2", [Attempt("missed", (3, 7), 10, False)])
    save(connection, "3", [Attempt("missing", (3,), 10, False, answer=6)])
    save(connection, "1", [Attempt("total", (30, -12), 18, False, answer=22)] * 9)
    save(connection, "2", [Attempt("claim", (2, 5, 4), 10, False)] * 2)
    save(connection, "2", [Attempt("claim", (6, 4), 10, True), Attempt("hint", (1, 9), 10, False)])
    save(connection, "2", [Attempt("claim", (9, 2), 10, False)] * 20, lesson="2")
    found = lessons.sums_to_discuss(connection, "1")
    assert [(str(talking), talking.answer) for talking in found] == [
        ("7 + ? = 10", 3),
        ("30 − 12 = ?", 18),
        ("5 + 4 + 2 = ?", 11),
    ]
    assert sums_in_lesson(connection, "1") == 1


def test_levels_and_partners_for_seating(connection):
    rng = random.Random(1)
    save(connection, "1", attempts(rng, 100, 0.5))
    save(connection, "2", attempts(rng, 100, 0.98))
    save(connection, "3", attempts(rng, 100, 0.1), at=NOW - 20 * WEEK)
    levels = lessons.levels(connection, ["1", "2", "3"], NOW)
    assert levels["1"] < levels["3"] == 0.8 < levels["2"]
    for match in "ab":
        save_result(connection, match, "x", None, NOW, True, [(n, False, 0, False) for n in "12"])
    assert lessons.times_together(connection, ["1", "2", "3"]) == Counter({frozenset("12"): 2})
