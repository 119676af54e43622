"""Whatever JSON a page posts, the answer is a result or a reason, and never a failure."""

import json

import pytest

from addends.kakuro import series
from tests.devices import Device
from tests.fuzz.mangling import cases, mangled_json
from tests.school import Classroom, Person

_, ANSWER = series.unpack(series.starter(4, "easy", 1))
PUZZLE = {"pupil": None, "size": 4, "level": "easy", "number": 1}
WORK = {"entries": [ANSWER[0]] + [0] * len(ANSWER[1:]), "marks": ANSWER, "looked_up": [0]}
EXERCISE = {"kind": "missing", "total": 9, "length": 3, "ways": 1, "given": [1, 2], "hints": 1}
ROUND = {"name": "r", "longest": 3, "kind": "mix", "exercises": [EXERCISE | {"found": []}]}
KEPT = {"kept": {"memory": {"9 in 3": -1}, "round": ROUND | {"abandoned": {"3 in 2": [1, 0]}}}}
ASKING = KEPT | {"seen": ["r", 0]}
JSON = {"Content-Type": "application/json"}
GOOD = {
    "replay": {
        "format": 1,
        "game": "ten-in-the-middle",
        "players": ["Zoë", "Ben"],
        "options": {"dice": 5},
        "first": 0,
        "seed": 7,
        "draws": {"die": ["6", "4"]},
        "moves": ["0 roll", "0 done", "1 roll", "1 take 6 4", "1 done"],
    },
    "games/kardkuro/tables": {
        "seats": [{"name": "Zoë", "avatar": 1, "settings": {"help": "guided"}}, {"bot": "easy"}],
        "preset": "quick",
        "options": {"hand": 5, "one_wild": True},
        "invite": False,
    },
    "score/constructens": {
        "players": 2,
        "preset": "standard",
        "options": {"target": 50},
        "rounds": [[[30, 0], [10, 12]], [[20, 5], [40, 0]]],
        "stopped": False,
    },
    "kakuro/open": PUZZLE,
    "kakuro/work": PUZZLE | {"work": WORK, "wants": "hint"},
    "practice/round": KEPT | {"longest": 3, "kind": "mix"},
    "practice/hint": ASKING,
    "practice/answer": ASKING | {"cards": [6], "millis": 900},
}


@pytest.mark.parametrize("path", GOOD)
def test_deep_nesting_is_a_bad_request(server, path):
    body = '{"x":' + "[" * 15_000
    assert Device().request(server, "POST", f"/api/{path}", JSON, content=body).status_code == 400


@pytest.mark.parametrize("path", GOOD)
def test_posted_json(server, path):
    def post(body):
        return Device().request(server, "POST", f"/api/{path}", JSON, content=body)

    good = json.loads(json.dumps(GOOD[path]))
    post(json.dumps(good)).raise_for_status()
    for random in cases(40):
        response = post(body := mangled_json(good, random))
        assert response.status_code < 500, body
        assert response.is_success or response.json()["detail"], body


@pytest.mark.parametrize("path", ["kakuro/work", "practice/hint", "practice/answer"])
def test_what_a_pupil_posts_can_be_stored(server, path):
    pupil, person = Classroom(server, names=["Ana Quill"])["Ana"], Person(server, remote=True)
    person.scan(pupil)
    headers = JSON | {"X-CSRF-Token": person.csrf}
    opening = PUZZLE | {"pupil": pupil.id}
    person.http.post("/api/kakuro/open", json=opening, headers=headers).raise_for_status()
    starting = GOOD["practice/round"] | {"pupil": pupil.id}
    started = person.http.post("/api/practice/round", json=starting, headers=headers).json()
    seen = [started["practice"]["round"]["name"], 0]
    good = json.loads(json.dumps(GOOD[path])) | {"pupil": pupil.id, "seen": seen, "cards": [1, 5]}
    person.http.post(f"/api/{path}", json=good, headers=headers).raise_for_status()
    for random in cases(20):
        body = mangled_json(good, random)
        assert person.http.post(f"/api/{path}", content=body, headers=headers).status_code < 500, (
            body
        )
