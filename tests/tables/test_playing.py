import json
import multiprocessing

import pytest

import addends
from addends.engine.record import Record
from addends.games import GAMES
from addends.tables.model import Plan, Seat
from addends.web.serving.workers import Workers
from tests.browser.table import positions
from tests.devices import Device, play_to_the_end, play_turn
from tests.tables.tables import kinds_of_event, plan_for, saved_moves, sit_down

SHORT = {"turns": 1}


@pytest.mark.parametrize("game", GAMES)
def test_a_socket_a_poll_and_a_bot_finish_a_game_whose_record_replays(server, game):
    ana, ben = Device(), Device()
    seats = [ana.seat("Ana"), ben.seat("Ben"), Seat(bot="easy")]
    options = positions.SHORT.get(game, {})
    code = server.create(Plan(game=game, seats=seats, preset="starter", options=options))
    tabs = [ana.open(server, code), ben.poll(server, code)]
    path = f"/api/tables/{code}/record"
    assert ana.get(server, path).status_code == 409

    play_to_the_end(tabs)

    assert tabs[0].view["outcome"] == tabs[1].view["outcome"]
    download = ana.get(server, path)
    assert "attachment" in download.headers["content-disposition"]
    match = addends.replay(Record.from_json(download.content))
    assert match.players == ("Ana", "Ben", "Pip")
    if not match.outcome:
        match.state.stop(0)
    assert list(match.scores) == tabs[0].view["scores"]


def test_a_move_reaches_everyone_with_its_events_and_words(server):
    ana, ben = sit_down(server, draws={"die": ["4"]})
    watcher = Device().open(server, ana.code)
    update = ana.play("roll")
    for tab in (ben, watcher):
        assert kinds_of_event(tab.reach(update["number"]).update) == ["Rolled"]
        assert "ack" not in tab.update
    assert "4" in watcher.update["public"]["said"][0]
    assert watcher.update["sights"] == []


def test_the_opening_roll_is_shown_to_whoever_arrives_before_the_first_move(server):
    ana = Device()
    code = server.create(Plan(game="dice-battle-x", seats=[ana.seat(), ana.seat()]))
    update = ana.open(server, code).update
    assert update["snapshot"]
    assert "Opened" in kinds_of_event(update)


def test_a_refusal_explains_itself_to_the_player_alone(server):
    draws, moves = {"die": ["6", "5"]}, ["0 roll", "0 done", "1 roll"]
    ana, ben = sit_down(
        server, "ten-in-the-middle", options={"gentle": True}, draws=draws, moves=moves
    )
    before = len(ana.settle().messages)
    refusal = ben.send("play", **ben.move("take 6 5"))
    assert "11" in refusal["message"]
    assert sorted(refusal["facts"]["addends"]) == [5, 6]
    assert len(ana.settle().messages) == before + 1
    assert ben.refusal("play", **ben.move("fly away"))
    assert saved_moves(server, ana.code) == moves


def test_a_resent_move_counts_once_even_after_a_restart(start_server):
    server = start_server()
    ana, _ = sit_down(server, "rolling-frenzy", moves=["0 start"])
    command = json.dumps({"type": "play", "id": "once"} | ana.move("roll"))
    ana.write(command)
    ana.write(command)
    assert ana.answer("once")["type"] == "update"
    assert ana.answer("once", len(ana.messages))["type"] == "done"

    server.restart()
    again = ana.device.open(server, ana.code)
    again.write(command)
    assert again.answer("once")["type"] == "done"
    assert again.view == ana.view
    assert saved_moves(server, ana.code) == ["0 start", "0 roll"]


def test_a_double_tap_from_two_tabs_counts_once_and_both_agree(server):
    first, _ = sit_down(server, "rolling-frenzy", moves=["0 start"])
    second = first.device.open(server, first.code)
    move = first.move("roll")
    sent = [(tab, tab.post("play", **move)) for tab in (first, second)]
    answers = sorted((tab.answer(command) for tab, command in sent), key=lambda a: a["type"])
    assert [answer["type"] for answer in answers] == ["refused", "update"]
    assert answers[0]["quiet"]
    assert first.settle().view == second.settle().view
    assert saved_moves(server, first.code) == ["0 start", "0 roll"]


def test_a_connection_lost_in_mid_move_comes_back_to_the_move_made_once(server):
    ana, ben = sit_down(server)
    move = ana.move("roll")
    command = ana.post("play", **move)
    ben.reach(move["seen"] + 1)
    ana.close()
    for _ in range(2):
        back = ana.device.open(server, ana.code)
        assert back.send("play", id=command, **move)["type"] == "done"
        assert back.seats == [0]
        assert back.update["snapshot"]
        assert back.view["can"] == ["place"]
        back.close()
    assert saved_moves(server, ana.code) == ["0 roll"]


def test_nobody_moves_for_a_seat_that_is_not_theirs(server):
    ana, ben = sit_down(server, bots=["easy"])
    watcher = Device().open(server, ana.code)
    for tab, seat in [(ben, 0), (watcher, 0), (ana, 2), (ana, -1), (ana, 99)]:
        assert tab.refusal("play", **tab.move("roll", seat)) == "not_your_seat"
        assert tab.refusal("ask", seat=seat, topic="hint") == "not_your_seat"
    assert saved_moves(server, ana.code) == []


def test_one_device_holds_several_seats_and_gets_a_sight_for_the_pass_screen(server):
    tablet = Device()
    tab = tablet.open(server, server.create(plan_for("kardkuro", [tablet, tablet], ["easy"])))
    assert [sight["view"]["seat"] for sight in tab.update["sights"]] == [0, 1]
    assert tab.update["public"]["view"]["hand"] == []


def test_a_rematch_keeps_the_table_and_refuses_moves_from_the_last_game(server):
    ana, ben = sit_down(server, options=SHORT)
    assert ana.refusal("rematch") == "not_over"
    play_to_the_end([ana, ben])
    old = ana.number
    assert Device().open(server, ana.code).refusal("rematch") == "players_only"
    ben.do("rematch")
    ana.until(lambda: not ana.view["outcome"])
    assert (ana.room["match"], ana.room["phase"], ana.update["snapshot"]) == (2, "playing", True)
    assert ana.room["options"]["turns"] == 1
    mover = [ana, ben][ana.view["waiting"][0]]
    assert mover.refusal("play", **mover.move("roll") | {"seen": old}) == "stale"
    play_to_the_end([ana, ben])


def test_a_hint_is_private_and_outlasts_a_restart(start_server):
    server = start_server()
    ana, ben = sit_down(server, "kardkuro")
    before = len(ben.settle().messages)
    hint = ana.do("ask", id="hint-1", seat=0, topic="hint")["data"]["hint"]
    assert ana.do("ask", id="hint-1", seat=0, topic="hint")["data"]["hint"] == hint
    assert len(ben.settle().messages) == before + 1
    server.restart()
    assert ana.device.open(server, ana.code).update["sights"][0]["learn"]["hint"] == hint


def test_reactions_are_shared_and_rationed(server):
    ana, ben = sit_down(server)
    answers = [ana.send("react", seat=0, reaction="nice")["type"] for _ in range(5)]
    assert answers == ["done"] * 3 + ["refused"] * 2
    assert sum(message["type"] == "reacted" for message in ben.settle().messages) == 3
    assert ana.refusal("react", seat=0, reaction="anything I like") == "malformed"


def test_a_devices_tables_are_listed_for_it_alone_even_when_over(server):
    ana, ben = sit_down(server, options=SHORT)
    play_to_the_end([ana, ben])
    listed = server.call(server.tables.of_device, ben.device.id)
    assert [(table.code, table.setup.phase) for table in listed] == [(ana.code, "over")]
    assert server.call(server.tables.of_device, Device().id) == []


@pytest.mark.parametrize("stopped", [False, True])
def test_a_finished_games_record_outlasts_play_again_and_a_change_of_seats(server, stopped):
    ana, ben = sit_down(server, options={"turns": 2})
    if stopped:
        ana.do("finish")
    play_to_the_end([ana, ben])
    path = f"/api/tables/{ana.code}/record"
    first = ana.device.get(server, path).json()
    assert (first["players"], first.get("stopped", False)) == (["Ana", "Ben"], stopped)
    ben.do("remove", seat=1)
    ana.do("add_bot")
    ana.do("start")
    play_turn([ana])
    assert ana.device.get(server, path).json() == first
    assert ana.device.get(server, f"{path}?match=2").status_code == 409
    play_to_the_end([ana])
    assert ana.device.get(server, f"{path}?match=1").json() == first
    assert ana.device.get(server, path).json()["players"] == ["Ana", "Bolt"]


def test_match_me_moves_up_after_two_wins_and_says_so(server):
    ana = Device()

    def new_game(**details):
        code = server.create(plan_for("rolling-frenzy", [ana], ["match"], **details))
        return ana.open(server, code)

    for _ in range(2):
        won = ["0 start", "1 fold", "0 roll", "0 keep"]
        tab = new_game(options={"rounds": 1}, draws={"target": ["3"], "die": ["3"]}, moves=won)
        assert (tab.room["seats"][1]["bot"], tab.room["seats"][1]["level"]) == ("match", "easy")
        assert tab.play("grab")["sights"][0]["view"]["outcome"]["winners"] == [0]
    assert new_game().room["seats"][1]["level"] == "medium"


def test_searching_bots_think_in_other_processes(start_server, caplog):
    server, others = start_server(bot_workers=Workers(0)), set(multiprocessing.active_children())
    game = next(game for game in GAMES.values() if game.bots["hard"].searches)
    (ana,) = sit_down(server, game.name, 1, ["hard"])
    while ana.view["turns"] < 2:
        play_turn([ana])
    workers = set(multiprocessing.active_children()) - others
    assert workers
    assert "search failed" not in caplog.text

    for worker in workers:
        worker.kill()
    while ana.view["turns"] < 6:
        play_turn([ana])
    assert set(multiprocessing.active_children()) - others - workers, "others take their place"


def test_a_kardkuro_round_that_runs_out_of_turns_stays_scored(start_server):
    server = start_server()
    quick = sit_down(server, "kardkuro", preset="quick", options={"rounds": 1, "turns": 2})
    play_to_the_end(quick)
    assert (quick[0].view["turns"], quick[0].view["last_round"]["why"]) == (4, "turns")
    server.restart()
    assert quick[0].device.open(server, quick[0].code).view == quick[0].view
