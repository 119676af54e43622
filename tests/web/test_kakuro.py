import msgspec
import pytest
from sqlalchemy import select

from addends.kakuro import series
from addends.kakuro.exercises import Exercise
from addends.learning.attempts import Attempt
from addends.store.learners import puzzles
from addends.store.schema.progress import attempts, results
from addends.store.schema.puzzles import kakuro_work, practice_memory
from addends.store.school import pupils
from tests.paper.reading import LETTER, Pdf
from tests.school import Classroom, Person, words
from tests.servers import eventually
from tests.web.test_children import add, stages

SERIES = {"size": 4, "level": "easy"}
PUZZLE, ANSWER = series.unpack(series.starter(4, "easy", 1))
EMPTY = [0] * len(ANSWER)


@pytest.fixture
def room(server):
    return Classroom(server, names=["Ana Quill", "Ben Rudd"])


class Player:
    def __init__(self, server, pupil=None):
        self.person, self.pupil = Person(server, remote=True), pupil
        self.child = None
        if pupil:
            self.person.scan(pupil)

    def post(self, path, **message):
        body = {"pupil": self.pupil and self.pupil.id, "child": self.child} | message
        headers = {"X-CSRF-Token": self.person.csrf}
        return self.person.http.post(f"/api/{path}", json=body, headers=headers)

    def send(self, path, **message):
        response = self.post(path, **message)
        assert response.status_code == 200, response.text
        return response.json()

    def open(self, **more):
        return self.send("kakuro/open", **SERIES | more)

    def work(self, entries, wants="save", **more):
        work = {"entries": list(entries), "marks": EMPTY} | more
        return self.send("kakuro/work", **SERIES, number=1, work=work, wants=wants)

    def open_round(self):
        return self.send("practice/round", longest=3, kind="mix")["practice"]["round"]

    def act(self, path, shown, **more):
        reply = self.send(f"practice/{path}", seen=[shown["name"], shown["actions"]], **more)
        return reply["practice"]["round"]

    def answer(self, shown, place):
        exercise = msgspec.convert(shown["exercises"][place] | {"hints": 2}, Exercise)
        return self.act("answer", shown, cards=exercise.hint()[0].cards)

    def practise(self, slip_on=None):
        shown = self.open_round()
        for place in range(6):
            if place + 1 == slip_on:
                shown = self.act("answer", shown, cards=[1, 2])
            shown = self.answer(shown, place)
            assert shown["exercises"][place]["found"]
        return shown["exercises"]


def rows(room, table, given):
    query = select(table).filter_by(learner=room[given].learner).order_by(*table.primary_key)
    return room.read(lambda connection: connection.execute(query).all())


def test_a_child_at_home_grows_their_own_garden_and_their_work_goes_with_them(server):
    home = Player(server)
    ana = add(home.person, "Ana", 0)
    home.child = ana.key
    home.open()
    home.practise()
    assert stages(home.person.get("/api/practice/grown?seconds=600"))
    home.work(ANSWER, "check")
    [held] = home.person.get(f"/grown-ups/{ana.key}/export").json()["children"]
    assert [result["game"] for result in held["results"]] == ["practice", "kakuro"]
    assert len(held["puzzles_in_progress"]) == len(held["practice"]) == 1
    assert set(stages(home.person.get("/garden")).values()) != {"seed"}

    ben = add(home.person, "Ben", 1)
    assert home.post("kakuro/open", **SERIES).status_code == 409  # Ana's page, left open.
    home.child = ben.key
    assert set(stages(home.person.get("/garden")).values()) == {"seed"}
    assert home.open()["number"] == 1
    home.person.do(f"/grown-ups/{ana.key}/erase")
    with server.services.db.reading() as connection:
        puzzles = connection.scalars(select(kakuro_work.c.guest)).all()
        assert ben.learner in puzzles
        assert ana.learner not in puzzles
        assert ana.learner not in connection.scalars(select(practice_memory.c.guest)).all()


def test_a_pupils_work_follows_them_and_counts_once_in_the_lesson(server, room):
    room.start(activity="kakuro", preset="starter")
    ana = Player(server, room["Ana"])
    assert ana.person.place()["go"] == "/kakuro/play?size=4&level=easy"
    ana.open()
    ana.work([ANSWER[0], *EMPTY[1:]], marks=[0, 5, *EMPTY[2:]])

    ana = Player(server, room["Ana"])
    work = ana.open()["work"]
    assert (work["entries"][0], work["marks"][1]) == (ANSWER[0], 5)
    hinted = ana.work(work["entries"], "hint")["hint"]["cell"]
    for _ in range(2):
        assert ana.work(ANSWER, "check")["check"]["solved"]

    saved = [msgspec.json.decode(row.evidence, type=Attempt) for row in rows(room, attempts, "Ana")]
    claims = [attempt for attempt in saved if attempt.kind == "claim"]
    assert [claim.total for claim in claims] == [run.total for run in PUZZLE.runs]
    assert [run for run, claim in enumerate(claims) if claim.hinted] == list(
        PUZZLE.crossings[hinted]
    )
    assert len(saved) == len(claims) + 1
    ((game, lesson),) = [(row.game, row.lesson) for row in rows(room, results, "Ana")]
    assert (game, lesson) == ("kakuro", room.lesson.key)
    assert ana.open()["number"] == 2
    assert Player(server, room["Ben"]).open()["work"]["entries"] == EMPTY
    assert "1 puzzle" in words(room.get(f"report/{room['Ana'].id}"))


def test_practice_counts_and_remembers_a_pupils_slip_on_any_device(server, room):
    asked = Player(server, room["Ana"]).practise(slip_on=4)
    assert [row.game for row in rows(room, results, "Ana")] == ["practice"]
    assert [row.unaided for row in rows(room, attempts, "Ana")].count(False) == 1
    again = Player(server, room["Ana"]).open_round()
    assert again["exercises"][0]["total"] == asked[3]["total"]


def test_a_round_and_its_hints_outlast_the_page(server, room):
    ana = Player(server, room["Ana"])
    left = ana.act("hint", ana.answer(ana.open_round(), 0))
    ana = Player(server, room["Ana"])
    assert ana.open_round() == left
    ana.answer(left, 1)
    saved = [msgspec.json.decode(row.evidence, type=Attempt) for row in rows(room, attempts, "Ana")]
    assert [(each.kind, each.hinted) for each in saved if each.right] == [
        ("claim", False),
        ("claim", True),
    ]


def test_help_seen_in_a_puzzle_outlasts_the_page(server, room):
    ana = Player(server, room["Ana"])
    ana.open()
    ana.work(EMPTY, looked_up=[0])
    ana.work(ANSWER, "check")
    saved = [msgspec.json.decode(row.evidence, type=Attempt) for row in rows(room, attempts, "Ana")]
    assert [each.summing_help for each in saved] == [True] + [False] * (len(PUZZLE.runs) - 1)


def test_a_pupil_with_no_help_is_refused_hints(server, room):
    with server.services.db.writing() as connection:
        pupils.change(connection, room["Ana"].id, help="none")
    ana = Player(server, room["Ana"])
    ana.open()
    assert ana.post("practice/hint", seen=[ana.open_round()["name"], 0]).status_code == 409
    assert ana.post("kakuro/work", **WORKING).status_code == 409


def test_one_childs_page_cannot_be_credited_to_the_next_on_a_shared_tablet(server, room):
    ana = Player(server, room["Ana"])
    ana.open()
    ana.person.scan(room["Ben"])
    work = {"entries": ANSWER, "marks": EMPTY}
    assert ana.post("kakuro/work", **SERIES, number=1, work=work, wants="check").status_code == 409
    assert rows(room, results, "Ana") == rows(room, results, "Ben") == []


def test_work_and_practice_are_kept_on_postgres(start_server, postgres):
    server = start_server(database=postgres.new_database())
    room = Classroom(server, names=["Ana Quill"])
    ana = Player(server, room["Ana"])
    ana.open()
    ana.work(ANSWER)
    ana.practise()
    assert {row.game for row in rows(room, results, "Ana")} == {"kakuro", "practice"}
    with server.services.db.writing() as connection:
        for answer in ("first", "second"):
            puzzles.add(connection, 9, "easy", 5, answer)
        assert puzzles.answer_of(connection, 9, "easy", 5) == "first"


def test_puzzles_are_made_ahead_of_need_and_never_waited_for(start_server):
    server = start_server()
    guest = Player(server)

    def made():
        with server.services.db.reading() as connection:
            return puzzles.last_number(connection, 4, "easy")

    assert guest.open()["number"] == 1
    assert made() == 0
    assert guest.open(number=series.STARTERS + 1)["number"] == 1
    eventually(lambda: made() == series.STARTERS + 1 + series.AHEAD)
    fresh = guest.open(number=series.STARTERS + 1)
    expected, _ = series.unpack(series.make(4, "easy", series.STARTERS + 1))
    assert [run["total"] for run in fresh["runs"]] == [run.total for run in expected.runs]


WORKING = SERIES | {"number": 1, "wants": "hint", "work": {"entries": EMPTY, "marks": EMPTY}}
MAKE_3 = {"kind": "make", "total": 3, "length": 2, "ways": 1}
ASKING = {
    "seen": ["r", 0],
    "kept": {"round": {"name": "r", "longest": 2, "kind": "make", "exercises": [MAKE_3]}},
}


@pytest.mark.parametrize(
    ("path", "message", "status", "cause"),
    [
        ("kakuro/open", SERIES | {"size": 13}, 400, "size"),
        ("kakuro/open", SERIES | {"level": "fiendish"}, 400, "level"),
        ("kakuro/work", WORKING | {"number": 900}, 409, "not open"),
        ("kakuro/work", WORKING | {"work": {"entries": [1], "marks": [0]}}, 400, "does not fit"),
        ("kakuro/work", WORKING | {"work": {"entries": [10], "marks": [0]}}, 400, "9 or less"),
        ("practice/round", {"longest": 9, "kind": "mix"}, 400, "longest"),
        ("practice/answer", ASKING | {"cards": [1]}, 400, "needs two cards"),
        ("practice/answer", ASKING | {"cards": [0, 3]}, 400, "cards"),
    ],
)
def test_a_bad_request_is_told_the_cause(server, path, message, status, cause):
    response = Player(server).post(path, **message)
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_worksheets(server):
    guest = Person(server)
    pdf = Pdf(guest.get("/kakuro/worksheets.pdf?size=4&level=medium&paper=letter&seed=9").content)
    assert (len(pdf), pdf.sizes) == (2, {LETTER})
    assert "Medium · 4 × 4 · seed 9" in pdf.text
    assert guest.get("/kakuro/worksheets.pdf?pages=11").is_client_error
