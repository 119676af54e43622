"""Outside a lesson, a pupil who is signed in still plays as themselves."""

from playwright.sync_api import expect

from addends.store.school import pupils
from tests.browser.around.steps import code_of, open_table, press, seat_card, truth
from tests.devices import Device
from tests.school import Classroom


def sign_in(server, page, *children):
    now, device = server.services.now(), Device.of_page(page)
    with server.services.db.writing() as connection:
        for order, child in enumerate(children):
            pupils.change(connection, child.id, help="guided")
            pupils.sign_in(connection, child.id, device.id, now + order / 100, now + 600)
    return device


def test_a_pupils_own_game_is_theirs_and_leaves_the_tablet_with_them(server, page):
    room = Classroom(server, names=["Ana Quill", "Ben Rudd"])
    device = sign_in(server, page, room["Ana"])
    page.goto("/new/dice-battle-x")
    page.get_by_role("radio", name="Share this device").check()
    expect(page.locator(".player-words strong").first).to_have_text("Ana Q.")
    expect(page.get_by_role("button", name="Change")).to_have_count(1)
    page.get_by_role("radio", name="Play a bot").check()
    press(page, "Play")
    (own,) = truth(page, "room")["you"]["seats"]
    assert (own["pupil"], own["settings"]["help"]) == (True, "guided")

    assert code_of(page) in device.get(server, "/").text
    with server.services.db.writing() as connection:
        pupils.sign_out(connection, [room["Ana"].id])
    assert code_of(page) not in device.get(server, "/").text
    seats = [{"learner": room["Ben"].learner}, {"bot": "easy"}]
    refused = device.request(server, "POST", "/api/games/kardkuro/tables", json={"seats": seats})
    assert "signed in or out" in refused.json()["detail"]


def test_pupils_who_share_a_tablet_sit_down_by_name(server, new_device):
    room = Classroom(server, names=["Ana Quill", "Ben Rudd"])
    host, tablet = new_device(), new_device()
    code = open_table(host, "kardkuro", [{"name": "Cy"}], invite=True)
    sign_in(server, tablet, room["Ana"], room["Ben"])
    tablet.goto(f"/t/{code}")
    press(tablet, "Sit down as Ana Q.")
    expect(tablet.get_by_label("Name")).to_be_hidden()
    press(tablet, "Sit down as Ben R.")
    expect(host.locator(".seat-card strong")).to_have_text(["Cy", "Ana Q.", "Ben R."])
    seat_card(tablet, "Ben R.").click()
    expect(tablet.get_by_role("dialog").locator(".seat-actions .button")).to_have_text(
        ["Leave the table"]
    )
