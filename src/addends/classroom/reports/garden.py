"""A child's garden. Right answers feed it, with or without help, and nothing wilts."""

from dataclasses import dataclass
from datetime import date
from typing import Final, Literal

from sqlalchemy import Connection

from addends.classroom.reports.counts import by_subject
from addends.classroom.reports.period import Period
from addends.classroom.reports.report import PupilReport
from addends.classroom.reports.subjects import FACT_SKILLS, FactForm, Subject
from addends.learning.skills import Skill, skills_within
from addends.store import tallies
from addends.store.tallies import Tally

Stage = Literal["seed", "sprout", "bud", "flower", "star"]

_STAGES: Final[tuple[Stage, ...]] = ("seed", "sprout", "bud", "flower")
"""One for each right answer."""
_ALONE_FOR_A_STAR: Final = 5
_BIG_SUMS: Final = (Skill.LONG_SUMS, Skill.ADD_TWO_DIGIT, Skill.SUBTRACT_TWO_DIGIT)
"""These have no facts, so each is one plant."""


@dataclass(frozen=True)
class Plant:
    label: str
    stage: Stage
    fed_today: bool


@dataclass(frozen=True)
class Garden:
    adding: list[Plant]
    subtracting: list[Plant]

    @property
    def fed_today(self) -> int:
        return sum(plant.fed_today for plant in (*self.adding, *self.subtracting))


def garden(connection: Connection, learner: str, so_far: PupilReport, today: date) -> Garden:
    ever, within = so_far.counts, so_far.findings.within
    lately = by_subject(tallies.groups(connection, Period(today).scope([learner]))[learner])

    def plant(label: str, *subjects: Subject) -> Plant:
        tally = sum((ever[subject] for subject in subjects), Tally())
        grown = _STAGES[min(tally.all_right, len(_STAGES) - 1)]
        stage = "star" if tally.right >= _ALONE_FOR_A_STAR else grown
        return Plant(label, stage, any(lately[subject].all_right for subject in subjects))

    # A plant that has sprouted stays, even if an adult lowers the child's range.
    facts = [fact for fact in FACT_SKILLS if sum(fact.pair) <= within or ever[fact].all_right]
    facts.sort(key=lambda fact: sum(fact.pair))
    big = [skill for skill in _BIG_SUMS if skill in skills_within(within) or ever[skill].all_right]
    adding = [plant(f.label, f, FactForm("missing", f.pair)) for f in facts if f.form == "add"]
    subtracting = [plant(fact.label, fact) for fact in facts if fact.form == "subtract"]
    for skill in big:
        bed = subtracting if skill is Skill.SUBTRACT_TWO_DIGIT else adding
        bed.append(plant(skill.example, skill))
    return Garden(adding, subtracting)
