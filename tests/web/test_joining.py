from concurrent.futures import ThreadPoolExecutor

from addends.tables.codes import ALPHABET
from addends.tables.limits import Limits, Rate
from addends.tables.model import Plan
from tests.devices import Device, PollingTab
from tests.tables.tables import kinds_of_event, sit_down


def test_codes_have_no_look_alikes_and_are_accepted_however_they_are_typed(server):
    assert not set(ALPHABET) & set("0OQD1IL2Z5S8BGUV")
    ana, _ = sit_down(server)
    code = ana.code
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (code.lower(), f" {code[:2]} {code[2:]} ", "-".join(code), wide):
        assert Device().get(server, f"/t/{typed}").headers["location"] == f"/t/{code}"


def test_forty_devices_at_one_address_all_get_in_despite_slips(start_server):
    server = start_server()
    codes = [server.create(Plan(game="kardkuro", seats=[], start=False)) for _ in range(10)]

    def join(number):
        device, code = Device(), codes[number % 10]
        for slip in (code[:-1], f"{code}A")[: number % 3]:
            assert device.get(server, f"/t/{slip}").status_code == 404
        assert device.get(server, f"/t/{code}").status_code == 200
        tab = device.open(server, code)
        tab.do("sit")
        return code, *tab.seats

    with ThreadPoolExecutor(40) as threads:
        assert len(set(threads.map(join, range(40)))) == 40


def test_sustained_guessing_is_slowed_without_locking_players_out(start_server):
    server = start_server(limits=Limits(wrong_codes=Rate(30, 0.01)))
    ana, _ = sit_down(server)
    statuses = [Device().get(server, "/t/AAAAA").status_code for _ in range(32)]
    assert statuses == [404] * 30 + [429] * 2
    for path in ("/t/{}", "/api/tables/{}/poll", "/api/tables/{}/invite"):
        assert Device().get(server, path.format(ana.code)).status_code == 429
    assert ana.device.open(server, ana.code).seats == [0]
    server.skip(120)
    assert Device().get(server, f"/t/{ana.code}").status_code == 200


def test_one_child_mashing_keys_does_not_slow_the_room(start_server):
    server = start_server()
    ana, _ = sit_down(server)
    masher = Device()
    assert [masher.get(server, "/t/AAAAA").status_code for _ in range(150)][-1] == 429
    assert Device().get(server, f"/t/{ana.code}").status_code == 200


def test_an_unknown_code_is_the_last_word_on_either_transport(server):
    for tab in (Device().open(server, "AAAAA"), Device().poll(server, "AAAAA")):
        assert tab.gone["code"] == "no_table"


def test_a_poll_brings_what_happened_between_polls(server):
    ana, ben = sit_down(server)
    watcher = Device().poll(server, ana.code)
    ana.play("roll")
    ana.play("place a1")
    ben.do("react", seat=1, reaction="nice")
    watcher.reach(ana.number)
    assert kinds_of_event(watcher.update) == ["Rolled", "Placed"]
    ana.play("done")
    watcher.reach(ana.number)
    assert sum(message["type"] == "reacted" for message in watcher.messages) == 1


def test_a_poll_with_a_garbled_cursor_starts_afresh(server):
    ana, _ = sit_down(server)
    for cursor in ("nonsense", "1-2-3-4-5-6", "-1"):
        tab = PollingTab(ana.device, server, ana.code)
        tab.cursor = cursor
        assert tab.arrived().update["snapshot"]


def test_a_device_that_stops_polling_is_soon_away(start_server):
    server = start_server()
    ana, ben = sit_down(server)
    ben.close()
    ana.until(lambda: not ana.room["seats"][1]["present"])
    ben.device.poll(server, ana.code)
    ana.until(lambda: ana.room["seats"][1]["present"])
    server.skip(9)
    ana.until(lambda: not ana.room["seats"][1]["present"])
