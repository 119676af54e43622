"""A lesson does what the teacher said, and its pages say what is so."""

import re

from addends.learning.attempts import Attempt
from addends.store.school import lessons
from tests.devices import play_to_the_end, play_turn
from tests.school import LESSON, Person, fields_of, key_in, words
from tests.web.classroom.steps import SHORT, attention, save_attempts, seated


def test_a_pupil_who_is_taken_out_stays_out_until_brought_back_to_the_same_game(room):
    room.start("Ana", "Ben Cy")
    tablet = room.tablet("Ana")
    table = tablet.place()["go"]
    room.change_seat("Ana", "absent")
    assert "Your teacher will bring you back" in words(
        tablet.do(f"/class/pupils/{room['Ana'].id}/join")
    )
    assert room.tablet("Ana").place()["go"] is None
    assert "Taken out Ana Q. Bring back" in words(room.get("lesson"))
    room.change_seat("Ana", "arrived")
    assert room.tablet("Ana").place()["go"] == table


def test_a_pupil_cannot_undo_the_teacher_s_bot(room):
    room.start("Ana Ben")
    tablet = room.tablet("Ana")
    room.change_seat("Ana", "stand_in")
    tab = tablet.go_to_table()
    tab.refusal("come_back", seat=tab.seats[0])
    assert "Bot is playing" in words(room.get("lesson"))
    room.change_seat("Ana", "come_back")
    assert not tab.settle().room["seats"][tab.seats[0]]["stand_in"]


def test_every_page_is_paused_and_called_back(room):
    room.start("Ana Ben", **SHORT)
    tablet = room.tablet("Ana")
    table = tablet.place()["go"]
    pages = ("/", "/rules/kardkuro", "/replay", "/new/kardkuro", "/kakuro", "/class")
    assert all("/class/follow.js" in tablet.get(page).text for page in pages)
    assert "follow.js" not in Person(room.server).get("/").text
    assert {tablet.place(page)["go"] for page in pages} == {table}
    assert tablet.place("/class/names")["go"] is None, "a friend may be signing in"
    play_to_the_end([tablet.go_to_table(), *seated(room, "Ben")])
    room.control("pause")
    for page in (*pages, table):
        assert (tablet.place(page)["go"], tablet.place(page)["paused"]) == (None, True)


def test_a_puzzle_lesson_calls_its_pupils_back(room):
    tablet = room.tablet("Ana")
    room.start(activity="practice")
    assert tablet.place("/")["go"].startswith("/practice/play")
    assert tablet.place("/kakuro/play")["go"].startswith("/practice/play")


def test_the_teacher_can_part_two_who_share_a_tablet(room):
    room.start("Ana Ben", "Cy Dee")
    tablet = room.tablet("Ana", "Ben")
    assert "move together" in words(room.change_seat("Ana", "swap", other=room["Cy"].id))
    assert 'value="swap"' not in room.get(f"lesson/pupils/{room['Ana'].id}").text
    room.change_seat("Ana", "own_tablet")
    room.change_seat("Ana", "swap", other=room["Cy"].id)
    assert room.seating() == ["Ana Dee", "Ben Cy"]
    assert len(tablet.go_to_table().seats) == 1


def test_the_teacher_is_told_of_two_on_one_tablet_who_cannot_sit_together(room):
    room.do("apart", one=room["Ana"].id, other=room["Cy"].id)
    room.start("Ana Ben", "Cy Dee")
    assert "another tablet" in words(room.tablet("Ana", "Cy").do("/class/sharing"))
    assert attention(room).count("Needs a tablet") == 2


def test_a_pupil_who_arrives_late_is_not_stuck(room):
    room.start("Ana Ben")
    room.get("lesson")
    room.server.skip(300)
    tabs = seated(room, "Ana", "Ben")
    assert "Stuck" not in attention(room)
    play_turn(tabs)


def test_the_overview_shows_a_table_that_was_paused_from_watch(room):
    room.start("Ana Ben", "Cy Dee")
    (tab,) = seated(room, "Cy")
    room.teacher.open(tab.code).do("pause")
    room.tablet("Eli")
    assert "Table 2 is paused" in attention(room)
    room.control("resume", table=2)
    assert "paused" not in attention(room)
    room.control("pause")
    room.teacher.open(tab.code).do("pause", paused=False)
    assert "not at every table" in attention(room)


def test_closing_the_class_leaves_the_seating_on_the_projector(room):
    room.start("Ana Ben")
    room.do("open", open="no")
    assert "Ana Q." in words(room.get("projector"))


def test_sums_are_said_to_be_on_the_projector_only_while_they_are(room):
    room.start()
    save_attempts(room, [("Ana", Attempt("total", (7, 8), 15, False, answer=61))])
    ticked = fields_of(room.control("end"))
    room.do("open", open="yes")
    assert "On the projector now" in words(room.do("lesson/discuss", ticked))
    assert "8 + 7 = ?" in words(room.get("projector"))
    assert "On the projector now" not in words(room.do("lesson/discuss"))
    assert "8 + 7" not in words(room.get("projector"))


def test_cancelling_the_tables_keeps_the_plan_and_who_is_absent(room):
    chosen = LESSON | SHORT | {"goal": "77", "sound": "on", "absent": room["Fay"].id}
    tables = room.do("lesson/tables", chosen)
    assert fields_of(room.teacher.get(str(tables.url))) == fields_of(tables), "as on a reload"
    form = fields_of(tables) | {f"table.{room['Ana'].id}": "0"}
    plan = fields_of(room.do("lesson/tables", form, back="yes"))
    assert sorted(plan.pop("absent")) == sorted(str(room[given].id) for given in ("Ana", "Fay"))
    assert all(plan[name] == [str(value)] for name, value in chosen.items() if name != "absent")


def test_saved_lessons_that_differ_read_differently(room):
    changes = ({}, {"goal": 50}, {"sound": "on"}, {"forgiving": ""}, SHORT, dict.fromkeys(SHORT, 3))
    for change in changes:
        page = room.do("lesson/save", {k: v for k, v in (LESSON | change).items() if v})
    assert len(set(re.findall(r'class="muted">(Starter[^<]*)', page.text))) == len(changes)
    page = room.do("lesson/saved/rename", saved=fields_of(page)["saved"][0], name="<Friday>")
    assert "<Friday> Dice Battle X" in words(page)


def test_passes_have_numbers_and_names_and_a_reload_makes_no_other(room):
    saved = fields_of(room.do("lesson/save", LESSON))
    form = {"saved": saved["saved"][0], "day": saved["day"][0]}
    room.do("lesson/saved/pass", form)
    made = room.do("lesson/saved/pass", form, label="Mr Okafor")
    assert made.request.method == "GET"
    assert key_in(room.teacher.get(str(made.url))) == key_in(made)
    listed = words(room.get("lesson/saved"))
    assert (len(set(re.findall(r"Pass \d+", listed))), listed.count("Mr Okafor")) == (2, 1)
    assert re.search(r"Pass \d+", words(made))[0] in listed
    assert "within the next year" in words(room.post("lesson/saved/pass", form, day="9999-12-31"))


def test_no_qr_code_points_at_the_device_that_scans_it(room):
    room.substitute()
    for page in ("lesson/saved/pass", "projector"):
        assert 'class="qr"' not in room.get(page).text
        elsewhere = room.teacher.get(f"{room.path}/{page}", headers={"Host": "classroom.test"})
        assert 'class="qr"' in elsewhere.text


def test_a_substitute_lets_in_a_child_with_no_card_and_learns_no_secret(room):
    substitute, ana = room.substitute(), room["Ana"]
    substitute.do(f"{room.path}/lesson/start", absent=ana.id)
    room.do("open", open="no")
    page = substitute.do(f"{room.path}/lesson/pupils/{ana.id}", do="lost_card")
    spare = " ".join(re.findall(r"class/pictures/(\w+)\.svg", page.text))
    assert room.read(lessons.places_in, room.lesson.id)[ana.id].spare_pictures == spare
    tablet = room.tablet()
    tablet.do("/class/code", code=room.code)
    tablet.do(f"/class/pictures/{ana.id}", pictures=spare)
    assert tablet.go_to_table().seats
    assert room["Ana"].pictures == ana.pictures
    again = tablet.post(f"/class/pictures/{ana.id}", pictures=spare)
    assert again.is_success == (spare == " ".join(ana.pictures))


def test_a_substitute_sees_the_same_pages_whoever_is_kept_apart_and_whatever_help_is_set(room):
    substitute = room.substitute()
    ana, ben, cy = (room[given].id for given in ("Ana", "Ben", "Cy"))

    def settings(*, undo):
        for other in (ben, cy):
            room.do("apart", {"undo": "yes"} if undo else {}, one=ana, other=other)
        room.do(f"pupils/{ana}/support", help="request" if undo else "guided")

    settings(undo=False)
    tables = substitute.do(f"{room.path}/lesson/tables")
    assert "data-apart='[]'" in tables.text
    together = fields_of(tables) | {f"table.{pupil}": 9 for pupil in (ana, ben)}
    assert "own teacher" in words(substitute.post(f"{room.path}/lesson/start", together))

    room.start("Ana Ben", "Cy Dee")
    code = room.live_tables()[0].code
    pages = ("lesson", "projector", *(f"lesson/pupils/{pupil.id}" for pupil in room.pupils))

    def seen():
        shown = [substitute.get(f"{room.path}/{page}").text for page in pages]
        tab = substitute.open(code)
        tab.close()
        return shown, tab.room["seats"], tab.room["you"]

    before = seen()
    assert "kept apart" in words(room.get("lesson"))
    swap = substitute.post(f"{room.path}/lesson/pupils/{ana}", do="swap", other=room["Dee"].id)
    assert (swap.status_code, room.seating()) == (400, ["Ana Ben", "Cy Dee"])
    settings(undo=True)
    assert seen() == before


def test_only_those_who_played_get_the_game(room):
    room.start("Ana Ben", "Cy Dee", **SHORT)
    room.change_seat("Ben", "stand_in")
    tabs = seated(room, "Ana")
    play_to_the_end(tabs)
    room.change_seat("Cy", "swap", other=room["Ana"].id)
    (cy,) = seated(room, "Cy")
    assert (cy.code, cy.room["match"], cy.view["outcome"]) == (tabs[0].code, 2, None)
    room.control("end")
    assert [given for given in ("Ana", "Ben", "Cy", "Dee") if room.results(given)] == ["Ana"]


def test_two_on_one_tablet_each_get_their_own_help_and_record_outside_a_lesson(room):
    room.do(f"pupils/{room['Ana'].id}/support", help="guided")
    room.do(f"pupils/{room['Ben'].id}/support", help="none")
    tablet = room.tablet("Ana", "Ben", "Cy")
    seats = [{"learner": room["Ben"].learner}, {"learner": room["Ana"].learner}, {"name": "Guest"}]
    wanted = {"seats": seats, "preset": "starter", "options": {"turns": 2}}
    code = tablet.http.post("/api/games/dice-battle-x/tables", json=wanted).json()["code"]
    tab = tablet.open(code)
    helps = [own["settings"]["help"] for own in tab.room["you"]["seats"]]
    assert helps == ["none", "guided", "request"]
    assert tablet.place(f"/t/{code}")["go"] is None
    play_to_the_end([tab])
    scores = [[result["score"] for result in room.results(given)] for given in ("Ben", "Ana", "Cy")]
    assert scores == [tab.view["scores"][:1], tab.view["scores"][1:2], []]
    room.start("Ana Ben Cy")
    assert tablet.place(f"/t/{code}")["go"] == f"/t/{room.live_tables()[0].code}"
