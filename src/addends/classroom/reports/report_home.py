"""A pupil's progress on one page, for their family."""

from collections.abc import Sequence
from datetime import date
from typing import Final

from addends.classroom.reports.report import Progress, Report
from addends.classroom.reports.verdicts import Finding, Verdict
from addends.language import date_text
from addends.paper import Sheet
from addends.paper.typesetter import TEMPLATES
from addends.store.pupils import Pupil

_AT_ONCE: Final = 5
"""Typst takes 4 MB a page, and keeps that for its last ten documents."""


def reports_home(
    class_name: str, pupils: Sequence[Pupil], report: Report, today: date
) -> list[Sheet]:
    """A page for each pupil. It names no classmate, and compares with none."""
    data = {
        "class": class_name,
        "period": report.period.label,
        "printed": date_text(today),
        "verdicts": {verdict: verdict.label for verdict in Verdict},
    }
    pages = [_page(pupil.name, report.pupils[pupil.learner]) for pupil in pupils]
    return [
        Sheet(TEMPLATES / "report-home.typ", data | {"pupils": pages[first : first + _AT_ONCE]})
        for first in range(0, len(pages), _AT_ONCE)
    ]


def _page(name: str, progress: Progress) -> dict[str, object]:
    findings = progress.findings
    return {
        "name": name,
        "games": progress.games.total(),
        "puzzles": progress.puzzles,
        "right_sums": progress.right_sums,
        "partners": len(progress.partners),
        "skills": [
            {"label": skill.label, "example": skill.example, **_counts(finding)}
            for skill, finding in findings.skills.items()
        ],
        "facts": [
            {"addends": addends, **_counts(finding)} for addends, finding in findings.facts.items()
        ],
        "next": [
            {
                "game": each.game.title,
                "skill": each.skill.label,
                "example": each.skill.example,
            }
            for each in progress.suggestions[:2]
        ],
    }


def _counts(finding: Finding) -> dict[str, object]:
    tally = finding.tally
    return {
        "verdict": finding.verdict,
        "right": tally.right,
        "tries": tally.tries,
        "helped": tally.helped,
    }
