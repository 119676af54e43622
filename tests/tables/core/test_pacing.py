"""Checking takes, the bots' pace, and the clock."""

from itertools import pairwise
from random import Random

import pytest

import addends
from addends.tables import protocol as send
from addends.tables.core.decide import Found, Tick, decide
from addends.tables.core.showing import overview_of
from addends.tables.core.state import Moment
from addends.tables.model import Seat
from tests.tables.core.rig import Table

BOT = Seat(bot="medium")


def five_and_four(*others):
    """Ana has rolled a 5, and Ben a 4."""
    table = Table("ten-in-the-middle", "Ana", "Ben", *others, draws={"die": ["5", "4", "1", "1"]})
    ana, ben, *rest = table.open_all()
    ana.play("roll", "done")
    ben.play("roll")
    return table, ana, ben, *rest


def test_alone_with_a_bot_a_wrong_take_is_refused_with_its_true_sum():
    table = Table("ten-in-the-middle", "Ana", BOT, draws={"die": ["5", "4", "2"]})
    (ana,) = table.open_all()
    ana.play("roll", "done")
    table.wait(10)
    assert ana.last("update")["judged"] == [0]
    assert ana.play("take 5 4") == "not_ten"
    assert "9" in ana.last("refused")["message"]
    assert ana.play("take 6 6") == "not_held"
    ana.play("roll", "done")
    assert addends.replay(table.state.match.record()).scores == table.state.match.scores


@pytest.mark.parametrize("away", ["gone", "on a break", "removed"])
def test_a_take_is_judged_when_the_only_other_person_cannot_check_it(away):
    table, ana, ben = five_and_four()
    if away == "gone":
        table.leave(ana)
    else:
        ana.do(send.StandIn(0) if away == "on a break" else send.Remove(0))
    assert ben.play("take 5 4") == "not_ten"


def test_among_people_a_wrong_take_stands_and_its_taker_is_then_told():
    table, ana, ben = five_and_four()
    assert ben.play("take 5 4", "done") == "done"
    assert "review" not in ben.last("update")["sights"][0]["learn"]
    ana.play("roll")
    assert table.state.match.scores == (8, 11)
    assert "9" in str(ben.last("update")["sights"][0]["learn"]["review"])


def test_a_queued_roll_waits_for_a_child_who_has_begun_a_challenge():
    table, ana, ben, cy = five_and_four("Cy")
    ben.play("take 5 4", "done")
    roll = cy.move("roll")
    assert cy.do(roll) is None
    table.wait(2)
    ana.do(send.Check(0))
    assert cy.last("update")["challenging"] == [0]
    table.wait(20)
    assert ana.play("challenge 8") == "wrong_challenge"
    table.wait(20)
    assert table.restarted().match.challenging == {0}
    assert ana.play("challenge 9") == "done"
    table.wait(0)
    assert (table.moves[-2:], cy.answer_to(roll)) == (["0 challenge 9", "2 roll"], "done")


@pytest.mark.parametrize("how", ["closes the pad", "leaves", "keeps opening it"])
def test_a_challenge_that_is_never_made_does_not_hang_the_table(how):
    table, ana, ben, cy = five_and_four("Cy")
    ben.play("take 5 4", "done")
    ana.do(send.Check(0))
    cy.play("roll")
    table.wait(30)
    assert table.moves[-1] == "1 done"
    if how == "leaves":
        table.leave(ana)
    else:
        ana.do(send.Check(0, open=False))
    if how == "keeps opening it":
        ana.do(send.Check(0))
        table.wait(30)
    table.wait(0)
    assert table.moves[-1] == "2 roll"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_challenges_only_once_the_children_have_let_the_take_go_by(level):
    table, _, ben, cy = five_and_four("Cy", Seat(bot=level))
    ben.play("take 5 4", "done")
    table.wait(50)
    assert table.moves[-1] == "1 done"
    cy.play("roll")
    table.wait(0)
    assert table.moves[-2:] == ["3 challenge 9", "2 roll"]


def test_a_bot_that_finds_nothing_wrong_does_not_delay_the_roll():
    table = Table("ten-in-the-middle", "Ana", "Ben", "Cy", BOT, draws={"die": ["6", "4", "1"]})
    ana, ben, cy = table.open_all()
    ana.play("roll", "done")
    ben.play("roll", "take 6 4", "done")
    cy.play("roll")
    table.wait(3)
    assert table.moves[-2:] == ["1 done", "2 roll"]


def test_a_bot_pauses_for_as_long_as_the_last_move_takes_to_follow():
    table = Table("ten-in-the-middle", "Ana", BOT, draws={"die": ["6", "4"]})
    (ana,) = table.open_all()
    ana.play("roll", "done")
    table.wait(10)
    times = [step.clock for step in table.steps if step.move][1:]
    assert table.moves[2:] == ["1 roll", "1 take 6 4", "1 done"]
    pauses = [later - earlier for earlier, later in pairwise(times)]
    assert pauses == pytest.approx([0.3, 0.9, 1.8], rel=0.11)


@pytest.mark.parametrize(("thinking", "placed_after"), [(0.5, 0.9), (2, 2)])
def test_a_bots_thinking_counts_toward_its_pause(thinking, placed_after):
    moves = ["0 roll", "0 place a1", "0 done", "1 roll"]
    table = Table("dice-battle-x", "Ana", Seat(bot="hard"))
    (ana,) = table.open_all()
    ana.play(*(move[2:] for move in moves[:3]))
    while table.moves != moves:
        table.now += 0.01
        table.submit(table.server, Tick())
    rolled_at = table.now
    seat, bot, view = decide(table.state, table.server, Tick(), Moment(rolled_at, 0)).search
    table.wait(thinking)
    assert table.moves == moves
    table.submit(table.server, Found(seat, view, bot.choose(view, Random(1))))
    table.wait(1)
    placed = next(step for step in table.steps if step.seat == 1 and "place" in step.move)
    assert placed.clock - rolled_at == pytest.approx(placed_after, rel=0.11)


@pytest.mark.parametrize(("moves", "hurries"), [(["start"], False), (["start", "fold"], True)])
def test_a_racing_bot_hurries_only_once_the_child_has_finished(moves, hurries):
    table = Table("rolling-frenzy", "Ana", Seat(bot="easy"), draws={"target": ["12"]})
    (ana,) = table.open_all()
    ana.play(*moves)
    table.wait(3.8)
    assert (len(table.moves) - len(moves) > 1) == hurries


def race(**options):
    """Ana has won the first round, and holds the big die."""
    draws = {"target": ["3", "20"], "die": ["3"]}
    table = Table("rolling-frenzy", "Ana", "Ben", options=options, draws=draws)
    ana, ben = table.open_all()
    ana.play("start", "roll", "keep", "grab")
    return table, ana, ben


def test_a_leader_cannot_sit_out_the_clock():
    table, _, _ = race(seconds=60)
    table.wait(4.9)
    assert table.moves[-1] == "0 grab"
    table.wait(0.1)
    assert table.moves[-1] == "0 start"
    table.wait(55 + 29.9)
    assert table.moves[-1] == "-1 time"
    table.wait(0.1)
    assert (table.moves[-2:], table.state.setup.phase) == (["0 fold", "1 fold"], "over")


def test_with_no_clock_the_holder_starts_when_they_like():
    table, _, _ = race()
    table.wait(500)
    assert table.moves[-1] == "0 grab"


def test_the_clock_stands_still_while_no_player_is_there():
    table, ana, ben = race(seconds=60)
    watcher = table.open("projector")
    table.wait(10)
    table.leave(ana)
    table.wait(10)
    table.leave(ben)
    table.wait(600)
    assert watcher.last("update")["countdown"] == {
        "seconds": 40,
        "overtime": False,
        "running": False,
    }
    assert table.restarted().seconds == 20
    assert table.open("Ben").last("update")["countdown"]["seconds"] == 40
    assert watcher.last("update")["countdown"]["running"]


@pytest.mark.parametrize("rounds", [1, 2])
@pytest.mark.parametrize("move", ["roll", "keep", "grab"])
def test_a_move_that_comes_after_the_round_is_won_is_no_error(rounds, move):
    _, _, ben = race(rounds=rounds)
    ben.play(move)
    assert ben.last("refused")["quiet"]


def test_a_child_is_not_stuck_for_the_time_before_they_came():
    table = Table("dice-battle-x", "Ana", "Ben")
    table.open("Ben")
    table.wait(100)
    table.open("Ana")
    table.wait(5)
    overview = overview_of(table.state)
    assert (overview.stuck, overview.idle_seconds) == ((None, None), 5)
    table.wait(60)
    assert overview_of(table.state).stuck == ("waiting", None)
