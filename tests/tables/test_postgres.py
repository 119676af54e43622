"""Several processes on one PostgreSQL, with nothing to send a player to any one of them."""

from itertools import cycle

import pytest

from addends.store.backup import back_up, restore
from addends.store.database import StoreError
from addends.store.folder import DataFolder
from addends.store.opening import open_database
from tests.devices import Device, PollingTab, play_to_the_end, play_turn
from tests.tables.tables import kinds_of_event, plan_for, saved_moves, saved_table, sit_down


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def pair(start_server, url):
    return start_server(database=url), start_server(database=url)


def spread(servers, game, bots=(), **details):
    """One person on each server."""
    devices = [Device() for _ in servers]
    code = servers[0].create(plan_for(game, devices, bots, **details))
    tabs = [device.open(server, code) for device, server in zip(devices, servers, strict=True)]
    for tab in tabs:
        tab.until(lambda tab=tab: all(seat["present"] for seat in tab.room["seats"]))
    return tabs


def test_players_on_two_servers_share_moves_presence_reactions_and_a_rematch(pair):
    ana, ben = spread(pair, "kardkuro", ["medium"], options={"rounds": 1, "hand": 4})
    play_turn([ana, ben])
    assert kinds_of_event(ben.reach(2).update)
    ana.do("react", seat=0, reaction="wow")
    ben.until(lambda: ben.messages[-1]["type"] == "reacted")
    play_to_the_end([ana, ben])
    assert saved_moves(pair[0], ana.code) == saved_moves(pair[1], ana.code)
    ben.do("rematch")
    ana.until(lambda: ana.room["match"] == 2)
    ben.close()
    ana.until(lambda: not ana.room["seats"][1]["present"])


def test_a_race_across_servers_drops_no_roll_and_has_one_winner(pair):
    draws = {"target": ["4"], "die": ["4"] * 8}
    tabs = spread(pair * 4, "rolling-frenzy", draws=draws, moves=["0 start"])
    for move, made in [("roll", 8), ("keep", 8), ("grab", 1)]:
        sent = [(tab, tab.post("play", **tab.move(move))) for tab in tabs]
        assert [tab.answer(command)["type"] for tab, command in sent].count("update") == made
    (scores,) = {tuple(tab.settle().view["scores"]) for tab in tabs}
    assert sum(scores) == 1


def test_plain_http_needs_no_sticky_routing(pair):
    class Roaming(PollingTab):
        servers = cycle(pair * 2 + pair[:1])
        server = property(lambda self: next(self.servers), lambda self, _: None)

    ana = Device()
    code = pair[0].create(plan_for("dice-battle-x", [ana], ["easy"], options={"turns": 2}))
    play_to_the_end([Roaming(ana, None, code).arrived()])


def test_when_a_process_is_killed_another_takes_over_its_bots(start_process, start_server, url):
    doomed, survivor = start_process("--database", url), start_server(database=url)
    ana, ben = Device(), Device()
    code = survivor.create(plan_for("dice-battle-x", [ana, ben], ["easy"], options={"turns": 2}))
    first = ana.open(doomed, code)
    for move in ("roll", "place a1", "done"):
        first.play(move)
    second = ben.open(survivor, code)
    assert second.room["seats"][0]["present"]
    for move in ("roll", "place c4"):
        second.play(move)
    doomed.kill()
    second.play("done")
    second.until(lambda: second.view["waiting"] == [0])
    assert not second.room["seats"][0]["present"]
    play_to_the_end([ana.open(survivor, code), second])


def test_while_the_database_is_down_moves_are_refused_and_afterwards_play_resumes(pair, postgres):
    ana, ben = spread(pair, "dice-battle-x", ["easy"], options={"turns": 2})
    ben.reach(ana.play("roll")["number"])
    postgres.stop()
    try:
        for _ in range(2):
            assert ana.refusal("play", **ana.move("place a1")) == "not_saved"
        assert ana.device.get(pair[0], "/healthz").status_code == 503
    finally:
        postgres.start()
    ben.reach(ana.play("place b2")["number"])
    play_to_the_end([ana, ben])
    assert saved_moves(pair[1], ana.code)[:2] == ["0 roll", "0 place b2"]


def test_a_backup_moves_games_from_sqlite_to_postgres_and_back(start_server, postgres, tmp_path):
    url, file = postgres.new_database(), tmp_path / "backup"
    server = start_server()
    ana, _ = sit_down(server, "constructens")
    ana.play("draw")
    back_up(server.services.db, file)

    folder = DataFolder.prepared(tmp_path / "postgres")
    assert restore(file, folder, url) is None
    later = saved_table(folder.path, plan_for("kardkuro", [ana.device], ["easy"]), url)
    on_postgres = start_server(database=url)
    assert ana.device.open(on_postgres, ana.code).view == ana.view
    with pytest.raises(StoreError, match="in use"):
        restore(file, folder, url)

    with open_database(folder.path, url) as database:
        back_up(database, file)
    restore(file, DataFolder.prepared(tmp_path / "home"))
    at_home = start_server(tmp_path / "home")
    assert ana.device.open(at_home, ana.code).view == ana.view
    assert ana.device.open(at_home, later).room["game"] == "kardkuro"
