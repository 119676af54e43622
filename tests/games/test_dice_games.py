"""Corners of the three dice games that the known records do not reach."""

from random import Random

import pytest

import addends
from addends import Record, Refusal
from addends.engine.errors import InvalidSetup
from addends.games.rolling_frenzy.bots import effort
from addends.learning.evidence import evidence_of
from addends.learning.skills import Skill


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


def built(target, *dice, **options):
    """Ana keeps these dice, and takes the negative ones away. Ben has not begun."""
    moves = [f"0 roll, 0 {'keep' if die > 0 else 'subtract'}" for die in dice]
    faces = [str(abs(die)) for die in dice]
    return played("rolling-frenzy", faces, ", ".join(["0 start", *moves]), 2, [target], **options)


@pytest.mark.parametrize(
    ("target", "dice", "options", "status"),
    [
        ("20", [1], {}, "too_few"),
        ("20", [1], {"sides": 9}, "building"),
        ("20", [1, 1], {"sides": 9}, "building"),
        ("20", [1, 1, 8], {"sides": 9}, "too_few"),
        ("8", [9], {"sides": 9}, "too_many"),
        ("8", [9], {"sides": 9, "minus": True}, "building"),
        ("3", [5, 2, 2], {"minus": True}, "building"),
        ("3", [5, 2, 3], {"minus": True}, "too_many"),
        ("12", [6, -6], {"minus": True}, "building"),
        ("13", [6, -6], {"minus": True}, "too_few"),
        ("9", [6, 6, -1, -1], {"minus": True}, "too_many"),
    ],
)
def test_a_player_is_out_when_the_dice_left_cannot_reach(target, dice, options, status):
    assert built(target, *dice, **options).view().mats[0].status == status


@pytest.mark.parametrize(
    ("faces", "moves", "minus", "why"),
    [
        ("32", "0 roll, 0 keep, 0 roll", False, "only added"),
        ("34", "0 roll, 0 keep, 0 roll", True, "only have 3, so you can't take away 4"),
        ("3", "0 roll", True, "Add a die first"),
        ("3", "0 roll, 0 keep", True, "Roll a die first"),
    ],
)
def test_a_refused_subtraction_costs_nothing(faces, moves, minus, why):
    match = played("rolling-frenzy", faces, f"0 start, {moves}", target=["5"], minus=minus)
    before = match.view(0)
    with pytest.raises(Refusal, match=why):
        match.play(0, "subtract")
    assert match.view(0) == before


def test_a_die_taken_away_is_said_so_and_is_evidence_of_subtracting():
    match = built("13", 9, 8, -4, sides=9, minus=True)
    before, game = match.view(0), match.game
    events = match.play(0, "grab")
    assert game.wording.event(events[0], match.players) == "Ana makes 13 with 9 + 8 − 4!"
    [attempt] = game.coach.judge_move(before, events)
    assert (attempt.addends, attempt.right) == ((9, 8, -4), True)
    assert evidence_of(attempt).topic.skill is Skill.SUBTRACT_PAST_TEN


def test_past_the_target_the_coach_asks_what_to_take_away():
    moves = "0 start, 0 roll, 0 keep, 0 roll, 0 keep"
    match = played("rolling-frenzy", "9841", moves, target=["13"], sides=9, minus=True, calm=True)
    coach = match.game.coach
    question = coach.how_much_more(match.view(0))
    assert [piece.face for piece in question.pieces] == ["9", "+", "8", "−", "", "= 13"]
    assert question.answer == 4
    match.play(0, "roll")
    view = match.view(0)
    assert coach.hint(view).answer == "You have 4 too many. Take away the 4."
    assert coach.guide(view).fitting == ("subtract",)
    assert {str(bot.choose(view, Random(0))) for bot in match.game.bots.values()} == {"subtract"}
    [missed] = coach.judge_move(view, match.play(0, "roll"))
    assert (missed.kind, missed.addends) == ("missed", (9, 8, -4))


def test_a_die_has_six_sides_or_nine():
    with pytest.raises(InvalidSetup, match="sides must be 6 or 9, not 8"):
        addends.new_game("rolling-frenzy", ["Ana", "Ben"], {"sides": 8})


@pytest.mark.parametrize("minus", [False, True])
@pytest.mark.parametrize("sides", [6, 9])
@pytest.mark.parametrize("keep_cost", [0, 1])
def test_the_keep_policy_satisfies_bellmans_equation(keep_cost, sides, minus):
    """With `minus`, no way of adding or taking away does better, even below zero."""

    def kept(needed, face, free):
        left = [abs(needed - face), needed + face] if minus else [needed - face]
        return keep_cost + min(effort(each, free - 1, sides, keep_cost) for each in left)

    for free in range(1, 5):
        for needed in range(1, sides * free + 1):
            again = effort(needed, free, sides, keep_cost)
            best = [min(again, kept(needed, face, free)) for face in range(1, sides + 1)]
            assert again == pytest.approx(1 + sum(best) / sides)


def test_nobody_is_asked_to_make_ten_from_one_die():
    match = played("ten-in-the-middle", "6", "0 roll")
    assert "10" not in match.game.wording.prompt(match.view(0), match.players)


def test_a_hint_does_not_place_a_die_where_it_spoils_a_ten():
    moves = "0 roll, 0 place a1, 0 done, 1 roll, 1 place b1, 1 done, 0 roll"
    match = played("dice-battle-x", "641", moves)
    for expected in ("place", "take row-1"):
        move = match.game.coach.hint(match.view(0)).move
        assert move.startswith(expected)
        match.play(0, move)
