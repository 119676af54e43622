"""Sorts counted attempts into facts, skills and standards."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Final

from addends.classroom.reports.verdicts import (
    BAR,
    FEWEST_TO_FLAG,
    Finding,
    Key,
    Tally,
    Verdict,
    judge,
)
from addends.learning.skills import Skill
from addends.store.tallies import SUMS, Group
from addends.sums.facts import FACTS, Fact, family


@dataclass(frozen=True)
class Standard:
    code: str
    about: str
    counts: str
    """What is taken as evidence, in a teacher's words."""
    includes: Callable[[Group], bool] | None


def _is_addition(group: Group) -> bool:
    return group.kind not in ("missing", "difference")


STANDARDS: Final = (
    Standard(
        "K.OA.A.4",
        "Find the number that makes 10",
        "Pairs to ten.",
        lambda group: group.fact is not None and sum(divmod(group.fact, 100)) == 10,
    ),
    Standard(
        "1.OA.A.2",
        "Add three numbers within 20",
        "Sums of three cards or dice. The standard's word problems are not tested.",
        lambda group: _is_addition(group) and group.terms == 3 and group.within == 20,
    ),
    Standard(
        "1.OA.B.3",
        "Reorder and regroup to add",
        "A right sum does not show how it was worked out.",
        None,
    ),
    Standard(
        "1.OA.C.6",
        "Add within 20",
        "Sums of two numbers, up to 10 + 10.",
        lambda group: _is_addition(group) and group.fact is not None,
    ),
    Standard(
        "1.OA.D.8",
        "Find the unknown number in a sum",
        "Answers to “How much more?”",
        lambda group: group.kind == "missing",
    ),
    Standard(
        "2.OA.B.2",
        "Add and subtract within 20 fluently",
        "Sums, missing addends and differences of two numbers within 20. Accuracy only.",
        lambda group: group.within == 20 and (group.fact is not None or group.kind == "difference"),
    ),
    Standard(
        "2.NBT.B.5",
        "Add and subtract within 100",
        "Sums and differences that reach past 20. Accuracy only.",
        lambda group: group.within == 100,
    ),
)
_FAMILIES: Final = {pair: Skill(found) for pair in FACTS if (found := family(*pair))}


@dataclass(frozen=True)
class Findings:
    facts: Mapping[Fact, Finding]
    skills: Mapping[Skill, Finding]
    standards: Mapping[str, Finding]
    sums: Tally
    hints: int
    """Steps of hints that were shown."""
    missing_set_aside: bool
    """Missing addends are weak in themselves, so they were not held against the facts."""

    def needing_practice(self) -> list[Skill]:
        """Weakest first."""
        weak = {k: v.tally for k, v in self.skills.items() if v.verdict is Verdict.NEEDS_PRACTICE}
        return sorted(weak, key=lambda skill: weak[skill].right / weak[skill].tries)

    def skills_that_are(self, *verdicts: Verdict) -> list[Skill]:
        return [skill for skill, finding in self.skills.items() if finding.verdict in verdicts]

    def facts_that_are(self, *verdicts: Verdict) -> list[Fact]:
        return [pair for pair, finding in self.facts.items() if finding.verdict in verdicts]


def weigh(groups: Iterable[Group]) -> Findings:
    """One pupil's findings."""
    added: dict[Fact, Tally] = defaultdict(Tally)
    completed: dict[Fact, Tally] = defaultdict(Tally)
    skills = {skill: Tally() for skill in Skill}
    standards = {standard.code: Tally() for standard in STANDARDS}
    sums, hints = Tally(), 0
    for group in groups:
        hints += group.number if group.kind == "hint" else 0
        if group.kind not in (*SUMS, "missed") or (group.terms < 2 and group.kind != "missing"):
            continue
        into = [sums, *(standards[s.code] for s in STANDARDS if s.includes and s.includes(group))]
        if group.fact is not None:
            into.append((added if _is_addition(group) else completed)[divmod(group.fact, 100)])
        if skill := _skill_beyond_facts(group):
            into.append(skills[skill])
        for tally in into:
            _count(group, tally)
    # "7 and how much make 15?" tests 7 + 8, unless it is the form of question that trips the pupil.
    set_aside = _weak_at_missing_addends(skills[Skill.MISSING_ADDENDS], completed)
    facts = {pair: added[pair] if set_aside else added[pair] + completed[pair] for pair in FACTS}
    for pair, skill in _FAMILIES.items():
        skills[skill] += facts[pair]
    by_fact, by_skill = judge(facts), judge(skills)
    for pair in (pair for pair, tally in completed.items() if tally != Tally()):
        _note_met(by_fact, pair)
        if pair in _FAMILIES:
            _note_met(by_skill, _FAMILIES[pair])
    return Findings(by_fact, by_skill, judge(standards), sums, hints, set_aside)


def _note_met(findings: dict[Key, Finding], key: Key) -> None:
    """What was set aside has still been met."""
    if findings[key].verdict is Verdict.NOT_MET:
        findings[key] = Finding(Tally(), Verdict.TOO_FEW)


def pool(pupils: Iterable[Findings]) -> Findings:
    """A class's findings, from all its pupils' answers together."""
    each = list(pupils)
    return Findings(
        judge({key: sum((f.facts[key].tally for f in each), Tally()) for key in FACTS}),
        judge({key: sum((f.skills[key].tally for f in each), Tally()) for key in Skill}),
        judge({s.code: sum((f.standards[s.code].tally for f in each), Tally()) for s in STANDARDS}),
        sum((findings.sums for findings in each), Tally()),
        sum(findings.hints for findings in each),
        missing_set_aside=False,
    )


def _weak_at_missing_addends(missing: Tally, completed: Mapping[Fact, Tally]) -> bool:
    """Whether the weakness is still there with the pupil's worst family left out."""
    families: dict[Skill, Tally] = defaultdict(Tally)
    for pair, tally in completed.items():
        if pair in _FAMILIES:
            families[_FAMILIES[pair]] += tally
    worst = max(families.values(), key=lambda t: BAR * t.tries - t.right, default=Tally())
    rest = Tally(missing.right - worst.right, missing.tries - worst.tries)
    return rest.tries >= FEWEST_TO_FLAG and rest.right < BAR * rest.tries


def _skill_beyond_facts(group: Group) -> Skill | None:
    if group.kind == "missing":
        return Skill.MISSING_ADDENDS
    if group.kind == "difference":
        return Skill.SUBTRACTION
    return Skill.LONG_SUMS if group.terms > 2 else None


def _count(group: Group, tally: Tally) -> None:
    if group.kind == "missed":
        tally.missed += group.number
    elif group.unaided:
        tally.tries += group.number
        tally.right += group.right
    else:
        tally.helped += group.number
        tally.helped_right += group.right
