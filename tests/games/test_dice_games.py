"""Corners of the three dice games that the known records do not reach."""

import pytest

import addends
from addends import Record, Refusal
from addends.games.rolling_frenzy.bots import effort


def played(game, faces, moves, players=2, target=(), **options):
    record = Record(
        format=1,
        game=game,
        players=["Ana", "Ben", "Cleo"][:players],
        options=options,
        first=0,
        draws={"die": list(faces), "target": list(target)},
        moves=moves.split(", "),
    )
    return addends.replay(record)


CROSSING = "0 roll, 0 place b1, 0 done, 1 roll, 1 place d2, 1 done, 0 roll, 0 place b2"


def test_a_line_is_no_longer_ten_once_a_crossing_line_is_taken():
    match = played("dice-battle-x", "664", f"{CROSSING}, 0 take row-2")
    with pytest.raises(Refusal, match=r"You have 6\. You need 4 more"):
        match.play(0, "take col-b")


@pytest.mark.parametrize("move", ["take row-2 row-2", "take row-5", "take row-2 row-1"])
def test_lines_must_be_different_on_the_board_and_all_ten(move):
    with pytest.raises(Refusal):
        played("dice-battle-x", "664", CROSSING, size=4).play(0, move)


TWO_WRONG = "0 roll, 0 done, 1 roll, 1 done, 2 roll, 2 take 4, 2 take 3 1, 2 done"


def test_equal_wrong_takes_are_challenged_once_each_the_earlier_first():
    match = played("ten-in-the-middle", "431", TWO_WRONG, players=3)
    match.play(1, "challenge 4")
    assert match.scores == (9, 11, 10)
    match.play(0, "challenge 4")
    assert match.scores == (12, 11, 7)
    with pytest.raises(Refusal):
        match.play(1, "challenge 4")


def test_a_challenge_comes_too_late_after_the_next_roll_and_never_from_the_taker():
    match = played("ten-in-the-middle", "4316", TWO_WRONG, players=3)
    with pytest.raises(Refusal, match="your own"):
        match.play(2, "challenge 4")
    match.play(0, "roll")
    with pytest.raises(Refusal):
        match.play(1, "challenge 4")


def test_a_right_take_offers_the_same_challenge_button_and_a_guess_learns_nothing():
    right = played("ten-in-the-middle", "64", "0 roll, 0 done, 1 roll, 1 take 6 4, 1 done")
    wrong = played("ten-in-the-middle", "65", "0 roll, 0 done, 1 roll, 1 take 6 5, 1 done")
    assert right.view(0).can == wrong.view(0).can == ("roll", "take", "challenge")
    for match in (right, wrong):
        with pytest.raises(Refusal, match=r"is not 9\. Add them again\.$"):
            match.play(0, "challenge 9")


def test_a_challenge_that_takes_the_last_dice_ends_the_game():
    moves = "0 roll, 0 done, 1 roll, 1 done, 0 roll, 0 done, 1 roll, 1 take 1, 1 done"
    match = played("ten-in-the-middle", "1111", moves + ", 0 challenge 1", dice=3)
    assert (match.scores, match.outcome.winners) == ((3, 0), (0,))


def test_the_last_turn_is_gentle():
    match = played("ten-in-the-middle", "65", "0 roll, 0 done, 1 roll", turns=1)
    with pytest.raises(Refusal, match=r"^6 \+ 5 is 11\. That is 1 too many\.$"):
        match.play(1, "take 5 6")


def test_a_round_in_which_everyone_is_out_does_not_count():
    moves = "0 start, 0 roll, 0 keep, 1 roll, 1 grab"
    match = played("rolling-frenzy", "16", moves, target=["20"], rounds=1)
    assert (match.waiting, match.outcome) == ((0,), None)
    assert [mat.status for mat in match.view().mats] == ["too_few", "wrong_grab"]


def test_time_lets_the_round_in_progress_finish():
    match = played("rolling-frenzy", "3", "0 start, -1 time", target=["3"], seconds=30)
    for seat, move in ((-1, "time"), (0, "time"), (-1, "roll")):
        with pytest.raises(Refusal):
            match.play(seat, move)
    for move in ("roll", "keep", "grab"):
        match.play(1, move)
    assert (match.outcome.winners, match.outcome.reason) == ((1,), "time")


@pytest.mark.parametrize("keep_cost", [0, 1])
def test_the_keep_policy_satisfies_bellmans_equation(keep_cost):
    for free in range(1, 5):
        for needed in range(1, 6 * free + 1):
            again = effort(needed, free, keep_cost)
            kept = [keep_cost + effort(needed - face, free - 1, keep_cost) for face in range(1, 7)]
            assert again == pytest.approx(1 + sum(min(again, after) for after in kept) / 6)


def test_nobody_is_asked_to_make_ten_from_one_die():
    match = played("ten-in-the-middle", "6", "0 roll")
    assert "two dice or more" in match.game.wording.prompt(match.view(0), match.players)
