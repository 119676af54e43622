import msgspec
import pytest
from sqlalchemy import select

from addends.kakuro import series
from addends.kakuro.practice import Question, Turn, next_help
from addends.learning.attempts import Attempt
from addends.store import puzzles
from addends.store.schema.progress import attempts, results
from tests.paper.reading import LETTER, Pdf
from tests.school import Classroom, Person, words
from tests.servers import eventually

SERIES = {"size": 4, "level": "easy"}
PUZZLE, ANSWER = series.unpack(series.starter(4, "easy", 1))
EMPTY = [0] * len(ANSWER)


@pytest.fixture
def room(server):
    return Classroom(server, names=["Ana Quill", "Ben Rudd"])


class Player:
    def __init__(self, server, pupil=None):
        self.person, self.pupil = Person(server, remote=True), pupil
        if pupil:
            self.person.scan(pupil)

    def post(self, path, **message):
        body = {"pupil": self.pupil and self.pupil.id} | message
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

    def practise(self, slip_on=None):
        started = self.send("practice/round", cards=3, kind="mix")
        for number, question in enumerate(started["questions"], 1):
            turn = {"question": question, "wrong_tries": int(number == slip_on)}
            cards = next_help(Turn(msgspec.convert(question, Question), hints=2)).cards
            asking = {"round": started["round"], "turn": turn, "is_last": number == 6}
            assert self.send("practice/answer", **asking, cards=cards)["ruling"]["done"]
        return started["questions"]


def rows(room, table, given):
    query = select(table).filter_by(learner=room[given].learner).order_by(*table.primary_key)
    return room.read(lambda connection: connection.execute(query).all())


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
    assert ana.open()["puzzle"]["number"] == 2
    assert Player(server, room["Ben"]).open()["work"]["entries"] == EMPTY
    assert "1 puzzle" in words(room.get(f"report/{room['Ana'].id}"))


def test_practice_counts_and_remembers_a_pupils_slip_on_any_device(server, room):
    asked = Player(server, room["Ana"]).practise(slip_on=4)
    assert [row.game for row in rows(room, results, "Ana")] == ["practice"]
    assert [row.unaided for row in rows(room, attempts, "Ana")].count(True) == 5
    again = Player(server, room["Ana"]).send("practice/round", cards=3, kind="mix")
    assert again["questions"][0]["total"] == asked[3]["total"]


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

    assert guest.open()["puzzle"]["number"] == 1
    assert made() == 0
    assert guest.open(number=series.STARTERS + 1)["puzzle"]["number"] == 1
    eventually(lambda: made() == series.STARTERS + 1 + series.AHEAD)
    fresh = guest.open(number=series.STARTERS + 1)["puzzle"]
    expected, _ = series.unpack(series.make(4, "easy", series.STARTERS + 1))
    assert [run["total"] for run in fresh["runs"]] == [run.total for run in expected.runs]


WORKING = SERIES | {"number": 1, "wants": "hint", "work": {"entries": EMPTY, "marks": EMPTY}}
ASKING = {
    "round": "0" * 16,
    "turn": {"question": {"kind": "make", "total": 3, "length": 2, "ways": 1}},
}


@pytest.mark.parametrize(
    ("path", "message", "status", "cause"),
    [
        ("kakuro/open", SERIES | {"size": 13}, 400, "size"),
        ("kakuro/open", SERIES | {"level": "fiendish"}, 400, "level"),
        ("kakuro/open", SERIES | {"padding": "x" * 20_000}, 413, "20,000 bytes"),
        ("kakuro/work", WORKING | {"number": 900}, 409, "not open"),
        ("kakuro/work", WORKING | {"work": {"entries": [1], "marks": [0]}}, 400, "does not fit"),
        ("kakuro/work", WORKING | {"work": {"entries": [10], "marks": [0]}}, 400, "entries"),
        ("practice/round", {"cards": 9, "kind": "mix"}, 400, "cards"),
        ("practice/answer", ASKING | {"cards": [1]}, 400, "needs 2 cards"),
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
