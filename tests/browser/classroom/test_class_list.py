"""The preview of a class list, and the class's forms, as a teacher uses them."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom.steps import press
from tests.browser.helpers import (
    PHONE,
    assert_accessible,
    assert_big_targets,
    assert_no_sideways_scroll,
    snapshot,
)
from tests.school import Classroom

LONG = "Maximiliana Featherstonehaugh" + "cholmondeley" * 5
LIST = f"""Enw;Cyfenw;Dosbarth
Quill;Ana;2A
Wren;Gus;2A
Cole;Helen;2A
Pena;José;2A
{LONG.split()[1]};Maximiliana;2A
Yates;Hal;2B
"""


@pytest.fixture
def room(server):
    return Classroom(server, ["Ana Quill", "Ben Rudd"])


@pytest.fixture
def teacher(new_device, room, server):
    page = new_device(base_url=server.url, viewport=PHONE)
    cookies = room.teacher.cookies.items()
    page.context.add_cookies([{"name": n, "value": v, "url": server.url} for n, v in cookies])
    return page


def test_answers_change_the_names_at_once_and_keep_earlier_corrections(room, teacher):
    teacher.goto(f"{room.path}/pupils/add")
    upload = {"name": "year.csv", "mimeType": "text/csv", "buffer": LIST.encode("cp1252")}
    teacher.get_by_label("Or choose a file").set_input_files(upload)
    held = []
    teacher.route("**/preview.js", lambda script: held.append(script))
    with teacher.expect_request("**/preview.js"):
        teacher.get_by_role("button", name="Check the list").click(no_wait_after=True)
    # As on a slow link, the first corrections come before the page's script does.
    teacher.get_by_label("Name in row 5").fill("José Peña")
    teacher.get_by_label("Cole Helen is a pupil").uncheck()
    held[0].continue_()
    teacher.get_by_label("The family name comes first").check()
    expect(teacher.get_by_label("Name in row 3")).to_have_value("Gus Wren")
    teacher.get_by_label("What is column 3?").select_option("Class")
    teacher.get_by_label("several classes").select_option("2A")
    expect(teacher.get_by_text("In another class")).to_be_visible()
    expect(teacher.get_by_label("Helen Cole is a pupil")).not_to_be_checked()
    teacher.get_by_label("Archive Ben Rudd").check()
    expect(teacher.get_by_text("1 to archive")).to_be_visible()
    snapshot(teacher, "class-preview-phone", full_page=True)
    assert_accessible(teacher)
    assert_big_targets(teacher)
    assert_no_sideways_scroll(teacher)
    press(teacher, "Confirm")
    expect(teacher.get_by_role("button", name="Bring back: Ben Rudd")).to_be_visible()
    assert [pupil.name for pupil in room.pupils] == ["Ana Quill", "Gus Wren", "José Peña", LONG]
    assert_no_sideways_scroll(teacher)


def test_a_class_name_in_use_is_pointed_out_and_the_paste_is_kept(teacher, expected_errors):
    expected_errors.append("400")
    teacher.goto("/teacher")
    teacher.get_by_text("Add a class").click()
    teacher.get_by_label("Class name").fill("Room 12")
    teacher.get_by_label("Paste the names").fill("Cy Stowe\nDee Thorn")
    press(teacher, "Check the list")
    expect(teacher.get_by_label("Class name")).to_have_accessible_description(
        "You already have a class called Room 12. Choose another name."
    )
    expect(teacher.get_by_label("Paste the names")).to_have_value("Cy Stowe\nDee Thorn")
