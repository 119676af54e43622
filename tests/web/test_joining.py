from concurrent.futures import ThreadPoolExecutor

import pytest

from addends.store.school import classes
from addends.tables.codes import ALPHABET
from addends.tables.limits import Limits, Rate
from addends.tables.model import Plan
from tests.devices import Device, PollingTab
from tests.school import Classroom, Person, words
from tests.tables.tables import kinds_of_event, sit_down


def test_codes_have_no_look_alikes_and_are_accepted_however_they_are_typed(server):
    assert not set(ALPHABET) & set("0OQD1IL2Z5S8BGUV")
    ana, _ = sit_down(server)
    code = ana.code
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (code.lower(), f" {code[:2]} {code[2:]} ", "-".join(code), wide):
        assert Device().get(server, f"/t/{typed}").headers["location"] == f"/t/{code}"


def join(server, typed):
    return Device().get(server, "/join", params={"code": typed})


def test_a_code_gets_in_from_a_link_or_a_message(server):
    code = sit_down(server)[0].code
    for typed in (
        f"http://192.168.1.7:8000/t/{code}",
        f"HTTP://SCHOOL.EXAMPLE/T/{code}/#watch",
        f"Come and play at school.example/t/{code.lower()}!",
        f"http://school.example/join?code={code}",
        f"The code is {code}.",
        f"\u200b“{code}”",
    ):
        assert join(server, typed).headers["location"] == f"/t/{code}", typed
    for path in ("/class/card#a-secret_1", f"/replay?table={code}&match=2"):
        assert join(server, f"https://school.example{path}").headers["location"] == path


def test_a_class_code_typed_as_a_table_code_leads_to_the_class(server):
    room = Classroom(server, names=["Ana Quill"])
    code = room.read(classes.by_id, room.id).code
    for typed in (f"{code[:3]} {code[3:]}".lower(), f"http://school.example/class#{code}"):
        assert join(server, typed).headers["location"] == f"/class/code#{code}"


def test_the_box_for_a_class_code_takes_links_and_a_tables_code_too(server):
    room, table = Classroom(server, names=["Ana Quill"]), sit_down(server)[0].code
    for typed, path in {
        f"http://school.example/class/code#{room.code}": "/class/names",
        table.lower(): f"/t/{table}",
        f"Come and play at http://school.example/t/{table}": f"/t/{table}",
        "http://school.example/class/card#a-secret_1": "/class/card#a-secret_1",
    }.items():
        assert Person(server).post("/class/code", code=typed).history[0].headers["location"] == path
    for slip in (room.code[:4], room.code[:5], "CCCCCC"):
        assert "not a class code" in words(Person(server).post("/class/code", code=slip))


def test_both_boxes_share_one_limit_on_wrong_codes(start_server):
    server = start_server(limits=Limits(wrong_codes=Rate(2, 0.01)))
    assert join(server, "CCCCC").status_code == 400
    guesses = [Person(server).post("/class/code", code="CCCCCC") for _ in range(2)]
    assert [guess.status_code for guess in guesses] == [400, 429]
    assert join(server, "CCCCC").status_code == 429


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("{code}C", "one letter shorter"),
        ("{code}CH", "You typed 7"),
        ("CHJ", "You typed 3"),
        (" ", "You typed 0"),
        ("CHOJ0", "No code has 0 or O in it"),
        ("CCCCC", "no table with that code"),
        ("https://elsewhere.example/", "no code in it"),
        ("{code}", "That game has ended"),
    ],
)
def test_whatever_leads_nowhere_is_told_why_and_kept(server, typed, reason):
    ana, _ = sit_down(server)
    ana.do("close")
    page = join(server, typed := typed.format(code=ana.code))
    assert page.status_code == 400
    assert reason in page.text
    assert f'data-typed=\'[["code", "{typed}"]]\'' in page.text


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
