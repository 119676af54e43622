"""Pages that were open before the teacher acted."""

import re

from playwright.sync_api import expect

from tests.browser.classroom.steps import as_person, press, refreshed
from tests.browser.helpers import HOST
from tests.devices import play_to_the_end
from tests.school import Classroom


def test_a_pupil_who_is_watching_again_is_paused_and_called_back(server, page):
    room = Classroom(server)
    room.start("Ana Ben", **{"option.dice-battle-x.turns": "2"})
    ana = room.tablet("Ana")
    tabs = [ana.go_to_table(), room.tablet("Ben").go_to_table()]
    play_to_the_end(tabs)
    as_person(page, ana, HOST).goto(f"/replay?table={tabs[0].code}&match=1")
    press(page, "Play by itself")
    room.control("pause")
    expect(refreshed(page).get_by_text("Eyes on the teacher")).to_be_visible()
    expect(page.get_by_label("Play by itself")).to_have_attribute("aria-pressed", "false")
    room.control("resume")
    room.control("again", table=1)
    expect(refreshed(page)).to_have_url(re.compile(f"/t/{tabs[0].code}"))

    room.control("finish")
    play_to_the_end([tab.settle() for tab in tabs])
    expect(page.get_by_role("link", name="Puzzle")).to_be_visible()
    expect(page.get_by_role("button", name="Play again")).to_have_count(0)


def test_the_projector_follows_the_class_code(server, page):
    room = Classroom(server)
    as_person(page, room.teacher, HOST).goto(f"{room.path}/projector")
    room.do("new-code")
    expect(refreshed(page).locator(".big-code")).to_have_text(room.code)
