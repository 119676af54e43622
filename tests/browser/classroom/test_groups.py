from playwright.sync_api import expect

from addends.classroom.lessons.rota import Rota
from tests.browser.classroom.steps import as_person, press, refreshed
from tests.browser.helpers import HOST, assert_accessible
from tests.school import Classroom


def test_pupils_are_moved_by_dragging_or_by_keyboard_and_a_mistake_loses_nothing(
    server, page, expected_errors
):
    expected_errors.append("400.*/lesson/start")
    room = Classroom(server)
    as_person(page, room.teacher, HOST).goto(f"{room.path}/lesson/groups?count=3")
    kites, boats, houses = (page.locator(f"[data-place={e}]") for e in ("kite", "boat", "house"))
    dragged, keyed = (int(li.get_attribute("data-pupil")) for li in kites.locator("li").all())
    page.locator(f"[data-pupil='{dragged}'] [data-handle]").drag_to(houses.locator(".reason"))
    page.locator(f"[data-pupil='{keyed}'] select").press("ArrowDown")
    expect(boats.locator(f"[data-pupil='{keyed}'] select")).to_be_focused()
    expect(kites.locator(".reason")).to_be_hidden()
    assert_accessible(page)

    boats.get_by_role("textbox").fill("Kites")
    press(page, "Start the lesson")
    expect(boats).to_contain_text("Another group has this name")
    boats.get_by_role("textbox").fill("Otters")
    press(page, "Start the lesson")
    expect(page.get_by_role("heading", name="Otters")).to_be_visible()
    assert [Rota.of(room.lesson).group_of(pupil) for pupil in (keyed, dragged)] == [1, 2]


def test_when_the_groups_move_on_a_tablet_waits_to_hear_whose_it_is(server, page):
    room = Classroom(server)
    room.do("lesson/start", room.groups(("Ana Ben Cy", {"activity": "sums"}), ("Dee Eli Fay", {})))
    as_person(page, room.tablet("Ana"), HOST).goto("/sums")
    expect(page.get_by_role("button", name="Teacher")).to_be_visible()
    room.control("rotate", turn=0)
    expect(refreshed(page).get_by_role("link", name="Who is next?")).to_be_visible()
    expect(page.get_by_role("button", name="Teacher")).to_be_visible()
    assert page.url.endswith("/class#whose")
    press(page, "Dice Battle X")
    page.wait_for_url("**/t/*")
