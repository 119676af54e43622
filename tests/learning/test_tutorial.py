from pathlib import Path

import pytest

from addends import Record, Refusal, replay
from addends.engine.events import Secret
from addends.games import GAMES
from addends.games.playback import play_back
from tests.sums.truth import assert_true

KARDKURO = GAMES["kardkuro"]
KARDKURO_TUTORIAL = KARDKURO.tutorial(KARDKURO.rules.options())


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in GAMES),
        ("rolling-frenzy", {"sides": 9}),
        ("rolling-frenzy", {"minus": True}),
    ],
    ids=str,
)
def test_a_tutorial_is_a_whole_game_that_the_learner_wins(name, options):
    game = GAMES[name]
    tutorial = game.tutorial(game.rules.options(**options))
    match = replay(tutorial.record(game))
    assert options.items() <= match.record().options.items()
    assert match.outcome.winners == (tutorial.learner,)
    assert match.record().moves == tutorial.record(game).moves, "spell moves as the rules do"
    unsaid = {
        step.move for step in tutorial.steps if step.seat == tutorial.learner and not step.say
    }
    assert unsaid <= {"roll", "done"}, "only a move that comes by itself needs no words"
    assert_true(*(step.say for step in tutorial.steps))


def test_kardkuros_tutorial_is_the_example_round():
    example = next(Path(__file__).parents[1].rglob("kardkuro-example.json"))
    tutorial = KARDKURO_TUTORIAL.record(KARDKURO)
    assert replay(tutorial).record() == replay(Record.read(example)).record()


def test_a_learners_move_is_judged_by_the_rules():
    tutorial = KARDKURO_TUTORIAL
    assert tutorial.is_expected(KARDKURO, 2, "PLAY 6 5 2 1")
    assert not tutorial.is_expected(KARDKURO, 2, "play 1")
    with pytest.raises(Refusal, match="need 1 more"):
        tutorial.is_expected(KARDKURO, 1, "play 5")


def test_playback_keeps_the_wanted_positions_and_a_seats_secrets():
    record = KARDKURO_TUTORIAL.record(KARDKURO)
    seen = play_back(KARDKURO, record, range(7, 10), seat=1)
    assert (seen.moves, seen.start, len(seen.positions)) == (12, 7, 3)
    assert not any(isinstance(event, Secret) for at in seen.positions for event in at.events)
    assert seen.positions[0].open is None
    [opening] = play_back(KARDKURO, record, range(1)).positions
    assert [len(view.hand) for view in opening.open] == [12] * 5
