from addends.tables.limits import DAY, Limits
from addends.tables.model import Plan
from tests.devices import Device
from tests.servers import eventually
from tests.tables.tables import sit_down


def test_an_idle_table_leaves_memory_and_a_tab_that_slept_finds_it_unchanged(start_server):
    server = start_server()
    (ana,) = sit_down(server, "constructens", 1, ["easy"])
    watched = sit_down(server)
    ana.play("draw")
    ana.close()
    eventually(lambda: not server.call(server.tables.overview, ana.code).present[0])
    server.skip(600)
    eventually(lambda: len(server.tables) == 1)
    back = ana.device.open(server, ana.code)
    assert (back.seats, back.view, back.number) == ([0], ana.view, ana.number)
    watched[0].play("roll")


def test_abandoned_tables_expire_and_a_backup_is_made_each_day(start_server):
    server = start_server()
    lobby = server.create(Plan(game="kardkuro", seats=[], start=False))
    old, _ = sit_down(server)
    played, _ = sit_down(server)

    server.skip(2 * DAY)
    eventually(lambda: not server.call(server.tables.find, lobby))
    eventually(lambda: list(server.data.glob("backups/*-daily.sqlite3")))
    played.play("roll")
    server.skip(29 * DAY)
    server.call(server.tables.expire)

    assert old.until(lambda: old.gone)["code"] == "no_table"
    assert Device().get(server, f"/t/{old.code}").status_code == 404
    played.play("place a1")


def test_watchers_and_tabs_are_limited_but_a_player_always_gets_in(start_server):
    server = start_server(limits=Limits(watchers=1, tabs=2))
    ana, _ = sit_down(server)
    watchers = [Device().open(server, ana.code) for _ in range(2)]
    assert [tab.gone and tab.gone["code"] for tab in watchers] == [None, "crowded"]
    tabs = [ana.device.open(server, ana.code) for _ in range(2)]
    assert ana.until(lambda: ana.gone)["code"] == "other_tab"
    tabs[0].play("roll")


def test_a_game_cannot_grow_without_end(start_server):
    ana, _ = sit_down(start_server(limits=Limits(steps=3)), "rolling-frenzy")
    for move in ("start", "roll", "roll"):
        ana.play(move)
    assert ana.refusal("play", **ana.move("roll")) == "too_long"
