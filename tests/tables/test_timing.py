"""Clocks, holds and pacing. The server's clock is skipped, never waited for."""

import pytest

from addends.tables.limits import Pace
from addends.tables.model import Policy
from tests.devices import Device, play_to_the_end
from tests.servers import SkippingClock, ThreadServer
from tests.tables.tables import saved_moves, sit_down

WRONG_TAKE = {"draws": {"die": ["6", "5"]}, "moves": ["0 roll", "0 done", "1 roll", "1 take 6 5"]}


class StillClock(SkippingClock):
    """Moves only when it is skipped."""

    def elapsed(self):
        return self.skipped

    def is_due(self, at):
        return at <= self.skipped


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = ThreadServer(tmp_path_factory.mktemp("data"), pace=Pace(bots=0), clock=StillClock())
    yield server
    server.stop()


def test_eight_players_roll_at_once_and_no_roll_is_dropped(server):
    tabs = sit_down(server, "rolling-frenzy", 8, moves=["0 start"])
    sent = [(tab, tab.post("play", **tab.move("roll"))) for tab in tabs]
    assert {tab.answer(command)["type"] for tab, command in sent} == {"update"}
    for tab in tabs:
        assert [mat["rolls"] for mat in tab.settle().view["mats"]] == [1] * 8


def test_two_grab_together_and_every_screen_shows_the_same_one_winner(server):
    built = ["0 start", "0 roll", "0 keep", "1 roll", "1 keep"]
    draws = {"target": ["4"], "die": ["4", "4"]}
    tabs = sit_down(server, "rolling-frenzy", 3, draws=draws, moves=built)
    sent = [(tab, tab.post("play", **tab.move("grab"))) for tab in tabs[:2]]
    assert sorted(tab.answer(command)["type"] for tab, command in sent) == ["refused", "update"]
    scores = {tuple(tab.settle().view["scores"]) for tab in tabs}
    assert scores in ({(1, 0, 0)}, {(0, 1, 0)})


def test_a_move_from_the_last_round_does_not_land_in_this_one(server):
    ana, ben = sit_down(server, "rolling-frenzy", moves=["0 start", "0 fold"])
    late_grab = ben.move("grab")
    ben.play("fold")
    ana.settle().play("start")
    assert ben.refusal("play", **late_grab) == "stale"


def test_an_auto_clicker_rolls_no_faster_than_the_pace(server):
    ana, _ = sit_down(server, "rolling-frenzy", moves=["0 start"])
    server.skip(1)
    assert ana.play("roll")["holds"] == [{"seat": 0, "verb": "roll", "seconds": 0.5}]
    for rolls in (1, 2, 3):
        clicks = [ana.post("play", **ana.move("roll")) for _ in range(20)]
        assert ana.settle().view["mats"][0]["rolls"] == rolls
        server.skip(0.51)
        assert ana.answer(clicks[-1])["type"] == "update"


def test_keeping_a_die_calls_off_the_roll_that_was_waiting(server):
    ana, _ = sit_down(server, "rolling-frenzy", draws={"target": ["9"]}, moves=["0 start"])
    server.skip(1)
    ana.play("roll")
    waiting = ana.post("play", **ana.move("roll"))
    ana.play("keep")
    server.skip(1)
    assert ana.answer(waiting)["quiet"]


def test_the_clock_calls_time_then_folds_for_those_still_building(server):
    ana, ben = sit_down(server, "rolling-frenzy", options={"seconds": 60})
    server.skip(500)
    assert not ana.update["countdown"]["running"]
    assert ana.play("start")["countdown"]["seconds"] == 60
    server.skip(60)
    ben.until(lambda: ben.view["time_is_up"])
    assert (ben.update["countdown"]["seconds"], ben.update["countdown"]["overtime"]) == (30, True)
    server.skip(30)
    ben.until(lambda: ben.view["outcome"])
    assert saved_moves(server, ana.code) == ["0 start", "-1 time", "0 fold", "1 fold"]


def test_a_pause_stops_moves_and_the_clock(server):
    ana, ben = sit_down(server, "rolling-frenzy", options={"seconds": 60})
    ana.play("start")
    server.skip(10)
    ana.do("pause")
    server.skip(600)
    assert ben.settle().refusal("play", **ben.move("roll")) == "paused"
    ana.do("pause", paused=False)
    assert ben.settle().play("roll")["countdown"]["seconds"] == pytest.approx(50)


def test_the_clock_resumes_after_a_restart_without_counting_the_gap(start_server):
    server = start_server(clock=StillClock())
    ana, _ = sit_down(server, "rolling-frenzy", options={"seconds": 60})
    ana.play("start")
    server.skip(10)
    ana.play("roll")
    server.stop()
    server.services.clock.skipped += 3600
    server.start()
    back = ana.device.open(server, ana.code)
    assert back.update["countdown"]["seconds"] == pytest.approx(50)
    server.skip(50)
    back.until(lambda: back.view["time_is_up"])


def test_with_three_players_a_quick_roll_cannot_shut_a_challenge_out(server):
    ana, ben, cy = sit_down(server, "ten-in-the-middle", 3, **WRONG_TAKE)
    assert ben.play("done")["holds"] == [{"seat": 2, "verb": "roll", "seconds": 3}]
    roll = cy.settle().post("play", **cy.move("roll"))
    cy.settle()
    ana.settle().play("challenge 11")
    server.skip(3.1)
    assert cy.answer(roll)["type"] == "update"
    assert saved_moves(server, ana.code)[-2:] == ["0 challenge 11", "2 roll"]


def test_with_two_players_there_is_no_hold(server):
    ana, ben = sit_down(server, "ten-in-the-middle", **WRONG_TAKE)
    assert "holds" not in ben.play("done")
    ana.settle().play("roll")


@pytest.mark.parametrize("verdict", ["accept", "challenge"])
def test_a_bot_rolls_only_once_the_people_have_checked_the_take(server, verdict):
    ana, ben = sit_down(server, "ten-in-the-middle", 2, ["medium"], **WRONG_TAKE)
    assert ben.play("done")["checking"] == [0]
    server.skip(30)
    assert ana.settle().view["waiting"] == [2]
    assert saved_moves(server, ana.code)[-1] == "1 done"
    ana.do("accept", seat=0) if verdict == "accept" else ana.play("challenge 11")
    ana.until(lambda: ana.view["waiting"] == [0])
    assert "2 roll" in saved_moves(server, ana.code)


def test_bots_wait_for_someone_who_is_reading_but_not_for_ever(server):
    (ana,) = sit_down(server, people=1, bots=["easy"], moves=["0 roll", "0 place a1"])
    ana.do("wait", seat=0, seconds=30)
    ana.play("done")
    server.skip(29)
    assert ana.settle().view["waiting"] == [1]
    server.skip(2)
    ana.until(lambda: ana.view["waiting"] == [0])


def test_bots_move_at_a_pace_that_a_child_can_follow(start_server):
    server = start_server(pace=Pace(), clock=StillClock())
    (ana,) = sit_down(server, people=1, bots=["easy"], moves=["0 roll", "0 place a1", "0 done"])
    server.skip(0.2)
    assert len(saved_moves(server, ana.settle().code)) == 3
    server.skip(5)
    ana.reach(ana.number + 1)
    assert len(saved_moves(server, ana.settle().code)) == 4


@pytest.mark.parametrize("game", ["constructens", "dice-battle-x", "ten-in-the-middle"])
def test_finishing_lets_the_round_end_first(server, game):
    tabs = sit_down(server, game, policy=Policy(rematch=False))
    tabs[0].do("finish")
    play_to_the_end(tabs)
    view = tabs[0].view
    assert view["outcome"]["reason"] == "stopped"
    assert len(view["sheet"]) == 1 if "sheet" in view else view["turns"] == 2
    assert tabs[0].refusal("rematch") == "no_rematch"
    assert Device().open(server, tabs[0].code).view["outcome"] == view["outcome"]
