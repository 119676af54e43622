import pytest

from addends.engine.errors import InvalidSetup
from addends.tables.core.seats import tidy_name
from addends.tables.model import Plan, Seat
from tests.devices import Device, play_to_the_end
from tests.servers import eventually
from tests.tables.tables import names, saved_moves, sit_down


@pytest.fixture
def lobby(server):
    """Ana hosts, and Ben has sat down."""
    host = Device()
    plan = Plan(game="dice-battle-x", host=host.id, seats=[host.seat("Ana")], start=False)
    ana = host.open(server, server.create(plan))
    ben = Device().open(server, ana.code)
    ben.do("sit", name="Ben")
    return ana.settle(), ben


def test_the_host_arranges_people_and_bots_and_starts(lobby):
    ana, ben = lobby
    ben.do("sit", name="ben")
    ana.do("add_bot", level="easy")
    assert ana.refusal("add_bot") == "table_full"
    assert ana.refusal("arrange", order=[0, 0, 1, 2]) == "seats_changed"
    ana.do("arrange", order=[3, 2, 1, 0])
    assert names(ana) == ["Pip", "ben 2", "Ben", "Ana"]
    assert len({seat["avatar"] for seat in ana.room["seats"][1:]}) == 3
    assert "size" in ana.send("configure", preset="quick", options={"size": 9})["message"]
    ana.do("configure", preset="quick", options={"size": 4})
    ana.do("start")
    ben.until(lambda: ben.update)
    assert (ben.seats, ben.view["options"]["size"]) == ([1, 2], 4)
    assert ben.refusal("sit", name="Late") == "already_started"


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("start", {}),
        ("add_bot", {}),
        ("arrange", {"order": [1, 0]}),
        ("configure", {"preset": "quick"}),
        ("remove", {"seat": 0}),
        ("edit", {"seat": 0, "name": "Silly"}),
        ("pass_hosting", {"seat": 1}),
        ("admit", {"ticket": "x"}),
        ("pause", {}),
        ("finish", {}),
        ("close", {}),
    ],
)
def test_a_guest_cannot_do_the_hosts_part(lobby, command, fields):
    assert lobby[1].refusal(command, **fields) in ("host_only", "not_your_seat")


def test_the_servers_own_commands_cannot_be_sent_by_a_browser(lobby):
    assert lobby[0].refusal("reseat", seats=[{"name": "X"}]) == "malformed"
    assert lobby[0].refusal("forget", learners=["1"]) == "malformed"


def test_a_game_needs_enough_players(server, lobby):
    ana, ben = lobby
    ben.do("remove", seat=1)
    assert ana.refusal("start") == "too_few_players"
    with pytest.raises(InvalidSetup, match="2 to 4 players"):
        server.create(Plan(game="dice-battle-x", seats=[Seat(bot="easy")]))


def test_a_removed_player_stays_out_until_readmitted(lobby):
    ana, ben = lobby
    ben.do("edit", seat=1, avatar=7, settings={"help": "guided"})
    before = ben.room
    ana.do("remove", seat=1)
    assert ben.refusal("sit", name="Ben again") == "removed"
    assert (ben.room["you"]["removed"], ben.room["removed"]) == (True, [])
    ana.do("admit", ticket=ana.room["removed"][0]["ticket"])
    assert ben.settle().room == before


def test_in_mid_game_a_bot_plays_for_someone_removed_until_they_are_readmitted(server):
    ana, ben = sit_down(server)
    ana.do("remove", seat=1)
    seen = ben.settle().number
    for move in ("roll", "place a1", "done"):
        ana.play(move)
    ana.until(lambda: ana.view["turns"] == 2)
    assert ben.settle().number == seen
    ana.do("admit", ticket=ana.room["removed"][0]["ticket"])
    ben.until(lambda: ben.view["turns"] == 2)
    assert (ben.seats, names(ben)) == ([1], ["Ana", "Ben"])


def test_a_latecomer_watches_and_then_takes_a_bots_seat(server):
    (ana,) = sit_down(server, "kardkuro", 1, ["easy"])
    late = Device().open(server, ana.code)
    assert (late.view["hand"], ana.settle().room["watchers"]) == ([], 1)
    late.do("sit", name="Cy", seat=1)
    assert (len(late.view["hand"]), late.update["snapshot"]) == (12, True)
    assert names(ana.settle()) == ["Ana", "Cy"]


def test_a_wiped_browser_retakes_its_seat_once_the_host_agrees(server):
    ana, ben = sit_down(server, "kardkuro")
    wiped, impostor = Device().open(server, ana.code), Device().open(server, ana.code)
    for tab in (wiped, impostor):
        tab.do("sit", seat=1)
        assert (tab.room["you"]["asking"], tab.view["hand"], tab.room["requests"]) == (1, [], [])
    right, wrong = ana.settle().room["requests"]
    ana.do("admit", ticket=wrong["ticket"], allow=False)
    ana.do("admit", ticket=right["ticket"])
    assert wiped.settle().view["hand"] == ben.view["hand"]
    assert (ben.settle().seats, impostor.settle().seats) == ([], [])
    assert impostor.room["you"]["asking"] is None


def test_a_lone_player_with_a_wiped_browser_needs_nobody_to_let_them_back(start_server):
    server = start_server()
    (ana,) = sit_down(server, people=1, bots=["easy"])
    wiped = Device().open(server, ana.code)
    wiped.do("sit", seat=0)
    ana.close()
    wiped.until(lambda: not wiped.room["seats"][0]["present"])
    assert wiped.seats == []
    server.skip(21)
    wiped.until(lambda: wiped.seats == [0])
    assert wiped.room["you"]["host"]


def test_a_bot_keeps_the_seat_of_someone_who_has_left_until_they_return(server):
    ana, ben, cy = sit_down(server, people=3)
    assert ben.refusal("stand_in", seat=0) == "still_here"
    ana.close()
    ben.until(lambda: ben.room["seats"][0]["replaceable"])
    assert Device().open(server, ana.code).refusal("stand_in", seat=0) == "players_only"
    ben.do("stand_in", seat=0)
    cy.until(lambda: cy.view["waiting"] == [1])
    back = ana.device.open(server, ana.code)
    back.until(lambda: back.room["seats"][0]["stand_in"] is None)
    assert back.seats == [0]


def test_hosting_passes_on_when_the_host_has_gone_but_not_for_a_reload(start_server):
    server = start_server()
    ana, ben = sit_down(server)
    ana.close()
    ben.until(lambda: not ben.room["seats"][0]["present"])
    server.skip(5)
    assert not ben.settle().room["you"]["host"]
    server.skip(20)
    ben.until(lambda: ben.room["you"]["host"])


def test_a_host_who_walks_away_from_an_open_tab_does_not_hang_the_table(start_server):
    server = start_server()
    ana, ben = sit_down(server)
    server.skip(61)
    ben.until(lambda: ben.room["seats"][0]["replaceable"])
    ben.do("stand_in", seat=0)
    server.skip(1)
    ben.until(lambda: ben.view["waiting"] == [1] and ben.room["you"]["host"])
    assert ana.settle().refusal("play", **ana.move("roll")) == "on_break"
    ana.do("come_back", seat=0)
    play_to_the_end([ana, ben])


def test_bots_wait_while_nobody_is_looking(server):
    (ana,) = sit_down(server, people=1, bots=["easy"])
    ana.do("pause")
    ana.do("stand_in", seat=0)
    ana.close()
    eventually(lambda: not server.call(server.tables.overview, ana.code).present[0])
    ana.device.request(
        server, "POST", f"/api/tables/{ana.code}/send", json={"type": "pause", "paused": False}
    )
    assert not server.call(server.tables.overview, ana.code).setup.paused
    assert saved_moves(server, ana.code) == []
    back = ana.device.open(server, ana.code)
    back.until(lambda: back.view["outcome"])


def test_a_players_settings_are_their_own(server):
    ana, ben = sit_down(server)
    guided = {"help": "guided"}
    assert ana.refusal("edit", seat=1, settings=guided) == "not_your_seat"
    ben.do("edit", seat=1, settings=guided)
    assert ben.update["sights"][0]["learn"]["support"]["help"] == "guided"
    assert "guided" not in str(ana.settle().messages)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Zoë \n O'Neil ", "Zoë O'Neil"),
        ("Zoe\u0308", "Zoë"),
        ("A\x00\u202eB", "AB"),
        ("<b>李</b>", "<b>李</b>"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("x" * 500, "x" * 24),
    ],
)
def test_names_are_one_short_line(typed, kept):
    assert tidy_name(typed) == kept
