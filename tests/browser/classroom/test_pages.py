"""Every classroom page is accessible and fits a phone, and its script does its job."""

import re

import pytest
from playwright.sync_api import expect

from addends.learning.attempts import Attempt
from addends.store.learners import progress
from addends.store.school import lessons
from tests.browser.classroom.steps import as_person, press, refreshed
from tests.browser.helpers import (
    HOST,
    LAPTOP,
    PHONE,
    assert_accessible,
    assert_big_targets,
    assert_no_sideways_scroll,
    snapshot,
    tab_to,
)
from tests.school import LESSON, NAMES, Classroom


@pytest.fixture
def room(server):
    return Classroom(server, [*NAMES, "Maximiliana-Wilhelmina Featherstonehaugh", "ليلى كريمي"])


@pytest.fixture
def teacher(new_device, room, server):
    return as_person(new_device(base_url=server.url, viewport=LAPTOP), room.teacher, "127.0.0.1")


def arrive(page, heading):
    """Enough for a page whose template is looked at elsewhere. Looking is most of the cost."""
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)


def look_at(page, heading, name):
    arrive(page, heading)
    page.wait_for_load_state()
    size = page.viewport_size
    snapshot(page, f"class-{name}", full_page=True)
    assert_accessible(page)
    page.set_viewport_size(PHONE)
    snapshot(page, f"class-{name}-phone", full_page=True)
    assert_no_sideways_scroll(page)
    assert_big_targets(page)
    page.set_viewport_size(size)


def test_accounts(room, new_device, teacher):
    teacher.goto("/teacher/account")
    look_at(teacher, "Teacher", "account")
    press(teacher, "Pair a tablet")
    look_at(teacher, "Pair a tablet", "pairing")

    tablet = new_device()
    tablet.goto("/teacher")
    arrive(tablet, "Teacher sign-in")
    tablet.get_by_role("link", name="I have a code").click()
    look_at(tablet, "Enter your code", "key")
    tablet.goto(f"/teacher/key#{teacher.locator('.staff-key').inner_text()}")
    look_at(tablet, "Your classes", "classes")

    invitation = room.teacher.invite()
    press(teacher, "Sign out")
    look_at(teacher, "Teacher sign-in", "sign-in")
    teacher.goto(f"/teacher/key#{invitation}")
    look_at(teacher, "Make your teacher account", "register")


def test_class_lists_and_pupils(room, teacher):
    room.do("apart", one=room["Ana"].id, other=room["Ben"].id)
    teacher.goto(f"{room.path}/pupils/add")
    arrive(teacher, "Add pupils")
    rows = b"Name,Class\nAna Quill,2A\nGus Wren,2A\nHal Yates,2B\n"
    upload = {"name": "year.csv", "mimeType": "text/csv", "buffer": rows}
    teacher.get_by_label("Or choose a file").set_input_files(upload)
    press(teacher, "Check the list")
    teacher.get_by_label("several classes").select_option("2A")
    expect(teacher.get_by_text("in another class")).to_be_visible()
    look_at(teacher, "Check the list", "preview")
    press(teacher, "Confirm")
    look_at(teacher, "9 pupils", "pupils")

    teacher.get_by_label("Help for Gus Wren").select_option("Guided")
    expect(teacher.get_by_text("Saved", exact=True)).to_be_visible()
    assert room["Gus"].help == "guided"
    teacher.get_by_role("link", name="Gus Wren").click()
    teacher.get_by_text("Show the picture password").click()
    look_at(teacher, "Gus Wren", "pupil")


def test_planning_a_lesson(room, teacher):
    room.do("apart", one=room["Ana"].id, other=room["Ben"].id)
    teacher.goto(f"{room.path}/lesson")
    teacher.get_by_label("Sum practice").check()
    expect(teacher.get_by_text("Who sits together")).to_be_hidden()
    teacher.get_by_label("Constructens").first.check()
    teacher.get_by_label("6", exact=True).check()
    teacher.get_by_label("Dice Battle X").first.check()
    expect(teacher.get_by_label("4", exact=True)).to_be_checked()
    teacher.get_by_label("Fay V.").check()
    expect(teacher.get_by_text("7 of 8 here")).to_be_visible()
    teacher.get_by_text("More settings").click()
    look_at(teacher, "Start a lesson", "plan")

    press(teacher, "See the tables first")
    for name in ("Ana Q.", "Ben R."):
        teacher.get_by_label(f"Table for {name}").select_option("Table 3")
    expect(teacher.locator("[data-place='3']")).to_contain_text("to be kept apart")
    look_at(teacher, "Dice Battle X", "tables")

    room.do("lesson/save", LESSON)
    teacher.goto(f"{room.path}/lesson/saved")
    look_at(teacher, "Saved lessons", "saved")
    press(teacher, "Make the pass")
    arrive(teacher, "Substitute’s pass")

    teacher.goto(f"{room.path}/lesson")
    with teacher.expect_popup() as projector:
        press(teacher, "Teach it on the projector")
    expect(projector.value.locator(".table")).to_contain_text("Our class")
    snapshot(projector.value, "class-teaching")


def test_running_a_lesson(room, server, teacher):
    room.start("Ana Ben Cy", "Dee Eli", "Maximiliana-Wilhelmina")
    ana = room.tablet("Ana").go_to_table()
    ana.do("raise_hand", seat=ana.seats[0])
    teacher.goto(f"{room.path}/lesson")
    asking = teacher.locator("#attention").get_by_role("link", name="Asked for you")
    expect(asking).to_be_visible()
    look_at(teacher, "Dice Battle X", "overview")
    asking.click()
    look_at(teacher, "Ana Q.", "seat")
    teacher.goto(f"{room.path}/projector")
    look_at(teacher, "Scan your card", "projector")

    slips = [Attempt("total", (7, 8), 15, False), Attempt("total", (9, 8, 7, 6), 30, False)]
    with server.services.db.writing() as connection:
        saved = [(room["Ana"].learner, room.lesson.key, "kardkuro", "", 0, slip) for slip in slips]
        progress.save_attempts(connection, saved)
    room.control("end")
    room.do("lesson/discuss", sum=["8 + 7 = ?", "9 + 8 + 7 + 6 = ?"])
    press(refreshed(teacher), "Show one way for 8 + 7")
    expect(teacher.get_by_text("8 + 7 = 15")).to_be_visible()
    look_at(teacher, "Let’s talk about these", "discussion")
    teacher.goto(f"{room.path}/lesson/ended")
    look_at(teacher, "The lesson is over", "ended")


def test_a_pupil_s_way_in(room, page, expected_errors):
    expected_errors.append(r"status of 40[34].*/class/(pictures|card)")
    page.goto("/class/card#lost")
    arrive(page, "does not work")
    page.goto("/class")
    look_at(page, "Come in", "code")
    page.goto(f"/class/code#{room.code}")
    arrive(page, "Wait for your teacher")
    room.do("open", open="yes")
    look_at(refreshed(page), "Tap your name", "names")

    page.get_by_role("link", name="Ana Q.").click()
    first, second, third = room["Ana"].pictures
    for picture in (second, first, third):
        press(page, picture)
    expect(page.get_by_text("Not quite")).to_be_visible()
    look_at(page, "tap your pictures", "pictures")
    for name in (third, "Undo", first, first, second, third):
        tab_to(page, page.get_by_role("button", name=name, exact=True))
        page.keyboard.press("Enter")
    expect(page.get_by_text("Hello, Ana Q.")).to_be_visible()

    page.goto(f"/class/card#{room['Ben'].card}")
    look_at(page, "Who is using this tablet?", "sharing")
    press(page, "We are sharing")
    look_at(page, "My class", "home")
    press(page, "sign out Ana Q.")
    expect(page.get_by_text("Hello, Ana Q.")).to_be_hidden()


def test_a_device_follows_its_pupil_through_lessons(room, page):
    as_person(page, room.tablet("Ana"), HOST).goto("/class")
    room.start(activity="practice")
    expect(refreshed(page)).to_have_url(re.compile("/practice/play"))
    room.control("pause")
    expect(refreshed(page).get_by_text("Eyes on the teacher")).to_be_visible()
    room.control("end")
    room.start("Ana Ben", "Cy Dee")
    # Tables open together, so the order of their opening is not that of their numbers.
    places = room.read(lessons.places_in, room.lesson.id)
    first, second = (places[room[given].id].table_code for given in ("Ana", "Cy"))
    expect(refreshed(page)).to_have_url(re.compile(f"/t/{first}"))
    room.change_seat("Ana", "swap", other=room["Cy"].id)
    expect(refreshed(page)).to_have_url(re.compile(f"/t/{second}"))


def test_the_projector_fits_a_full_class_on_the_wall(server, new_device):
    room = Classroom(server, [f"Child{n} Voss" for n in range(32)])
    room.start(activity="kardkuro", table_size=3)
    wall = as_person(new_device(base_url=server.url, viewport=LAPTOP), room.teacher, "127.0.0.1")
    wall.goto(f"{room.path}/projector")
    expect(wall.locator("#goal")).to_be_in_viewport(ratio=1)
    snapshot(wall, "class-projector-full")
