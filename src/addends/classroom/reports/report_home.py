"""A pupil's progress on one page, for their family."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Final

from addends.classroom.reports.period import Period
from addends.classroom.reports.report import PupilReport
from addends.classroom.reports.subjects import FACT_SKILLS, Subject
from addends.language import date_text, tr
from addends.learning.belief import Verdict
from addends.paper import Sheet
from addends.paper.typesetter import TEMPLATES
from addends.store.pupils import Pupil

_AT_ONCE: Final = 5
"""Typst takes 4 MB a page, and keeps that for its last ten documents."""


def reports_home(
    class_name: str,
    pupils: Sequence[Pupil],
    reports: Mapping[str, PupilReport],
    period: Period,
    today: date,
) -> list[Sheet]:
    """A page for each pupil. It names no classmate, and compares with none."""
    data = {
        "class": class_name,
        "period": period.label,
        "meaning": period.meaning,
        "printed": date_text(today),
        "verdicts": {each.value: each.label for each in Verdict}
        | {"helped": tr("With help so far")},
    }
    pages = [_page(pupil.name, reports[pupil.learner]) for pupil in pupils]
    return [
        Sheet(TEMPLATES / "report-home.typ", data | {"pupils": pages[first : first + _AT_ONCE]})
        for first in range(0, len(pages), _AT_ONCE)
    ]


def _page(name: str, report: PupilReport) -> dict[str, object]:
    findings, activity = report.findings, report.activity
    return {
        "name": name,
        "within": findings.within,
        "guessing": findings.is_guessing,
        "games": activity.games.total(),
        "puzzles": activity.puzzles,
        "alone": activity.sums.right,
        "helped": activity.sums.helped_right,
        "partners": len(report.partners),
        "skills": [
            {"example": skill.example, **_entry(report, skill)} for skill in findings.skills
        ],
        "facts": {
            form: [
                {"pair": fact.pair, **_entry(report, fact)}
                for fact in FACT_SKILLS
                if fact.form == form and sum(fact.pair) <= findings.within
            ]
            for form in ("add", "subtract")
        },
        "next": [
            {"game": each.game.title, "skill": each.skill.label, "example": each.skill.example}
            for each in report.suggestions[:2]
        ],
    }


def _entry(report: PupilReport, subject: Subject) -> dict[str, object]:
    tally, (verdict, pace) = report.counts[subject], report.findings.on(subject)
    return {
        "label": subject.label,
        "verdict": "helped" if subject in report.only_helped else verdict,
        "pace": pace,
        "right": tally.right,
        "tries": tally.tries,
        "helped": tally.helped_right,
    }
