"""Homework, from assigning it to its credit."""

import csv
import io
import re
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from addends.classroom.homework.sheets import HOME_GAMES, SUMS, sheet_for
from addends.classroom.reports.findings import Findings
from addends.learning.asking.questions import Question
from addends.learning.asking.sum_sets import questions_in
from addends.learning.child.belief import Verdict
from addends.learning.child.model import ChildModel
from addends.learning.skills import RANGES, Skill
from addends.store.ages import DAY
from addends.store.learners.child_models import model_of
from addends.store.learners.holdings import holdings
from addends.store.school import homework
from tests.devices import play_to_the_end
from tests.paper.reading import LETTER, Pdf
from tests.school import Classroom, words
from tests.web.test_sums import Page


def today(room):
    return date.fromtimestamp(room.server.services.now())


def form(room, *names, activity="sums", days=3):
    ids = [room[name].id for name in names]
    return {"activity": activity, "pupil": ids, "day": today(room) + timedelta(days)}


def assign(room, *names, **what):
    """Its page, below the class's."""
    return room.do("homework", form(room, *names, **what)).url.path.removeprefix(f"{room.path}/")


def sheet_of(room, name):
    return room.read(homework.current, room[name].id, room.server.services.now())[0].sheet


def tiles(tablet):
    """Each activity that a pupil is shown, and whether it is done."""
    found = re.findall(
        r'class="homework( done)?".*?data-key="homework (.*?)"', tablet.get("/class").text
    )
    return {activity: bool(done) for done, activity in found}


def do_a_round(room, tablet, name, occasion="my_sums"):
    Page(tablet, occasion, pupil=room[name].id).finish()


def credit(room, file="credit.csv"):
    text = room.get(f"credit/{file}").content.decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text)))


def marked_sums(room, name):
    return len(room.read(holdings, room[name].id)["attempts"])


def test_my_sums_are_done_after_two_rounds_and_earn_credit_in_the_same_columns(room):
    before, canvas_before = credit(room), credit(room, "canvas.csv")
    ana = room.tablet("Ana")
    page = assign(room, "Ana", "Ben")
    assert assign(room, "Ana", "Ben") == page
    assert (tiles(ana), tiles(room.tablet("Cy"))) == ({"sums": False}, {})
    assert ana.do(f"/class/pupils/{room['Ana'].id}/homework", activity="sums").url.path == "/sums"

    do_a_round(room, ana, "Ana")
    do_a_round(room, ana, "Ana", "warm_up")
    room.start(activity="sums")
    do_a_round(room, ana, "Ana")
    room.control("end")
    assert "Ana Quill Begun" in words(room.get(page))
    do_a_round(room, ana, "Ana")
    assert "1 of 2 done Ana Quill Done on screen Ben Rudd Not done yet" in words(room.get(page))
    assert tiles(ana) == {"sums": True}

    heading, anas, bens, *_ = credit(room)
    assert heading == [*before[0], "Homework done"]
    assert (anas[-2:], bens[-2:]) == (["1", "1"], ["0", "0"])
    canvas = credit(room, "canvas.csv")
    assert (canvas[:2], canvas[2][-1]) == (canvas_before[:2], "1")
    assert credit(room, f"credit.csv?to={today(room) - timedelta(1)}") == before


def test_assigned_sums_open_though_the_class_has_them_off(room):
    room.do("my-sums")
    assign(room, "Ana")
    assert room.tablet("Ben").get("/sums").status_code == 403
    ana = room.tablet("Ana")
    assert ana.get("/sums").is_success
    do_a_round(room, ana, "Ana")


def test_a_game_of_their_own_counts_once_and_a_lessons_game_does_not(room):
    game, short = "dice-battle-x", {"turns": 2}
    later, sooner = (assign(room, "Ana", activity=game, days=days) for days in (5, 1))
    room.start("Ana Ben", **{f"option.{game}.turns": "2"})
    ana, ben = room.tablet("Ana"), room.tablet("Ben")
    play_to_the_end([ana.go_to_table(), ben.go_to_table()])
    room.control("end")
    assert "0 of 1 done" in words(room.get(sooner))

    table = {"seats": [{"learner": room["Ana"].learner}, {"name": "Mum"}], "options": short}
    play_to_the_end(
        [ana.open(ana.http.post(f"/api/games/{game}/tables", json=table).json()["code"])]
    )
    assert "1 of 1 done" in words(room.get(sooner))
    assert "0 of 1 done" in words(room.get(later))
    assert tiles(ana) == {game: False}


def test_a_change_or_a_withdrawal_reaches_the_pupils_and_loses_nothing(room):
    page = assign(room, "Ana", "Ben", activity="constructens")
    ana, ben, cy = map(room.tablet, ("Ana", "Ben", "Cy"))
    room.do(f"{page}/pupils/{room['Ana'].id}/game", played=True)
    room.do(page, form(room, "Ana", "Cy", activity="kardkuro"))
    assert list(map(tiles, (ana, ben, cy))) == [{"kardkuro": True}, {}, {"kardkuro": False}]

    room.do(f"{page}/withdraw")
    assert tiles(ana) == tiles(cy) == {}
    assert credit(room)[1][-1] == "1"
    assert "1 of 2 done" in words(room.do(page, form(room, "Ana", "Ben")))


def test_a_pupil_who_was_archived_during_a_change_has_it_when_brought_back(room):
    page, ben = assign(room, "Ana", "Ben"), room["Ben"]
    room.do(f"pupils/{ben.id}/archive")
    room.do(page, form(room, "Ana", days=5))
    room.do(f"pupils/{ben.id}/bring-back")
    assert tiles(room.tablet("Ben")) == {"sums": False}


def test_a_day_is_the_schools_and_a_pupil_may_catch_up_for_a_week(room):
    now = datetime.fromtimestamp(room.server.services.now(), UTC)
    # A zone in which it is an hour into the next day, or an hour before the end of this one.
    ahead = (25 - now.hour) * 60 - now.minute - 24 * 60 * (now.hour < 2)
    day = (now + timedelta(minutes=ahead)).date() - timedelta(1)
    wanted = form(room, "Ana", "Ben") | {"day": day}
    assert "Choose today" in words(room.post("homework", wanted, zone=ahead))
    page = room.do("homework", wanted, zone=ahead - 120).url.path

    room.server.skip(2 * 3600)
    ana = room.tablet("Ana")
    for _ in range(2):
        do_a_round(room, ana, "Ana")
    assert "Ana Quill Done late" in words(room.teacher.get(page))
    ben, later = room["Ben"].id, room.server.services.now()
    assert room.read(homework.current, ben, later + 6 * DAY)
    assert not room.read(homework.current, ben, later + 7 * DAY)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"pupil": [0, 10**30]}, "pupil"),
        ({"day": "9999-12-31"}, "day"),
        ({"day": "soon"}, "day"),
        ({"activity": "chess"}, "activity"),
    ],
)
def test_a_wrong_form_comes_back_with_its_field(room, change, field):
    refused = room.post("homework", form(room, "Ana") | change, page=f"{room.path}/homework")
    assert f'data-field="{field}"' in refused.text
    assert not room.read(homework.of_class, room.id)


def test_a_lessons_groups_can_be_picked(room):
    room.do("lesson/save", room.groups(("Ana Ben", {"activity": "sums"}), ("Cy Dee Eli Fay", {})))
    assert f'data-pick="{room["Ana"].id} {room["Ben"].id}"' in room.get("homework").text


def test_another_class_cannot_reach_it_nor_be_given_it(room):
    other = Classroom(room.server)
    page = assign(room, "Ana")
    assert other.get(page).status_code == other.post(f"{page}/withdraw").status_code == 404
    assert other.post("homework", form(room, "Ana")).status_code == 400
    assert room.post(f"{page}/pupils/{room['Ben'].id}/game", played=True).status_code == 404


def test_sheets_are_each_childs_own_and_a_reprint_is_the_same(school):
    room = Classroom(school, ["Ana #panic()*Quill*", "Ben Rudd", "Cy " + "Wolfeschlegel" * 7])
    room.do(f"pupils/{room['Ben'].id}/language", family_language="es")
    page = assign(room, "Ana", "Ben", "Cy", activity="constructens")
    [first, _] = Pdf(room.do(f"{page}/sheets", pupil=room["Ana"].id).content).pages
    do_a_round(room, room.tablet("Ana"), "Ana")

    pdf = Pdf(room.do(f"{page}/sheets", paper="letter").content)
    ana, ben, _, keys = pdf.pages
    assert ana == first
    assert pdf.sizes == {LETTER}
    assert min(map(pdf.narrowest_margin, range(4))) > 6.35
    assert ["*Quill*" in ana, "Ben" in ana, "How to play" in ana] == [True, False, True]
    assert "Cómo se juega" in ben
    sums = sheet_of(room, "Ana").sums
    assert " ".join(" ".join(map(str, sums)).replace("?", "").split()) in ana
    assert " ".join(str(each).replace("?", str(each.answer)) for each in sums) in keys


def test_marking_again_corrects_and_never_counts_twice(room):
    page = assign(room, "Ana", "Ben")
    anas, bens = (f"{page}/pupils/{room[name].id}" for name in ("Ana", "Ben"))
    assert "before you mark it" in words(room.post(anas))
    room.do(f"{page}/sheets")
    assert "Ben Rudd 9 of 12 right" in words(room.do(bens, wrong=[0, 5], blank=[5, 11]))

    room.do(anas, wrong=list(range(12)))
    all_wrong = room.read(model_of, room["Ana"].learner)
    for _ in range(2):
        assert "Ana Quill 12 of 12 right" in words(room.do(anas))
        room.do(f"{anas}/game", played=True)
    corrected = room.read(model_of, room["Ana"].learner)
    assert all(corrected.belief(s).estimate > was.estimate for s, was in all_wrong.skills.items())
    assert (marked_sums(room, "Ana"), marked_sums(room, "Ben")) == (12, 10)
    row = dict(zip(*credit(room)[:2], strict=True))
    assert (row["Games finished"], row["Right sums"], row["Homework done"]) == ("1", "12", "1")
    [held] = room.get(f"export/{room['Ana'].id}").json()["pupils"][0]["homework"]
    assert (held["activity"], held["marked"], held["played"]) == ("sums", True, True)

    room.do(f"{anas}/unmark")
    room.do(f"{anas}/game", played=False)
    assert "0 of 2 done" in words(room.do(bens, blank=list(range(12))))
    assert marked_sums(room, "Ana") == marked_sums(room, "Ben") == 0
    assert room.results("Ana") == []


def test_a_sheet_can_come_back_after_its_pupil_has_left(room):
    page = assign(room, "Ana", "Ben", "Cy")
    ana, ben = room["Ana"], room["Ben"]
    room.do(f"{page}/sheets", pupil=ana.id)
    room.do("move", pupils=[ana.id, ben.id], kind="move", to="new", name="Room 13")
    listed = words(room.do(f"{page}/pupils/{ana.id}", wrong=[0]))
    assert re.search("0 of 1 done Ana Quill 11 of 12 right Moved on .* Cy Stowe Not done", listed)
    assert room.post(f"{page}/sheets", pupil=ben.id).status_code == 404
    assert len(Pdf(room.do(f"{page}/sheets").content).pages) == 2, "Cy's, and the key"


def test_the_tab_appears_with_the_first_homework(room):
    tab = f'href="{room.path}/homework"'
    assert tab not in room.get("lesson").text
    assert tab in room.get("report").text
    assign(room, "Ana")
    assert tab in room.get("lesson").text


@pytest.mark.parametrize("within", RANGES)
def test_a_new_childs_sheet_has_different_sums_in_their_range(within):
    for seed in range(3):
        sheet = sheet_for(Findings(ChildModel(), within), "kardkuro", Random(seed))
        assert len(set(sheet.sums)) == SUMS
        assert all(0 <= each.total <= within >= each.addends[0] for each in sheet.sums)
        assert sheet.game in HOME_GAMES
        assert sheet.options.get("sides", 6) == 6
        assert sheet.options.get("make", 10) <= within


@pytest.mark.parametrize("game", HOME_GAMES.values(), ids=HOME_GAMES)
def test_the_directions_follow_every_way_that_a_game_is_fitted_for_home(game):
    fitted = {str(offer.options): offer.options for offer in game.offers if offer.household}
    directions = {repr(game.take_home(game.rules.options(**each))) for each in fitted.values()}
    assert len(directions) == len(fitted)


def test_a_sheet_and_its_game_follow_the_childs_need():
    model, random = ChildModel(), Random(1)
    for question in questions_in(Skill.MAKING_TEN, 20, 12, random):
        model.observe(question.attempt(question.answer - 1))
    assert model.verdicts(20)[Skill.MAKING_TEN] is Verdict.NEEDS_PRACTICE
    sheet = sheet_for(Findings(model, 20), "sums", random)
    skills = [Question(each.kind, each.addends, each.total).skill for each in sheet.sums]
    assert sheet.skill is Skill.MAKING_TEN
    assert 4 <= skills.count(Skill.MAKING_TEN) < SUMS
    assert sheet.options["make"] > 10
