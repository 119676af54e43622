from addends.classroom.accounts.teachers import HOUR
from addends.store.school import classes
from tests.school import Classroom, Person, words


def at_the_names(room):
    tablet = Person(room.server, remote=True)
    tablet.do("/class/code", code=f" {room.code.lower()} ")
    return tablet


def guess(tablet, pupil, *, right=True):
    pictures = pupil.pictures if right else pupil.pictures[::-1]
    return tablet.post(f"/class/pictures/{pupil.id}", pictures=" ".join(pictures))


def greeted(tablet):
    page = words(tablet.get("/class"))
    return [part.split()[0] for part in page.split("Hello, ")[1:]]


def test_names_are_listed_only_while_the_class_is_open_and_never_in_full(room, school):
    tablet = at_the_names(room)
    assert "Ana" not in tablet.get("/class").text
    assert "Ana" not in guess(tablet, room["Ana"]).text
    room.do("open", open="yes")
    page = words(tablet.get("/class"))
    assert "Ana Q." in page
    assert "Quill" not in page
    assert "Ana" not in Person(school).get(f"/class/pictures/{room['Ana'].id}").text
    school.skip(2 * HOUR)
    assert "not open yet" in words(tablet.get("/class"))

    room.start()
    assert "Ana Q." in words(tablet.get("/class"))
    room.control("end")
    assert "Ana" not in tablet.get("/class").text


def test_guesses_are_slowed_for_the_pupil_and_not_for_the_room(room, school):
    room.do("open", open="yes")
    tablet, ana = at_the_names(room), room["Ana"]
    assert [guess(tablet, ana, right=False).status_code for _ in range(3)] == [403] * 3
    assert guess(at_the_names(room), ana).status_code == 429
    guess(tablet, room["Ben"])
    assert greeted(tablet) == ["Ben"]

    for wait in (5, 10, 20, 40):
        school.skip(wait)
        assert guess(tablet, ana, right=False).status_code == 403
    school.skip(40)
    assert guess(tablet, ana).status_code == 429
    assert "Wrong pictures" in words(room.get("pupils"))
    room.do(f"pupils/{ana.id}/forgive")
    assert guess(tablet, ana).is_success


def test_a_card_works_while_the_class_is_closed_or_the_pictures_are_slowed(room):
    room.do("open", open="yes")
    guesser = at_the_names(room)
    for _ in range(3):
        guess(guesser, room["Ana"], right=False)
    room.do("open", open="no")
    assert greeted(room.tablet("Ana")) == ["Ana"]


def test_a_replaced_card_and_a_changed_code_stop_working(room, school):
    old, tablet, old_code = room["Ana"], room.tablet("Ana"), room.code
    room.do(f"pupils/{old.id}/new-card")
    assert greeted(tablet) == []
    for card in (old.card, "", "\0"):
        assert tablet.post("/class/card", card=card).status_code == 404
    room.do("open", open="yes")
    room.do("new-code")
    assert "Ana" not in tablet.get("/class").text
    assert tablet.post("/class/code", code=old_code).status_code == 400


def test_guessing_class_codes_slows_that_device_alone(room):
    guesser = Person(room.server)
    assert any(guesser.post("/class/code", code="CCCCCC").status_code == 429 for _ in range(60))
    assert guesser.post("/class/code", code=room.code).status_code == 429
    at_the_names(room)


def test_a_tablet_is_shared_or_handed_over_and_forgets_overnight(room, school):
    tablet = room.tablet("Ana")
    assert tablet.scan(room["Ben"]).url.path == "/class/sharing"
    tablet.do("/class/sharing")
    assert greeted(tablet) == ["Ana", "Ben"]
    tablet.scan(room["Cy"])
    tablet.do(f"/class/pupils/{room['Cy'].id}/alone")
    assert greeted(tablet) == ["Cy"]
    assert tablet.post(f"/class/pupils/{room['Ana'].id}/turn", to="garden").status_code == 404

    tablet.scan(Classroom(school, ["Zed Young"])["Zed"])
    assert greeted(tablet) == ["Zed"]
    school.skip(8 * HOUR)
    assert greeted(tablet) == []


def test_signing_in_elsewhere_or_the_teacher_frees_a_tablet(room):
    first, second = room.tablet("Ana"), room.tablet("Ana")
    assert (greeted(first), greeted(second)) == ([], ["Ana"])
    room.do("sign-out-pupils")
    assert greeted(second) == []


def test_the_teacher_is_told_when_the_address_on_the_cards_is_out_of_date(start_server):
    server = start_server()
    room = Classroom(server, ["Ana Quill"])
    assert "cannot join" in words(room.get("lesson"))
    assert room.get("print/cards.pdf").is_success
    printed = room.read(classes.by_id, room.id).cards_address
    page = words(room.do("share"))
    assert f"The address has changed since the cards were printed, from {printed}" in page
    assert f"127.0.0.2:{server.port}/class" in page
    room.get("print/cards.pdf")
    assert "has changed" not in words(room.get("lesson"))
