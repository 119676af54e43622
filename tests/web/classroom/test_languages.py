import re

import pytest

from tests.school import Person, words

SPANISH_BROWSER = {"Accept-Language": "es-MX,es;q=0.9,en;q=0.8"}


def read_by(person, path="/"):
    return re.search(r'<html lang="(\w+)', person.get(path).text)[1]


def test_pages_follow_the_browser_until_someone_chooses(school):
    parent = Person(school, headers=SPANISH_BROWSER)
    assert read_by(parent) == read_by(parent, "/nowhere") == "es"
    back = parent.do("/language", language="en", page="/kakuro?size=4")
    assert back.url.raw_path == b"/kakuro?size=4"
    assert read_by(parent) == "en"
    assert "Español" in words(back)


@pytest.mark.parametrize("page", ["//elsewhere.test", "/\\elsewhere.test", "http://x", "/\n"])
def test_the_switch_leads_only_to_this_site(school, page):
    assert Person(school).do("/language", language="es", page=page).url.path == "/"


def test_a_language_that_is_not_there_is_refused(room):
    assert room.post("language", language="xx").status_code == 400
    assert "does not have that language" in words(
        Person(room.server).post("/language", language="x")
    )


def test_a_pupil_reads_their_own_language_or_else_their_classs(room):
    first, second = room.pupils[:2]
    tablets = [room.tablet(pupil.given) for pupil in (first, second)]
    room.do("language", language="es")
    room.do(f"pupils/{second.id}/language", language="en")
    assert [read_by(tablet, "/class") for tablet in tablets] == ["es", "en"]
    assert read_by(room.teacher, room.path) == "en"
    room.do("language", language="")
    assert read_by(tablets[0], "/class") == "en"


def test_a_pupils_choice_goes_with_them_and_is_not_left_on_the_tablet(room):
    first, second = room.pupils[:2]
    tablet = room.tablet(first.given)
    tablet.do("/language", language="es")
    assert read_by(room.tablet(first.given), "/class") == "es"
    tablet.scan(second)
    assert read_by(tablet, "/class") == "en"


def test_a_teacher_has_the_switch(room):
    assert "Español" in words(room.teacher.get(room.path))
    room.teacher.do("/language", language="es")
    assert read_by(room.teacher, room.path) == "es"


def test_what_goes_home_is_in_the_familys_language_or_the_nearest(room):
    first, second, _third = room.pupils[:3]
    room.do(f"pupils/{first.id}/language", language="en", family_language="es")
    room.do(f"pupils/{second.id}/language", language="en")
    assert [pupil.home_language for pupil in room.pupils[:3]] == ["es", "en", "en"]
    room.do("language", language="es")
    assert [pupil.home_language for pupil in room.pupils[:3]] == ["es", "en", "es"]


def test_a_page_loads_its_own_languages_messages_and_no_other(school):
    reader = Person(school, headers=SPANISH_BROWSER)
    (script,) = re.findall(r'"(/static/\w+/messages/[^"]+)"', reader.get("/").text)
    assert '"code":"es"' in reader.get(script).text
    assert "/messages/" not in Person(school).get("/").text
