import sys

import psutil
import pytest

from tests.devices import Device
from tests.fuzz.mangling import EFFORT
from tests.tables.crashes import Load
from tests.tables.tables import plan_for, saved_table


def test_kills_under_load_lose_no_move_that_anyone_saw(start_process, tmp_path):
    load, ana = Load(tmp_path / "data", tables=8), Device()
    race = plan_for("rolling-frenzy", [ana, ana], options={"seconds": 600}, moves=["0 start"])
    duel = plan_for("dice-battle-x", [ana], ["easy"], moves=["0 roll", "0 place a1"])
    race, duel = saved_table(load.data, race), saved_table(load.data, duel)
    server = start_process()
    shown = []
    for kill in range(2 * EFFORT):
        shown.append(ana.open(server, race).play("roll")["countdown"]["seconds"])
        load.kill_in_mid_play(server, after_moves=60 + 7 * kill)
        assert load.losses() == []
        server.start()
    countdown = ana.open(server, race).update["countdown"]
    # The clock resumes from when the last move was saved, a moment before that move was shown.
    assert countdown["running"] and shown[-1] - 30 < countdown["seconds"] < shown[-2] < 600
    tab = ana.open(server, duel)
    tab.reach(tab.play("done")["number"] + 1)
    assert tab.view["can"] == [], "the bot is in mid-turn"


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file sizes")
def test_on_a_full_disk_a_move_is_refused_and_not_shown_and_play_resumes(start_process, tmp_path):
    devices = [Device(), Device()]
    code = saved_table(tmp_path / "data", plan_for("dice-battle-x", devices))
    server = start_process()
    ana, ben = (device.open(server, code) for device in devices)
    ana.play("roll")
    before = ben.settle().update
    process = psutil.Process(server.process.pid)
    room = process.rlimit(psutil.RLIMIT_FSIZE)

    process.rlimit(psutil.RLIMIT_FSIZE, (4096, room[1]))
    for _ in range(2):
        refusal = ana.send("play", **ana.move("place a1"))
        assert (refusal["code"], "could not be saved" in refusal["message"]) == ("not_saved", True)
    assert ben.settle().update == before
    assert devices[1].open(server, code).view == before["sights"][0]["view"]

    process.rlimit(psutil.RLIMIT_FSIZE, room)
    ben.reach(ana.play("place b2")["number"])
    assert server.output.count("Moves are being refused") == 1
    assert not any(secret in server.output for secret in ("Ana", code, devices[0].token))
