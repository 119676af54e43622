from random import Random

import pytest

import addends
from addends.games import GAMES
from addends.paper.score_keeping import MOST_ROUNDS, InvalidScore, standing


def kept(game, rounds, /, stopped=False, players=None, **options):
    """A bare number stands for a player's only entry."""
    rounds = [[each if isinstance(each, list) else [each] for each in row] for row in rounds]
    players = players or len(rounds[0])
    keeping = GAMES[game].score_keeping(GAMES[game].rules.options.checked(options), players)
    return standing(keeping, players, rounds, stopped=stopped)


def test_three_rounds_of_kardkuro():
    by_player = [(0, 32, 2), (33, 11, 14), (26, 53, 27), (7, 0, 18), (44, 23, 0)]
    rounds = list(zip(*by_player, strict=True))
    assert kept("kardkuro", rounds[:2]).winners == []
    sheet = kept("kardkuro", rounds)
    assert sheet.totals[-1] == [34, 58, 106, 25, 67]
    assert sheet.winners == [3]


def test_kardkuro_ends_above_the_limit_not_at_it():
    assert kept("kardkuro", [[0, 99]]).winners == []
    assert kept("kardkuro", [[0, 100]]).winners == [0]


def test_a_correction_that_ends_the_game_sooner_leaves_later_rounds_out():
    sheet = kept("kardkuro", [[0, 120], [50, 0]])
    assert (sheet.totals, sheet.winners) == ([[0, 120]], [0])


def test_constructens_scores_banked_less_held():
    rounds = [[[10, 24], [30, 0]], [[60, 0], [20, 4]]]
    sheet = kept("constructens", rounds, target=46)
    assert (sheet.points, sheet.winners) == ([[-14, 30], [60, 16]], [0, 1])
    assert kept("constructens", rounds, no_negatives=True).totals[-1] == [60, 46]


def test_a_timed_game_ends_only_when_it_is_stopped():
    rounds = [[1, 0]] * 12
    assert kept("rolling-frenzy", rounds, seconds=60).winners == []
    assert kept("rolling-frenzy", rounds, seconds=60, stopped=True).winners == [0]
    assert kept("rolling-frenzy", [], players=2, stopped=True).winners == []


@pytest.mark.parametrize("game", ["dice-battle-x", "ten-in-the-middle"])
def test_the_biggest_pile_wins(game):
    assert kept(game, [[3, 12, 0]]).winners == [1]


@pytest.mark.parametrize(
    ("game", "rounds", "cause"),
    [
        ("kardkuro", [[0, -1]], "from 0 to 605, not -1"),
        ("kardkuro", [[0, 5], [0]], "every player"),
        ("constructens", [[10, 10]], "every player"),
        ("dice-battle-x", [[15, 6]], "21 dice, but the game has only 20"),
        ("rolling-frenzy", [[1, 1]], "first right grab"),
        ("rolling-frenzy", [[0, 0]], "does not count"),
        ("kardkuro", [[0, 0]] * (MOST_ROUNDS + 1), "at most 500 rounds"),
    ],
)
def test_impossible_rounds_are_refused(game, rounds, cause):
    with pytest.raises(InvalidScore, match=cause):
        kept(game, rounds)


def test_a_calm_round_can_have_several_winners():
    assert kept("rolling-frenzy", [[1, 1]], calm=True, rounds=1).winners == [0, 1]


@pytest.mark.parametrize("seed", range(4))
def test_the_sheet_ends_when_and_as_the_engine_does(seed):
    options = {"rounds": 0, "limit": 30, "hand": 5}
    match = addends.new_game("kardkuro", ["A", "B", "C"], options, seed=seed)
    random = Random(seed)
    while not match.state.outcome:
        [seat] = match.state.waiting()
        match.play(seat, str(random.choice(match.state.legal_moves(seat))))
    rounds = match.state.view(None).sheet
    assert tuple(kept("kardkuro", rounds, **options).winners) == match.state.outcome.winners
    assert kept("kardkuro", rounds[:-1], players=3, **options).winners == []
