"""Pupils who move, are shared, go on to a new year, and are erased on the way."""

import re
from datetime import date, timedelta

import pytest
from sqlalchemy import func, select

from addends.classroom.privacy import retention
from addends.classroom.reports.period import Period
from addends.classroom.reports.report import pupil_report
from addends.store.learners import child_models
from addends.store.learners.holdings import holdings
from addends.store.schema.goals import goals
from addends.store.schema.progress import attempts, model_snapshots
from addends.store.school import classes, pupils
from tests.classroom.reports.school import DAY, play_lessons
from tests.school import LESSON, Classroom, Person, Teacher, fields_of, words


class Room(Classroom):
    @classmethod
    def newest_of(cls, teacher):
        room = cls.__new__(cls)
        room.server, room.teacher = teacher.server, teacher
        room.id = room.read(classes.of_teacher, teacher.id)[-1].id
        room.path = f"/teacher/classes/{room.id}"
        return room

    def plays(self, *given_names):
        """One game together, with ten sums each."""
        learners = [self[given].learner for given in given_names]
        with self.server.services.db.writing() as connection:
            play_lessons(connection, learners, self.server.services.now(), lessons=1, sums=10)

    def send(self, kind, to, *given_names, **more):
        ids = [self[given].id for given in given_names]
        return self.post("move", kind=kind, to=to, pupils=ids, **more)

    def give(self, kind, other, *given_names):
        self.send(kind, f"teacher.{other.teacher.id}", *given_names)
        other.teacher.do(f"{offer_to(other.teacher)}/accept", to=other.id)

    def held(self, pupil):
        """How many answers this class can see."""
        [exported] = self.get(f"export/{pupil.id}").json()["pupils"]
        return len(exported["attempts"])

    def points(self, given):
        return int(re.search(rf"\n{given} .*,(\d+)\r", self.get("credit/credit.csv").text)[1])


def offer_to(teacher):
    return re.search(r'href="(/teacher/offers/\d+)"', teacher.get("/teacher").text)[1]


def saved(room, table, pupil):
    query = select(func.count()).select_from(table).where(table.c.learner == pupil.learner)
    return room.read(lambda connection: connection.scalar(query))


def model_of(room, pupil):
    return room.read(child_models.model_of, pupil.learner)


@pytest.fixture
def room(school):
    room = Room(school, ["Ana Quill", "Ben Rudd", "Cy Stowe"])
    room.plays("Ana", "Ben")
    return room


@pytest.fixture
def next_door(school):
    return Room(school, ["Zed Young"], name="Room 13")


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_shared_child_has_one_history_and_each_class_its_own_credit(
    kind, school, start_server, request
):
    if kind == "postgres":
        school = start_server(database=request.getfixturevalue("postgres").new_database())
    room, support = Room(school, ["Ana Quill", "Ben Rudd"]), Room(school, ["Zed Young"])
    room.plays("Ana", "Ben")
    room.give("share", support, "Ana", "Ben")
    before = model_of(room, room["Ana"])
    assert model_of(support, support["Ana"]) == before
    support.plays("Ana", "Ben")
    assert room["Ana"].learner in room.read(child_models.pupils_behind)
    assert model_of(room, room["Ana"]) == model_of(support, support["Ana"]) != before
    for each in (room, support):
        ana = each["Ana"]
        report = each.read(pupil_report, ana.learner, Period())
        assert sum(report.activity.games.values()) == 2
        assert report.partners == {each["Ben"].learner: 1}
        assert each.held(ana) == saved(room, attempts, room["Ana"]) + saved(
            support, attempts, support["Ana"]
        )
        assert each.points("Ana") == 1
        assert each.get("report").is_success

    room.do(f"erase/{room['Ana'].id}", history="erase")
    assert support.held(support["Ana"]) == saved(support, attempts, support["Ana"]) > 0
    room.do("erase", name="Room 12", history="hand-on")
    school.call(retention.expire, school.services.db, school.tables, school.services.now())
    assert support.held(support["Ben"]) > saved(support, attempts, support["Ben"])


def test_nothing_moves_or_shows_until_the_colleague_accepts(room, next_door, school):
    assert "Zed" not in room.get("move").text
    assert "Room 13" not in room.get("move").text
    assert room.send("move", f"class.{next_door.id}", "Ana").status_code == 400
    stranger = {"kind": "move", "to": "new", "name": "Mine", "pupils": next_door["Zed"].id}
    assert "Tick at least one" in words(room.post("move", stranger))

    for _ in range(2):
        assert "Waiting for" in words(room.send("move", f"teacher.{next_door.teacher.id}", "Ana"))
    offer = offer_to(next_door.teacher)
    assert next_door.teacher.get("/teacher").text.count("/teacher/offers/") == 1
    assert "Ana Quill" in words(next_door.teacher.get(offer))
    assert "Ben" not in words(next_door.teacher.get(offer))
    for other in (room.teacher, Teacher(school)):
        assert other.post(f"{offer}/accept", to="new", name="Mine").status_code == 404
    assert next_door.teacher.post(f"{offer}/accept", to=room.id).status_code == 400
    assert (len(room.pupils), len(next_door.pupils)) == (3, 1)

    next_door.teacher.do(f"{offer}/decline")
    assert "declined these pupils of Room 12: Ana Quill" in words(room.teacher.get("/teacher"))
    waiting = room.send("move", f"teacher.{next_door.teacher.id}", "Ana")
    offer = offer_to(next_door.teacher)
    room.do("withdraw-offer", offer=fields_of(waiting)["offer"])
    assert next_door.teacher.post(f"{offer}/accept", to=next_door.id).status_code == 404


def test_an_offer_ends_when_its_sender_stops_teaching_the_class(room, next_door, school):
    room.do("teachers/add", teacher=Teacher(school).id)
    room.send("share", f"teacher.{next_door.teacher.id}", "Ana")
    offer = offer_to(next_door.teacher)
    room.do("teachers/remove", teacher=room.teacher.id)
    assert next_door.teacher.get(offer).status_code == 404


def test_a_moved_child_takes_their_history_and_card_and_leaves_their_credit(room, next_door):
    room.do(f"pupils/{room['Ana'].id}/support", help="guided")
    room.do("credit/adjustments", pupil=room["Ana"].id, points="2")
    ana, tablet = room["Ana"], room.tablet("Ana")
    goal = {"pupil_id": ana.id, "skill": "", "within": 10, "target": 8, "due": "", "earlier": "[]"}
    with room.server.services.db.writing() as connection:
        for ended in (1, None):
            connection.execute(goals.insert().values(goal | {"started": 0, "ended": ended}))
    had = room.held(ana)
    room.give("move", next_door, "Ana")
    moved = next_door["Ana"]
    assert (moved.help, moved.pictures, moved.avatar) == ("guided", ana.pictures, ana.avatar)
    assert "Ana" not in words(tablet.get("/class"))
    tablet.scan(ana)
    assert next_door.read(pupils.devices, next_door.id, 0).keys() == {moved.id}
    assert next_door.held(moved) == had
    for pupil, finished in ((ana, True), (moved, False)):
        assert [each["finished"] for each in room.read(holdings, pupil.id)["goals"]] == [finished]
    assert (room.points("Ana"), next_door.points("Ana")) == (3, 0)

    next_door.plays("Ana", "Zed")
    assert room.held(ana) == had < next_door.held(moved)
    assert model_of(room, ana) != model_of(next_door, moved)
    assert "has moved" in words(room.post(f"pupils/{ana.id}/bring-back"))
    listed = room.teacher.post(f"{room.path}/pupils/preview", names="Ana Quill\nBen Rudd")
    assert "has moved and is left out" in words(listed)
    room.do("pupils/confirm", fields_of(listed))
    assert [pupil.given for pupil in room.pupils] == ["Ben", "Cy"]

    next_door.give("move", room, "Ana")
    assert (room["Ana"].id, room["Ana"].card) == (ana.id, ana.card)
    assert room.held(ana) == had + next_door.held(moved)


def test_the_receiver_says_whether_a_namesake_is_the_same_child(room, school):
    other = Room(school, ["Ana Quill", "Ben Rudd"], teacher=room.teacher, name="Support")
    (ana, ben, _), own_ana = room.pupils, other["Ana"]
    asking = room.send("share", f"class.{other.id}", "Ana", "Ben")
    assert "The same child as my Ana Quill" in words(asking)
    accept = f"{asking.url.path}/accept"
    assert "Say whether" in words(room.teacher.post(accept, to=other.id))
    answers = {f"same.{other.id}.{ana.id}": own_ana.id, f"same.{other.id}.{ben.id}": "another"}
    room.teacher.do(accept, answers, to=other.id)
    histories = {pupil.name: bool(other.held(pupil)) for pupil in other.pupils}
    assert histories == {"Ana Quill": True, "Ben Rudd": False, "Ben Rudd 2": True}

    room.send("share", f"class.{other.id}", "Ana", "Ben")
    assert len(other.pupils) == 3


def test_a_class_that_had_the_child_already_keeps_them_when_the_sharing_stops(room, school):
    last_year = Room(school, ["Ana Quill"], name="Room 3")
    last_year.plays("Ana")
    last_year.send("year", "new", "Ana", name="Room 4")
    home = Room.newest_of(last_year.teacher)
    ana, theirs = room["Ana"], home["Ana"]
    before = room.held(ana), home.held(theirs), model_of(room, ana), model_of(home, theirs)
    for _ in range(2):
        room.send("share", f"teacher.{home.teacher.id}", "Ana")
        same = {f"same.{home.id}.{ana.id}": theirs.id}
        home.teacher.do(f"{offer_to(home.teacher)}/accept", same, to=home.id)
        assert room.held(ana) == home.held(theirs) == before[0] + before[1]
        with school.services.db.writing() as connection:
            child_models.catch_up(connection, theirs.learner)
        assert "will stay in Room 4" in room.get(f"pupils/{ana.id}").text
        assert home.post(f"pupils/{theirs.id}/end-sharing", leaving=ana.id).status_code == 400

        room.do(f"pupils/{ana.id}/end-sharing", leaving=theirs.id)
        assert home["Ana"] == theirs
        after = room.held(ana), home.held(theirs), model_of(room, ana), model_of(home, theirs)
        assert after == before
        assert "stopped sharing with Room 4: Ana" in words(home.teacher.get("/teacher"))


def test_a_move_in_mid_lesson_frees_the_seat_and_a_colleagues_yes_waits(room, next_door):
    room.start("Ana Ben Cy")
    room.send("move", f"teacher.{next_door.teacher.id}", "Ben")
    early = next_door.teacher.post(f"{offer_to(next_door.teacher)}/accept", to=next_door.id)
    assert "in a lesson just now" in words(early)
    assert "End that first" in words(room.post("archive"))
    assert "End that first" in words(room.send("year", "new", "Ana", name="Next"))
    assert room.send("move", "new", "Ana", name="Support").is_success
    assert "Ana" not in " ".join(room.seating())


def test_only_the_class_that_shared_a_child_can_take_them_out_of_the_other(room, next_door):
    room.give("share", next_door, "Ana")
    next_door.plays("Ana")
    ana, shared = room["Ana"], next_door["Ana"]
    whole = room.held(ana)
    assert next_door.post(f"pupils/{shared.id}/end-sharing", leaving=ana.id).status_code == 400
    room.do(f"pupils/{ana.id}/end-sharing", leaving=shared.id)
    assert room.held(ana) == whole > next_door.held(shared) > 0
    assert "stopped sharing with Room 13: Ana" in words(next_door.teacher.get("/teacher"))
    assert room.post(f"pupils/{ana.id}/end-sharing", leaving=ana.id).status_code == 400


def test_a_new_year_hands_on_the_pupils_their_cards_and_the_code(room, school):
    successor, code, (ana, ben, cy) = Teacher(school), room.code, room.pupils
    room.do("apart", one=ana.id, other=ben.id)
    credited = room.get("credit/credit.csv").text
    room.send("year", f"teacher.{successor.id}", "Ana", "Ben", name="Grade 3", year=3)
    offer = offer_to(successor)
    successor.do(f"{offer}/accept", to="new", name=fields_of(successor.get(offer))["name"])
    new = Room.newest_of(successor)
    made = new.read(classes.by_id, new.id)
    assert (made.name, made.year, made.code) == ("Grade 3", 3, code)
    assert [pupil.card for pupil in new.pupils] == [ana.card, ben.card]
    assert new.read(pupils.apart_in, new.id) == [(new["Ana"].id, new["Ben"].id)]
    assert new.held(new["Ana"]) == room.held(ana) > 0
    assert room.teacher.get(f"{new.path}/pupils").status_code == 404
    assert successor.get(f"{room.path}/pupils").status_code == 404
    assert room.get("credit/credit.csv").text == credited

    assert Person(school).post("/class/card", card=cy.card).status_code == 404
    room.do("bring-back")
    assert [pupil.given for pupil in room.pupils] == ["Cy"]


def test_next_years_class_may_have_this_years_name_but_not_another_of_mine(room, school):
    Room(school, (), teacher=room.teacher, name="Support")
    refused = room.send("year", "new", "Ana", name="support", page=f"{room.path}/new-year")
    assert 'data-field="name"' in refused.text
    assert room.read(classes.by_id, room.id).archived is None
    assert "new year has begun" in words(room.send("year", "new", "Ana", name="Room 12"))


def test_an_archived_class_lets_nobody_in_until_it_is_brought_back(room, school):
    substitute, tablet = room.substitute(), room.tablet("Ana")
    room.do("open", open="yes")
    assert "This class is archived" in words(room.do("archive"))
    assert "1 archived class" in words(room.teacher.get("/teacher"))
    assert substitute.get("/teacher").url.path == "/teacher/sign-in"
    assert "Ana" not in words(tablet.get("/class")) + words(
        tablet.do("/class/code", code=room.code)
    )
    assert tablet.post("/class/card", card=room["Ana"].card).status_code == 404
    for page, fields in (("open", {"open": "yes"}), ("lesson/start", LESSON)):
        assert "Bring it back first" in words(room.post(page, fields))
    assert "Ana Quill" in words(room.get("report"))
    room.do("bring-back")
    assert "Ana" in words(tablet.scan(room["Ana"]))


def test_an_archived_class_offers_nothing_that_it_would_refuse(room, school):
    ana, ben, cy = room.pupils
    day = date.fromtimestamp(school.services.now()) + timedelta(30)
    given = room.do("homework", activity="sums", pupil=[ana.id, ben.id], day=day)
    room.teacher.post(f"{given.url.path}/sheets", pupil=ana.id)
    room.do(f"goals/{ana.id}", skill="doubles", target=8, due=day)
    room.do("credit/adjustments", pupil=ana.id, points="2")
    room.do("lesson/save", LESSON)
    room.do(f"pupils/{cy.id}/archive")
    room.do("archive")
    pages, actions = [""], set()
    for page in pages:
        text = room.get(page).text
        actions.update(re.findall(rf'method="post" action="{room.path}/([a-z-]+)', text))
        links = re.findall(rf'href="{room.path}/([\w/-]+)[?"]', text)
        pages += sorted(set(links).difference(pages))
    assert {given.url.path.removeprefix(f"{room.path}/"), f"goals/{ana.id}"} <= set(pages)
    assert not any(page.startswith(("lesson", "small-group")) for page in pages)
    assert actions - {"teachers"} == {"bring-back", "erase", "move", "privacy"}


def test_erasing_asks_first_leaves_no_copy_and_tells_the_colleague(room, next_door, school):
    own = Room(school, (), teacher=room.teacher, name="Support")
    own.do("teachers/add", teacher=(assistant := Teacher(school)).id)
    room.send("share", f"class.{own.id}", "Ana")
    room.give("share", next_door, "Ana")
    ana, theirs, fresh = room["Ana"], next_door["Ana"], model_of(room, room["Cy"])
    with school.services.db.writing() as connection:
        child_models.catch_up(connection, theirs.learner)
    assert saved(room, model_snapshots, theirs)
    assert room.post(f"erase/{ana.id}").status_code == 400
    assert room.post("erase", name="Room 12").status_code == 400

    room.do(f"erase/{ana.id}", history="erase")
    assert (room.read(pupils.by_id, ana.id), own.pupils, saved(room, attempts, ana)) == (
        None,
        [],
        0,
    )
    assert model_of(next_door, theirs) == fresh
    assert "erased a pupil of Support" in words(assistant.get("/teacher"))
    told = words(next_door.teacher.get("/teacher"))
    assert re.search(f"{room.teacher.name} erased the work .* Room 13 .*: Ana Quill", told)


def test_what_was_handed_on_goes_with_the_last_class(room, next_door, school):
    ana = room["Ana"]
    had = room.held(ana)
    room.give("move", next_door, "Ana")
    room.do("erase", name="Room 12", history="hand-on")
    school.call(retention.expire, school.services.db, school.tables, school.services.now())
    assert next_door.held(next_door["Ana"]) == had
    assert "erased" not in words(next_door.teacher.get("/teacher"))
    next_door.do(f"erase/{next_door['Ana'].id}")
    assert saved(next_door, attempts, ana) == 0


def test_the_class_that_was_left_keeps_its_own_when_the_new_one_erases(room, next_door):
    ana = room["Ana"]
    had = room.held(ana)
    room.give("move", next_door, "Ana")
    next_door.do(f"erase/{next_door['Ana'].id}", history="erase")
    assert room.held(ana) == had
    assert "for you to keep or erase: Ana Quill" in words(room.teacher.get("/teacher"))
    room.do(f"pupils/{ana.id}/bring-back")


def test_last_years_class_expires_without_taking_the_history_of_a_child_who_plays(start_server):
    server = start_server()
    old = Room(server, ["Ana Quill"])
    old.plays("Ana")
    had = old.held(old["Ana"])
    old.send("year", "new", "Ana", name="Next")
    new = Room.newest_of(old.teacher)
    new.send("share", "new", "Ana", name="Support")
    support = Room.newest_of(old.teacher)
    for days in (400, 100, 61):
        server.services.clock.skipped += days * DAY
        if days == 400:
            support.plays("Ana")
        server.call(server.services.timekeeper.note)
        server.call(retention.expire, server.services.db, server.tables, server.services.now())
    assert [each.name for each in old.read(classes.of_teacher, old.teacher.id)] == [
        "Next",
        "Support",
    ]
    report = new.read(pupil_report, new["Ana"].learner, Period())
    assert sum(report.activity.games.values()) == 2
    assert report.activity.sums.sums > had / 2
