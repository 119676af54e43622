"""Sums in the gaps of a lesson's games, as its teacher sets and sees them."""

import msgspec

from addends.learning.attempts import Attempt
from addends.store.school.lessons import Centre
from tests.school import LESSON, fields_of, words
from tests.web.classroom.steps import attention, save_attempts, seated


def test_a_plan_that_does_not_mention_them_has_them_everywhere(room):
    room.start("Ana Ben")
    (tab,) = seated(room, "Ana")
    assert [gap["occasion"] for gap in tab.room["you"]["gaps"]] == ["warm_up"]
    assert msgspec.json.decode('{"activity": "kardkuro"}', type=Centre).sums_off == ()


def test_a_teacher_turns_one_place_off(room):
    form = fields_of(room.get("lesson"))
    switches = {name: form[name] for name in ("warm_up", "between", "waiting")}
    switches["warm_up"].remove("on")
    assert "No warm-up" in words(room.do("lesson/save", LESSON | switches))
    room.start("Ana Ben", **switches)
    (tab,) = seated(room, "Ana")
    assert tab.room["policy"]["sums_off"] == ["warm_up"]
    assert tab.room["you"]["gaps"] == []
    room.control("end")
    assert fields_of(room.get("lesson"))["warm_up"] == ["off"]


def test_a_pupil_who_is_answering_sums_is_not_stuck(room):
    room.start("Ana Ben")
    tabs = seated(room, "Ana", "Ben")
    room.server.skip(70)
    assert "Stuck" in attention(room)
    awaited = tabs[0].room["seats"][tabs[0].view["waiting"][0]]["name"].split()[0]
    save_attempts(room, [(awaited, Attempt("total", (8, 5), 13, True, answer=13))])
    assert "Stuck" not in attention(room)
    room.server.skip(70)
    assert "Stuck" in attention(room)
