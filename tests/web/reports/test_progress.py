import html
import re
from datetime import date

import pytest

from addends.classroom.reports.period import midnight
from addends.classroom.reports.subjects import SUBJECTS
from addends.learning.attempts import Attempt
from addends.store.learners.progress import save_attempts
from addends.store.school import lessons, pupils
from addends.store.school.lessons import Centre, LessonPlan
from addends.tables.model import Plan, Seat
from tests.classroom.reports.school import play_lessons
from tests.devices import Device, play_to_the_end

PAGES = ("/report", "/standards", "/credit", "/privacy")


def words(response):
    return " ".join(re.sub("<[^>]*>", " ", response.raise_for_status().text).split())


@pytest.mark.parametrize("path", PAGES)
def test_an_empty_class_has_every_page(server, make_group, path):
    assert "Class 3B" in words(make_group().get(server, path))


def test_each_suggestion_opens_its_lesson(server, make_group):
    group = make_group("Ana", "Ben")
    links = re.findall(r'(/lesson\?game=[^"]+)"', group.get(server, "/report").text)
    assert len(links) == 3
    assert {group.get(server, html.unescape(link)).status_code for link in links} == {200}


def test_names_stay_text_and_namesakes_are_told_apart(server, make_group):
    group = make_group("<script>alert(x)</script>", "Sam", "Sam")
    with server.services.db.writing() as connection:
        play_lessons(connection, group.learners, server.services.now(), lessons=2, sums=10)
    for path in (*PAGES, "/verdicts?about=doubles", f"/report/{group.pupils[0].id}"):
        page = group.get(server, path).raise_for_status()
        assert "&lt;script&gt;" in page.text
        assert "<script>alert" not in page.text
        assert "<bdi>Sam</bdi>" in page.text and "<bdi>Sam 2</bdi>" in page.text
        assert page.headers["cache-control"] == "no-store"


def test_dates_take_whole_days_at_both_ends(server, make_group):
    group = make_group("Ana")
    start, ten = midnight(date(2026, 3, 10)), Attempt("claim", (6, 4), 10, True)
    times = (start - 1, start, start + 86399, start + 86400)
    with server.services.db.writing() as connection:
        save_attempts(connection, [(group.learners[0], None, "x", "m", at, ten) for at in times])
    for query, tries in (("", 4), ("from=2026-03-10&to=2026-03-10", 2), ("to=2026-03-09", 1)):
        assert f" {tries} right without help" in words(group.get(server, f"/report?{query}"))


def test_every_verdict_opens_and_keeps_its_dates(server, make_group):
    group = make_group("Ana", "Ben")
    with server.services.db.writing() as connection:
        play_lessons(connection, group.learners, server.services.now(), lessons=2, sums=40)
    ana, links = group.pupils[0].id, set()
    for path in ("/report", f"/report/{ana}", "/standards"):
        page = group.get(server, f"{path}?from=2020-01-01").text
        links.update(re.findall(rf"(/answers/{ana}|/verdicts)\?about=(\w+)&amp;from=2020", page))
    skipped = {"add_two_digit", "subtract_two_digit", "word_problems", "regrouping"}
    assert {about for path, about in links if "answers" in path} == SUBJECTS.keys() - skipped
    for about in ("making_ten", "subtract_5_8", "add_within_20"):
        assert "Ana" in words(group.get(server, f"/answers/{ana}?about={about}"))
        assert "Ana" in words(group.get(server, f"/verdicts?about={about}"))
    assert "Answers 51 to 76 of 76" in words(group.get(server, f"/answers/{ana}?skip=50"))
    unknown = group.get(server, f"/answers/{ana}?about=juggling")
    assert (unknown.status_code, "juggling" in unknown.text) == (404, True)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("from=soon", "is not a date"),
        ("to=9999-12-31", "The year 9999"),
        ("from=2026-02-02&to=2026-02-01", "after the last"),
    ],
)
def test_bad_dates_are_explained(server, make_group, query, cause):
    page = make_group("Ana").get(server, f"/report?{query}")
    assert (page.status_code, cause in page.text) == (400, True)


def test_a_real_game_reaches_the_report(server, make_group):
    group = make_group("Ana Lee", "Ben Ray")
    device, now = Device(), server.services.now()
    with server.services.db.writing() as connection:
        for pupil in group.pupils:
            pupils.sign_in(connection, pupil.id, device.id, now, now + 3600)
        lesson = lessons.begin(
            connection, group.id, LessonPlan.of(Centre(activity="constructens")), now
        )
    seats = [Seat(learner=learner) for learner in group.learners]
    plan = Plan(game="constructens", seats=seats, options={"target": 60}, lesson=lesson.key)
    tab = device.open(server, server.create(plan))
    play_to_the_end([tab])
    tab.close()

    claims = [
        event
        for message in tab.messages
        if message["type"] == "update"
        for event in message["public"]["events"]
        if event["type"] == "Claimed" and event["seat"] == 0
    ]
    sums = sum(len(claim["addends"]) + claim["wilds"] > 1 for claim in claims)
    page = words(group.get(server, f"/report/{group.pupils[0].id}"))
    assert re.search(f" {sums} of {sums} (right without help|first tries)", page)
    assert "Finished Constructens (1) Has played with Ben Ray (1)" in page
