"""A lesson of several groups, as a teacher, a substitute and their pupils meet it."""

import re

import pytest

from addends.classroom.lessons.saved import groups_of
from addends.classroom.lessons.snapshot import RESULT_SECONDS
from addends.classroom.rosters.roster import MAX_PUPILS
from addends.learning.attempts import Attempt
from addends.store.school import classes, lessons
from tests.devices import play_to_the_end
from tests.school import Classroom, fields_of, words
from tests.web.classroom.steps import SHORT, save_attempts, seated

CENTRES = (
    ("Ana Ben", SHORT),
    ("Cy Dee", {"activity": "sums"}),
    ("Eli Fay", {"activity": "teacher"}),
)


def test_tablets_stay_at_their_centres_while_the_groups_rotate(room):
    with room.server.services.db.writing() as connection:
        classes.change(connection, room.id, my_sums=False)
    room.do("lesson/start", room.groups(*CENTRES))
    at_game, at_sums = room.tablet("Ana", "Ben"), room.tablet("Cy")
    assert at_sums.place()["go"] == "/sums"
    assert at_sums.get("/sums").is_success, "the lesson's choice stands"
    assert f"small-group?pupil={room['Eli'].id}&" in room.get("lesson").text
    assert words(room.get("lesson")).count("Not signed in") == 1, "the teacher's table needs none"

    tab = at_game.go_to_table()
    assert "when table 1 has finished" in words(room.control("rotate", turn=0))
    play_to_the_end([tab])
    assert at_game.place(f"/t/{tab.code}")["go"] is None, "the result is seen first"
    room.server.skip(RESULT_SECONDS)
    at_game.place(f"/t/{tab.code}")
    assert (room.lesson.turn, room.seating()) == (1, ["Eli Fay"])
    assert [result["finished"] for result in room.results("Ana")] == [True]
    assert "With the teacher" in words(at_sums.get("/class"))

    assert at_game.scan(room["Eli"]).url.path == "/class", "and is not asked about sharing"
    assert at_game.go_to_table().room["seats"]
    assert "Ana" not in words(at_game.get("/class"))
    wall = words(room.get("projector"))
    assert re.search("Kites ?My sums Ana Q. ?Ben R. Boats ?With the teacher", wall), wall


def test_a_centre_s_tables_are_numbered_in_a_run_and_stay_there(room):
    pairs = {"table_size": 2}
    form = room.groups(("Ana Ben Cy Dee", pairs), ("Eli Fay", pairs | {"activity": "kardkuro"}))
    room.do("lesson/start", form)

    def numbers():
        places = room.read(lessons.places_in, room.lesson.id)
        return [places[pupil.id].table_number for pupil in room.pupils]

    assert (sorted(numbers()[:4]), numbers()[4:]) == ([1, 1, 2, 2], [3, 3])
    room.control("rotate", turn=0)
    assert (sorted(numbers()[:4]), numbers()[4:]) == ([3, 3, 4, 4], [1, 1])


def test_a_latecomer_who_shares_a_table_s_tablet_plays_at_that_table(room):
    form = room.groups(("Ana Ben Cy", {"table_size": 3}), ("Dee Eli Fay", {"table_size": 3}))
    room.do("lesson/start", form, absent=[room["Cy"].id])
    tablet = room.tablet("Ana", "Ben", "Cy")
    tablet.do("/class/sharing")
    assert re.search("1 ?Ana Q. ?Ben R. ?Cy S. Boats", words(room.get("projector")))
    assert room.seating() == ["Ana Ben Cy", "Dee Eli Fay"]
    assert len(tablet.go_to_table().seats) == 3


def test_the_number_of_tablets_is_remembered_until_it_is_cleared(room):
    def proposal(query=""):
        fields = fields_of(room.get(f"lesson/groups{query}"))
        return fields["tablets"], fields["group.kite.activity"], "group.kite.real_cards" in fields

    with_one = proposal("?tablets=1")
    assert proposal() == with_one
    assert proposal("?tablets=") == proposal() != with_one


def test_many_who_are_disconnected_do_not_bury_the_overview(room):
    room.start()
    for pupil in room.pupils:
        room.tablet(pupil.given)
    overview = words(room.get("lesson"))
    assert "6 pupils are disconnected" in overview
    assert overview.count("Disconnected") == 6, "once each, at their tables"


def test_each_centre_with_real_cards_keeps_its_own_game_s_score(room):
    cards = {"real_cards": "on", "preset": "fitted"}
    form = room.groups(("Ana Ben", cards), ("Cy Dee", cards | {"activity": "constructens"}))
    room.do("lesson/start", form, absent=[room["Eli"].id, room["Fay"].id])
    tablet, page = room.tablet("Ana"), f"/score/lesson/{room.lesson.id}"
    assert "Dice Battle X scores" in words(tablet.get(page))
    room.control("rotate", turn=0)
    assert "Constructens scores" in words(tablet.get(page))
    assert words(room.get("print")).count("The kit for this lesson") == 2


def test_the_proposal_starts_as_it_stands_and_fits_each_table(room):
    room.start()
    wrong = [Attempt("total", (n, 5), n + 5, False, answer=n + 4) for n in (7, 8, 9) * 5]
    save_attempts(room, [(given, each) for given in ("Ana", "Dee", "Fay") for each in wrong])
    room.control("end")
    assert f'href="{room.path}/lesson/groups"' in room.get("report").text
    page = room.get("lesson/groups")
    assert "Making ten, as in 8 + 5: 3 pupils need practice." in words(page)
    room.do("lesson/start", fields_of(page), back="no")
    assert room.seating() == ["Ana Dee Fay", "Ben Cy Eli"]
    assert all(table.setup.fit for table in room.live_tables())


def test_the_largest_class_starts_in_eight_groups_with_nearly_everyone_absent(server):
    room = Classroom(server, [f"Pupil{number} Quill" for number in range(MAX_PUPILS)])
    form = room.groups(*[("", {})] * 8)
    form |= {f"in.{pupil.id}": form["groups"][pupil.id % 8] for pupil in room.pupils}
    room.do("lesson/start", form, absent=[pupil.id for pupil in room.pupils[2:]])
    assert len(room.lesson.plan.groups) == 8


def test_a_table_s_next_game_fits_whoever_has_come_to_it(room):
    room.do(f"pupils/{room['Cy'].id}/range", within=10)
    room.start("Ana Ben", "Cy Dee", preset="fitted", minutes=5)
    assert [table.setup.fit.within for table in room.live_tables()] in ([20, 10], [10, 20])
    (tab,) = seated(room, "Ana")
    under_way = tab.room["options"]
    room.change_seat("Cy", "swap", other=room["Ben"].id)
    assert {table.code: table.setup.fit.within for table in room.live_tables()}[tab.code] == 10
    assert seated(room, "Ana")[0].room["options"] == under_way


def test_a_substitute_runs_saved_groups_and_sees_no_level(room):
    form = room.groups(*CENTRES) | {"name": "Tuesdays", "group.kite.name": "<Otters>"}
    substitute = room.substitute(**form)
    room.do("lesson/save", form | {f"in.{room['Cy'].id}": "kite", "name": "tuesdays"})
    (kept,) = room.read(lessons.saved_for, room.id).values()
    assert [(g.title, len(g.pupils)) for g in room.read(groups_of, room.id)] == [
        ("<Otters> (Tuesdays)", 3), ("Boats (Tuesdays)", 1), ("Houses (Tuesdays)", 2),
    ]  # fmt: skip
    assert fields_of(room.get(f"lesson?saved={kept.id}"))["group.kite.name"] == ["<Otters>"]

    path = f"{room.path}/lesson"
    pages = [substitute.get(path), substitute.do(f"{path}/start")]
    pages += [
        substitute.get(f"{room.path}/projector"),
        substitute.get(f"{path}/pupils/{room['Ana'].id}"),
    ]
    for page in pages:
        assert "&lt;Otters&gt;" in page.text
        assert not any(level in words(page) for level in ("Starter", "practice", "Too early"))
    substitute.do(f"{path}/control", do="rotate", turn=0)
    assert room.seating() == ["Eli Fay"]


def test_groups_are_added_and_removed_without_losing_anyone(room):
    added = fields_of(room.do("lesson/groups", room.groups(*CENTRES), add="yes"))
    assert added["groups"] == ["kite", "boat", "house", "moon"]
    removed = fields_of(room.do("lesson/groups", added, back="no", remove="kite"))
    assert removed["groups"] == ["boat", "house", "moon"]
    assert [removed[f"in.{room[given].id}"] for given in ("Ana", "Cy")] == [["moon"], ["boat"]]


@pytest.mark.parametrize(
    ("fault", "field", "cause"),
    [
        ({"group.boat.name": "kites"}, "group.boat.name", "Another group has this name"),
        ({"group.kite.table_size": 6}, "group.kite.table_size", "seats from 1 to 4"),
        ({"group.kite.table_size": "x"}, "", "not a lesson"),
        ({"groups": ["kite", "kite"]}, "", "from 1 to 8 groups"),
    ],
)
def test_a_mistake_in_a_group_is_shown_at_its_field(room, fault, field, cause):
    page = f"{room.path}/lesson/groups"
    refusal = room.post("lesson/start", room.groups(*CENTRES) | fault, page=page)
    assert (refusal.status_code, room.lesson) == (400, None)
    assert cause in words(refusal)
    assert f'data-field="{field}"' in refusal.text


def test_a_pupil_who_is_reseated_twice_is_not_shown_a_second_hand(room):
    room.start("Ana Ben", "Cy Dee", activity="constructens")
    seated(room, "Ana")
    assert room.change_seat("Ana", "swap", other=room["Cy"].id).is_success
    assert "second hand" in words(room.change_seat("Ana", "swap", other=room["Ben"].id))
    assert room.change_seat("Ana", "swap", other=room["Cy"].id).is_success
    assert room.seating() == ["Ana Ben", "Cy Dee"]
