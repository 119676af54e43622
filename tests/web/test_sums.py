"""Rounds of sums over HTTP, as a room and a home would meet them."""

from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from sqlalchemy import func, select

from addends.learning.attempts import Attempt
from addends.store.ages import DAY
from addends.store.learners import guests, tallies
from addends.store.schema.progress import attempts
from addends.store.schema.rounds import sum_rounds
from addends.tables.model import Plan, Seat
from addends.web import jobs
from tests.school import Classroom, Person, words
from tests.sums.asked import answer_to


@pytest.fixture
def room(server):
    return Classroom(server, ["Ana Quill", "Ben Rudd"])


class Page:
    """One tab. It opens a round, and taps any numbers that come before the first sum."""

    def __init__(self, person, occasion="my_sums", **who):
        self.person, self.who = person, {"occasion": occasion} | who
        self.send("round")
        while self.question["kind"] == "copy":
            self.answer()

    @property
    def question(self):
        return self.view["question"]

    def post(self, action, **message):
        return self.person.http.post(f"/api/sums/{action}", json=self.who | message)

    def send(self, action, **message):
        response = self.post(action, **message)
        assert response.status_code == 200, response.text
        self.view = response.json()
        return self.view

    def reply(self, off_by=0):
        answer = answer_to(self.question) + off_by
        return {"number": self.question["number"], "answer": answer, "millis": 2500}

    def answer(self, off_by=0):
        return self.send("answer", **self.reply(off_by))

    def finish(self):
        while self.question:
            self.answer()


def anas_page(room, occasion="my_sums"):
    return Page(room.tablet("Ana"), occasion, pupil=room["Ana"].id)


def at_home(server, age=7):
    person = Person(server)
    assert "How old are you?" in words(person.get("/sums"))
    assert "How old are you?" not in words(person.do("/sums/age", age=age))
    return person


def guests_page(person):
    return f"/grown-ups/{guests.Guest(guests.learner_on(person.device.id)).key}"


def sums_of(server, learner):
    query = select(attempts.c.evidence).filter_by(learner=learner).order_by(attempts.c.id)
    with server.services.db.reading() as connection:
        saved = [msgspec.json.decode(each, type=Attempt) for each in connection.scalars(query)]
    return [attempt for attempt in saved if attempt.kind != "copy"]


def rows_about(server, learner):
    with server.services.db.reading() as connection:
        return sum(
            connection.scalar(select(func.count()).select_from(table).filter_by(learner=learner))
            for table in (attempts, sum_rounds)
        )


def test_a_lessons_right_answers_feed_its_goal_and_no_score(room):
    room.start("Ana Ben")
    page = anas_page(room, "warm_up")
    page.answer(off_by=1)
    page.finish()
    assert [done["right"] for done in page.view["done"]] == [False, True, True, True, True]
    assert room.read(tallies.sums_in_lesson, room.lesson.key) == 4
    assert not room.results("Ana")
    assert page.send("round")["done"] == []


def test_a_reload_keeps_the_question_and_its_hint_but_not_its_time(server, room):
    page = anas_page(room)
    page.answer()
    page.send("hint", number=page.question["number"])
    reloaded = Page(page.person, **page.who)
    assert reloaded.question == page.question and reloaded.question["help"]
    assert len(sums_of(server, room["Ana"].learner)) == 1
    reloaded.answer()
    first, second = sums_of(server, room["Ana"].learner)
    assert (first.hinted, first.millis) == (False, 2500)
    assert (second.hinted, second.millis) == (True, None)


def test_an_answer_counts_once_however_often_it_is_sent(server, room):
    page = anas_page(room)
    wrong, right = page.reply(off_by=1), page.reply()
    marked = page.send("answer", **wrong)
    assert marked["marked"]["explanation"] and page.send("answer", **wrong) == marked
    assert page.send("answer", **right) == marked | {"marked": None}
    assert [attempt.right for attempt in sums_of(server, room["Ana"].learner)] == [False]


def test_an_answer_sent_to_two_servers_at_once_counts_once(start_server, postgres):
    url = postgres.new_database()
    servers = [start_server(database=url) for _ in range(2)]
    room = Classroom(servers[0], ["Ana Quill"])
    page = anas_page(room)

    def send(server, reply):
        sent = page.person.http.post(f"{server.url}/api/sums/answer", json=page.who | reply)
        return sent.raise_for_status().json()

    with ThreadPoolExecutor(4) as threads:
        while page.question:
            page.view, *others = threads.map(send, servers * 2, [page.reply()] * 4)
            assert others == [page.view] * 3
    assert len(sums_of(servers[1], room["Ana"].learner)) == 5


@pytest.mark.parametrize("answer", [1.5, "7", True, None, -1, 1000])
def test_an_answer_that_no_pad_can_send_is_refused_by_name(server, answer):
    page = Page(at_home(server))
    refused = page.post("answer", **page.reply() | {"answer": answer})
    assert refused.status_code == 400 and refused.json()["detail"].startswith("answer")
    assert page.answer()["marked"]["right"]


def test_a_round_follows_its_pupil_to_another_tablet(server, room):
    first = anas_page(room)
    first.answer()
    second = anas_page(room)
    assert second.view["done"] == first.view["done"]
    assert first.post("answer", **first.reply()).status_code == 409
    assert len(sums_of(server, room["Ana"].learner)) == 1


def test_a_page_answers_only_for_whoever_is_signed_in_there(server, room):
    guest = Page(at_home(server))
    guest.person.scan(room["Ben"])
    assert "Ben R." in words(guest.person.get("/sums"))
    assert guest.post("answer", **guest.reply()).status_code == 409
    assert guest.post("round", pupil=room["Ana"].id).status_code == 409


def test_a_round_is_exported_and_erased_with_its_pupil(server, room):
    page, ana = anas_page(room), room["Ana"]
    page.answer()
    (exported,) = room.get(f"export/{ana.id}").json()["pupils"]
    assert exported["attempts"][-1]["game"] == "sums" and exported["round_of_sums"]
    room.do(f"erase/{ana.id}")
    assert page.post("answer", **page.reply()).status_code == 409
    assert rows_about(server, ana.learner) == 0


def test_a_pause_stops_a_round_until_it_is_over(room):
    room.start("Ana Ben")
    page = anas_page(room)
    room.control("pause")
    assert page.post("answer", **page.reply()).status_code == 423
    room.control("resume")
    assert page.answer()["marked"]["right"]


def test_a_seat_answers_for_its_pupil_and_no_other(server, room):
    room.start("Ana Ben")
    (table,) = room.live_tables()
    seat = [seat.learner for seat in table.setup.seats].index(room["Ana"].learner)
    page = Page(room.tablet("Ana"), "between", table=table.code, seat=seat)
    page.answer()
    assert len(sums_of(server, room["Ana"].learner)) == 1
    assert page.post("round", seat=1 - seat).status_code == 409
    room.control("pause")
    assert page.post("round").status_code == 423


def test_a_teacher_turns_my_sums_off_and_on(room):
    page = anas_page(room)
    room.do("my-sums")
    assert "My sums" not in words(page.person.get("/class"))
    assert page.person.get("/sums").status_code == 403
    assert page.post("round").status_code == 409
    assert page.post("round", occasion="warm_up").status_code == 409
    room.do("my-sums", on="on")
    assert "My sums" in words(page.person.get("/class"))
    assert page.answer()["marked"]["right"]


def test_a_guests_range_comes_from_their_age_until_an_adult_chooses(server):
    person = at_home(server, age=10)
    assert "go up to 100." in words(person.get("/grown-ups"))
    assert person.post(guests_page(person), within=15).status_code == 400
    person.do(guests_page(person), age=10, within=10)
    Page(person).finish()
    assert max(each.total for each in sums_of(server, guests.learner_on(person.device.id))) <= 10
    assert "go up to 100." in words(person.do(guests_page(person), age=10, within=0))


def test_guests_who_share_a_device_have_a_model_each_and_are_erased_together(server):
    person, neighbour = at_home(server), Page(at_home(server))
    device = person.device
    alone, shared = (
        server.create(Plan(game="dice-battle-x", seats=[device.seat("Ana"), other], host=device.id))
        for other in (Seat(bot="easy"), device.seat("Ben"))
    )
    for table, seat in ((alone, 0), (shared, 0), (shared, 1)):
        Page(person, "between", table=table, seat=seat).answer()
    learners = [guests.learner_on(device.id, name) for name in ("", "Ana", "Ben")]
    assert [len(sums_of(server, learner)) for learner in learners] == [1, 1, 1]
    assert neighbour.post("round", table=shared, seat=0).status_code == 409
    assert "has been erased" in words(person.do(f"{guests_page(person)}/erase"))
    assert not any(rows_about(server, learner) for learner in learners)
    assert rows_about(server, guests.learner_on(neighbour.person.device.id))


def test_a_guest_expires_after_a_year_without_play(start_server):
    server = start_server()
    gone, kept = Page(at_home(server)), Page(at_home(server))
    for _ in range(2):
        server.services.clock.skipped += 200 * DAY
        for job in (jobs.note_the_time, jobs.back_up_then_expire):
            server.call(job, server.services)
        kept.answer()
    assert rows_about(server, guests.learner_on(gone.person.device.id)) == 0
    assert "How old are you?" in words(gone.person.get("/sums"))
