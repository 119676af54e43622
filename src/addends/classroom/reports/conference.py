"""One plain page for a pupil's family, in their language: for a conference, or to send home."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import Final

from addends.classroom.goals.chart import chart_of
from addends.classroom.goals.tracking import Track
from addends.classroom.reports.findings import TEACHING_ORDER
from addends.classroom.reports.period import Period
from addends.classroom.reports.report import PupilReport
from addends.classroom.reports.small_group import SumSet
from addends.classroom.reports.subjects import FACT_SKILLS
from addends.language import date_text, preferred, reading, tr
from addends.learning.asking.sum_sets import range_to_ask
from addends.learning.child.belief import Verdict
from addends.learning.skills import Skill
from addends.paper import Paper, Sheet
from addends.paper.document import bind
from addends.paper.typesetter import TEMPLATES
from addends.store.school.pupils import Pupil
from addends.sums.explain import explain

_AT_ONCE: Final = 5
"""Typst takes 4 MB a page, and keeps that for its last ten documents."""
_MOST_NEXT: Final = 2
_LANGUAGE: Final = attrgetter("home_language")


def conference_pdf(
    class_name: str,
    pupils: Sequence[Pupil],
    reports: Mapping[str, PupilReport],
    tracks: Sequence[Track],
    period: Period,
    today: date,
    paper: Paper,
) -> bytes:
    """A page names no classmate, and compares with none. It is never on the back of another."""
    one_sided, typeset = Paper(paper.size, paper.ink), []
    for language, families in groupby(sorted(pupils, key=_LANGUAGE), _LANGUAGE):
        with reading(preferred(language)):
            data = {"class": class_name, "period": period.label, "printed": date_text(today)}
            pages = [
                _page(pupil.name, reports[pupil.learner], _track_in(period, pupil, tracks))
                for pupil in families
            ]
            for first in range(0, len(pages), _AT_ONCE):
                some = {"pupils": pages[first : first + _AT_ONCE]}
                sheet = Sheet(TEMPLATES / "conference.typ", data | some)
                typeset.append((sheet, sheet.pages(one_sided)))
    return bind(typeset, one_sided, tr("Pages for families"))


def _track_in(period: Period, pupil: Pupil, tracks: Sequence[Track]) -> Track | None:
    dates = period.scope([])
    for track in tracks:
        goal = track.goal
        is_in_dates = goal.started < dates.end and (goal.ended or dates.end) >= dates.start
        if goal.pupil_id == pupil.id and is_in_dates:
            return track
    return None


def _page(name: str, report: PupilReport, track: Track | None) -> dict[str, object]:
    findings, activity = report.findings, report.activity
    secure = sorted(findings.skills_that_are(Verdict.SECURE), key=TEACHING_ORDER.index)
    coming = _coming_next(report, track)
    # The page names the game under the way to teach the first of them.
    games = (each.game.title for each in report.suggestions if {*each.offer.skills} & {*coming[:1]})
    return {
        "name": name,
        "guessing": findings.is_guessing,
        "games": activity.games.total(),
        "alone": activity.sums.right,
        "helped": activity.sums.helped_right,
        "secure": [(skill.label, skill.example) for skill in secure if skill not in coming],
        "next": [(skill.label, skill.example) for skill in coming],
        "way": _way_to_teach(coming[0], findings.within) if coming else None,
        "game": next(games, None),
        "facts": {
            form: [
                (fact.pair, fact.label, findings.on(fact).verdict is Verdict.SECURE)
                for fact in FACT_SKILLS
                if fact.form == form and sum(fact.pair) <= findings.within
            ]
            for form in ("add", "subtract")
        },
        "goal": _goal(track) if track else None,
    }


def _coming_next(report: PupilReport, track: Track | None) -> list[Skill]:
    """The skill of a goal in hand, and then those that are weak, or else not yet clear."""
    findings = report.findings
    aimed_at = [track.goal.skill] if track and not (track.goal.ended or track.is_reached) else []
    wanted = findings.to_work_on() or sorted(findings.unsettled(), key=TEACHING_ORDER.index)
    return list(dict.fromkeys(aimed_at + wanted))[:_MOST_NEXT]


def _way_to_teach(skill: Skill, within: int) -> dict[str, object]:
    question = SumSet(skill, range_to_ask(skill, within), 1).worked
    way = explain(question)
    return {"sum": str(question), "steps": way.steps, "result": way.result}


def _goal(track: Track) -> dict[str, object]:
    return {
        "skill": track.goal.skill.label,
        "aim": track.aim_in_words,
        "scores": [point.alone for point in track.points],
        "reached": track.is_reached,
        "chart": chart_of(track),
    }
