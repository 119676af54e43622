from concurrent.futures import ThreadPoolExecutor

import pytest

from addends.classroom.accounts.teachers import HOUR
from addends.games import GAMES
from addends.learning.attempts import Attempt
from addends.store.school import lessons
from addends.web.access.lessons import runner_of
from tests.devices import play_to_the_end, play_turn
from tests.school import LESSON, Classroom, Person, fields_of, words
from tests.servers import eventually
from tests.web.classroom.steps import SHORT, attention, save_attempts, seated


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_lesson_seats_those_present_under_kind_rules(room, game):
    room.start(activity=game.name, preset="quick", absent=["Fay"])
    assert sorted(len(table.split()) for table in room.seating()) == [2, 3]
    assert sorted(" ".join(room.seating()).split()) == ["Ana", "Ben", "Cy", "Dee", "Eli"]
    (tab,) = seated(room, "Ana")
    assert tab.room["options"] == game.preset("quick", len(tab.room["seats"]), forgiving=True)
    assert not (tab.room["policy"]["sound"] or tab.room["policy"]["reactions"])


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"activity": "chess"}, "nknown game 'chess'"),
        ({"preset": "epic"}, "no preset called 'epic'"),
        ({"table_size": "6"}, "seats from 1 to 4"),
        ({"table_size": "many"}, "a whole number"),
        ({"grouping": "height"}, "Choose"),
        ({"goal": "0"}, "class goal must be"),
        ({"option.dice-battle-x.size": "99"}, "size must be"),
        ({"option.dice-battle-x.size": "big"}, "Board size must be a whole number from 3 to 5."),
        ({"plan": "{"}, "not a lesson"),
        ({"arranged": "yes"}, "Nobody is here"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(room, fault, cause):
    refusal = room.post("lesson/start", LESSON | fault)
    assert (refusal.status_code, room.lesson) == (400, None)
    assert cause in words(refusal)


def test_the_tables_that_were_looked_over_are_the_tables_that_start(room):
    room.do("apart", one=room["Ana"].id, other=room["Ben"].id)
    ana, ben = (f"table.{room[given].id}" for given in ("Ana", "Ben"))
    form = fields_of(room.do("lesson/tables", LESSON, table_size=3, absent=room["Fay"].id))
    for _ in range(8):
        form = fields_of(room.do("lesson/tables", form))
        assert form[ana] != form[ben]
        assert form[f"table.{room['Fay'].id}"] == ["0"]
    crowded = {name: "1" for name in form if name.startswith("table.")}
    assert "for 4 at most" in words(room.post("lesson/start", form | crowded))
    room.do("lesson/start", form | crowded | {ana: "3", ben: "0"})
    assert room.seating() == ["Ana bot", "Cy Dee Eli Fay"]
    assert "running already" in words(room.post("lesson/start", LESSON))


def test_grouping_reads_the_class_s_own_evidence(room):
    room.start("Ana Ben", "Cy Dee", "Eli Fay", **SHORT)
    for pair in (("Ana", "Ben"), ("Cy", "Dee"), ("Eli", "Fay")):
        play_to_the_end(seated(room, *pair))
    rights = {"Ana": 60, "Dee": 60, "Ben": 30, "Eli": 30, "Cy": 0, "Fay": 0}
    save_attempts(
        room,
        [
            (g, Attempt("total", (3, 4), 7, n < right))
            for g, right in rights.items()
            for n in range(60)
        ],
    )
    room.control("end")
    room.start(grouping="level")
    assert room.seating() == ["Ana Dee", "Ben Eli", "Cy Fay"]
    room.control("end")
    room.start(grouping="new")
    assert not {"Ana Ben", "Cy Dee", "Eli Fay"} & set(room.seating())


def test_latecomers_take_a_bot_s_seat_unless_they_are_kept_apart(room):
    room.do("apart", one=room["Cy"].id, other=room["Dee"].id)
    early = room.tablet("Fay")
    room.start("Ana Ben")
    room.tablet("Cy")
    assert room.seating() == ["Ana Ben", "Cy bot"]
    room.change_seat("Dee", "arrived")
    assert room.seating() == ["Ana Ben", "Cy bot", "Dee bot"]
    assert early.place()["go"] is None
    with ThreadPoolExecutor() as threads:
        arrivals = [
            threads.submit(room.tablet, "Eli"),
            threads.submit(early.do, f"/class/pupils/{room['Fay'].id}/join"),
        ]
    assert all(arrival.result() for arrival in arrivals)
    assert sorted(" ".join(room.seating()).split()) == ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay"]


def test_the_teacher_moves_swaps_and_removes_and_devices_follow(room):
    room.start("Ana Ben", "Cy Dee")
    tablet = room.tablet("Ana")
    first = tablet.place()["go"]
    assert tablet.place(first)["go"] is None
    assert "no free seat" in words(room.change_seat("Ana", "move", table=2))
    room.change_seat("Ana", "swap", other=room["Cy"].id)
    assert room.seating() == ["Ana Dee", "Ben Cy"]
    assert tablet.place(first)["go"] not in (None, first)
    assert tablet.open(first.removeprefix("/t/")).gone

    room.change_seat("Ben", "move")
    assert room.seating() == ["Ana Dee", "Ben bot", "Cy bot"]
    room.change_seat("Cy", "move", table=3)
    assert room.seating() == ["Ana Dee", "Ben Cy"]
    second = tablet.place()["go"]
    room.change_seat("Ana", "absent")
    assert room.seating() == ["Ben Cy", "Dee bot"]
    assert tablet.place(second)["go"] == "/class"


def test_pupils_who_share_a_tablet_come_to_one_table(room):
    room.start("Ana Ben", "Cy Dee")
    tablet = room.tablet("Ana", "Cy")
    tablet.do("/class/sharing")
    assert room.seating() == ["Ana Cy", "Ben Dee"]
    assert len(tablet.go_to_table().seats) == 2


def test_support_is_saved_and_reaches_that_child_alone_in_mid_game(room):
    room.do(f"pupils/{room['Ana'].id}/support", help="guided", read_aloud="on")
    room.start("Ana Ben")
    ana, ben = seated(room, "Ana", "Ben")

    def support(tab):
        settings = tab.settle().room["you"]["seats"][0]["settings"]
        return settings["help"], settings["read_aloud"]

    assert (support(ana), support(ben)) == (("guided", True), ("request", None))
    assert "guided" not in str(ben.messages)
    room.do(f"pupils/{room['Ben'].id}/support", help="none")
    assert support(ben) == ("none", None)
    assert room.post(f"pupils/{room['Ben'].id}/support", help="lots").status_code == 400


def test_a_child_may_take_a_break_but_only_the_teacher_replaces_one(room):
    room.start("Ana Ben Cy")
    ana, ben, _ = seated(room, "Ana", "Ben", "Cy")
    for command in ("remove", "stand_in"):
        ana.refusal(command, seat=ben.seats[0])
    ana.refusal("pause")
    ana.do("stand_in", seat=ana.seats[0])
    assert "Ana Q.On a break" in words(room.get("lesson")).replace(". On", ".On")
    room.change_seat("Ana", "come_back")
    room.change_seat("Ben", "stand_in")
    assert [seat["stand_in"] for seat in ana.settle().room["seats"]] == [None, "teacher", None]


def test_the_overview_shows_who_needs_the_teacher(room):
    room.start("Ana Ben", "Cy Dee")
    assert "4 of 4 still to sign in" in attention(room)
    ana, _ben, _cy, dee = seated(room, "Ana", "Ben", "Cy", "Dee")
    assert "Nobody needs you" in attention(room)
    ana.do("raise_hand", seat=ana.seats[0])
    assert "Asked for you" in attention(room)
    room.change_seat("Ana", "lower_hand")
    assert "Ana" not in attention(room)
    room.server.skip(180)
    assert attention(room).count("Stuck") == 2
    dee.close()
    eventually(lambda: "Disconnected" in attention(room))


def test_the_teacher_is_told_when_a_table_waits_for_someone_who_never_came(room):
    room.start("Ana Ben")
    (ana,) = seated(room, "Ana")
    while ana.sound_move():
        play_turn([ana])
    assert "Ben" not in attention(room)
    room.server.skip(61)
    assert "table 1 is waiting" in attention(room)


def test_pause_holds_every_table_and_any_that_opens_during_it(room):
    room.start("Ana Ben")
    tabs = seated(room, "Ana", "Ben")
    mover = next(tab for tab in tabs if tab.sound_move())
    room.control("pause")
    assert mover.refusal("play", **mover.sound_move()) == "paused"
    assert seated(room, "Cy")[0].room["paused"]
    assert "Paused" in words(room.get("projector"))
    room.control("resume")
    mover.do("play", **mover.settle().sound_move())


def test_a_table_plays_again_until_the_teacher_calls_the_last_round(room):
    room.start("Ana Ben", **SHORT)
    tablet = room.tablet("Ana")
    tabs = [tablet.go_to_table(), *seated(room, "Ben")]
    play_to_the_end(tabs)
    assert tablet.place("/kakuro")["go"] is None
    room.tablet("Cy")
    assert room.seating() == ["Ana Ben Cy"], "a latecomer joins the next game"
    assert tablet.place("/kakuro")["go"] == f"/t/{tabs[0].code}"
    tabs = [tab.settle() for tab in (*tabs, *seated(room, "Cy"))]
    play_to_the_end(tabs)
    room.control("again", table=1)
    assert tabs[0].settle().room["match"] == 3

    room.control("finish")
    play_to_the_end([tab.settle() for tab in tabs])
    assert tabs[0].refusal("rematch") == "no_rematch"
    assert "Every table has finished" in attention(room)
    room.control("end")
    assert tablet.place(f"/t/{tabs[0].code}")["go"] == "/class"


def test_a_lesson_outlives_the_server_and_a_wiped_tablet(start_server):
    room = Classroom(start_server())
    room.start("Ana Ben", "Cy Dee")
    kept = room.tablet("Ana")
    tabs = [kept.go_to_table(), *seated(room, "Ben")]
    for _ in range(4):
        before = play_turn(tabs).view
    room.control("pause")
    with room.server.services.db.writing() as connection:
        # As if the server had died just after the teacher seated Eli.
        lessons.place(connection, room.lesson.id, room["Eli"].id, table_number=3)
    room.server.restart()

    assert "Resume" in words(room.get("lesson"))
    assert room.seating() == ["Ana Ben", "Cy Dee", "Eli bot"]
    room.control("resume")
    tabs = [kept.go_to_table(), *seated(room, "Ben")]
    assert tabs[before["seat"]].view == before
    play_turn(tabs)


def test_two_processes_on_postgresql_run_one_lesson(start_server, postgres):
    url = postgres.new_database()
    first, second = start_server(database=url), start_server(database=url)
    room = Classroom(first)
    room.start("Ana Ben", "Cy", grouping="new", **SHORT)
    tablets = {"Ben": Person(second), "Dee": Person(first), "Eli": Person(second)}
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda given: tablets[given].scan(room[given]), tablets))
    assert room.seating() in (["Ana Ben", "Cy Dee", "Eli bot"], ["Ana Ben", "Cy Eli", "Dee bot"])

    tabs = [*seated(room, "Ana"), tablets["Ben"].go_to_table()]
    room.control("pause")
    tabs[1].until(lambda: tabs[1].room["paused"])
    room.control("resume")
    play_to_the_end([tab.settle() for tab in tabs])
    assert "Game 1 over" in words(room.get("lesson"))
    assert "The lesson is over" in words(room.control("end"))

    groups = room.groups(("Ana Ben Cy", {}), ("Dee Eli Fay", {"activity": "teacher"}))
    substitute = room.substitute(**groups)
    substitute.do(f"{room.path}/lesson/start", absent=[room["Fay"].id])
    assert room.change_seat("Cy", "regroup", group=1).is_success
    assert room.seating() == ["Ana Ben bot"]
    room.control("move_on", turn=0)
    assert tablets["Eli"].go_to_table().room["seats"]
    assert (room.lesson.turn, room.seating()) == (1, ["Cy Dee Eli"])


def test_a_forgotten_lesson_ends_by_itself(room, school):
    room.start()
    school.skip(8 * HOUR + 1)
    school.call(school.call(runner_of, school.services).end_forgotten)
    assert room.lesson.ended
    assert room.live_tables() == []


def test_the_class_plays_a_bot_with_open_hands_and_no_pupil_devices(room):
    page = room.do("lesson/teach", LESSON, activity="kardkuro")
    code = page.url.path.removeprefix("/t/")
    tab = room.teacher.open(code)
    assert [seat["bot"] for seat in tab.room["seats"]] == [None, "easy"]
    assert [sight["view"]["seat"] for sight in tab.update["sights"]] == [0, 1]
    assert (tab.seats, room.lesson) == ([0], None)
    assert room.tablet("Ana").open(code).gone
    assert room.teacher.get("/class", headers={"Referer": str(page.url)}).url.path == "/teacher"


def test_puzzles_can_be_the_lesson(room):
    tablet = room.tablet("Ana")
    room.start(activity="kakuro")
    page = tablet.place()["go"]
    assert tablet.get(page).is_success
    assert tablet.place("/kakuro/play")["go"] is None
    tablet.do("/api/class/hand", raised="true")
    assert "Asked for you" in attention(room)
    room.control("pause")
    assert tablet.place("/kakuro/play")["paused"]
    room.control("end")
    assert tablet.place("/kakuro/play")["lesson"] is None


def test_real_cards_need_groups_but_no_tables(room):
    room.start("Ana Ben", "Cy Dee", real_cards="on")
    room.change_seat("Cy", "move", table=1)
    assert room.live_tables() == []
    assert "Table 1 Ben R. Cy S. Keep score" in words(room.tablet("Ana").get("/class"))


def test_the_projector_shows_sums_only_once_the_teacher_has_seen_them(room):
    room.start(goal=3)
    slip = Attempt("total", (7, 8), 15, False, answer=61)
    right = Attempt("total", (2, 2), 4, True)
    save_attempts(room, [("Ana", slip), ("Ben", slip), ("Cy", right), ("Dee", right)])
    during = words(room.get("projector"))
    assert room.code in during
    assert "2 of 3 sums together" in during

    preview = room.control("end")
    assert "8 + 7 = ? answer 15 · 2 pupils slipped" in words(preview)
    assert "8 + 7" not in room.get("projector").text
    room.do("lesson/discuss", fields_of(preview))
    after = words(room.get("projector"))
    assert "8 + 7 = ?" in after
    assert not any(secret in after for secret in ("61", "= 15", "Ana", "Ben", "slipped"))


def test_the_teacher_is_told_when_sharing_a_tablet_changes_the_tables(room):
    room.start("Ana Ben", "Cy Dee", "Eli Fay")
    room.tablet("Eli", "Fay").do("/class/sharing")
    assert "share a tablet" not in attention(room)
    room.tablet("Ana", "Cy").do("/class/sharing")
    assert "Cy S. left table 2 to share a tablet with Ana Q." in words(room.get("lesson"))
    room.change_seat("Cy", "allow_sharing")
    assert "share a tablet" not in attention(room)
    assert room.seating() == ["Ana Cy", "Ben Dee", "Eli Fay"]
    room.tablet("Ben")
    room.tablet("Dee", "Eli").do("/class/sharing")
    assert attention(room).count("share a tablet") == 1, "both went to a new table"
    room.change_seat("Dee", "allow_sharing")
    assert "share a tablet" not in attention(room)


def test_pupils_keep_their_own_animals_in_a_class_with_two_of_each(school):
    room = Classroom(school, [f"Child{n} Voss" for n in range(32)])
    room.start(table_size=4)
    worn = {s.learner: s.avatar for table in room.live_tables() for s in table.setup.seats}
    assert worn == {pupil.learner: pupil.avatar for pupil in room.pupils}


def stay(room, tablets, seconds):
    """The tablets keep their pages open for this long."""
    for _ in range(seconds // 20):
        room.server.skip(20)
        for tablet in tablets:
            tablet.place("/practice/play")


def test_a_pupil_who_works_alone_is_seen_to_be_disconnected_or_idle(room):
    ana, ben = room.tablet("Ana"), room.tablet("Ben")
    room.start(activity="practice")
    stay(room, [ana, ben], 20)
    assert "Disconnected" not in attention(room)
    stay(room, [ana], 40)
    assert ("Ana" in attention(room), attention(room).count("Disconnected")) == (False, 1)
    room.control("pause")
    stay(room, [ana, ben], 200)
    room.control("resume")
    assert "Stuck" not in attention(room)
    stay(room, [ana, ben], 100)
    save_attempts(room, [("Ben", Attempt("claim", (1, 2), 3, True))])
    stay(room, [ana, ben], 100)
    assert ("Ben" in attention(room), attention(room).count("Stuck")) == (False, 1)


@pytest.mark.parametrize(("kind", "why"), [("claim", "wrong tries"), ("hint", "every hint")])
def test_a_pupil_who_works_alone_is_stuck_until_a_sum_comes_right(room, kind, why):
    tablet = room.tablet("Ana")
    room.start(activity="kakuro")
    for _ in range(3):
        stay(room, [tablet], 20)
        assert "Stuck" not in attention(room)
        save_attempts(room, [("Ana", Attempt(kind, (1, 2), 4, False))])
    assert why in words(room.get(f"lesson/pupils/{room['Ana'].id}"))
    save_attempts(room, [("Ana", Attempt("claim", (1, 3), 4, True))])
    assert "Stuck" not in attention(room)


def test_an_uploaded_record_earns_nothing(room):
    room.start("Ana Ben", **SHORT)
    tablet = room.tablet("Ana")
    tabs = [tablet.go_to_table(), *seated(room, "Ben")]
    play_to_the_end(tabs)
    record = tablet.get(f"/api/tables/{tabs[0].code}/record").raise_for_status().content
    room.do("credit", per_game="1", per_sum="1", per_partner="1")
    earned = room.get("credit/credit.csv").text
    assert "Ana Quill,Ana,Quill,,1," in earned
    for uploader in (tablet, room.tablet("Cy"), room.teacher):
        uploader.http.post("/api/replay", content=record).raise_for_status()
    assert room.get("credit/credit.csv").text == earned
