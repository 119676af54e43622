"""Adds counted attempts up into findings on facts, skills and standards."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from addends.classroom.reports.verdicts import (
    BAR,
    FEWEST_TO_FLAG,
    Finding,
    Key,
    Tally,
    Verdict,
    judge,
    weakest_link,
)
from addends.learning.evidence import Topic, family_skill, is_chance_missed
from addends.learning.skills import Skill
from addends.learning.standards import STANDARDS, Standard, Strand
from addends.store.tallies import Group
from addends.sums.facts import FACTS, Fact

_FAMILIES: Final = {pair: skill for pair in FACTS if (skill := family_skill(pair))}


@dataclass(frozen=True)
class Findings:
    facts: Mapping[Fact, Finding]
    skills: Mapping[Skill, Finding]
    sums: Tally
    hints: int
    """Steps of hints that were shown."""
    missing_set_aside: bool = False
    """Missing addends are weak in themselves, so they were not held against the facts."""
    topics: Mapping[Topic, Tally] = field(default_factory=dict)
    """One pupil's. A class has none, since a standard is for each child to meet."""

    @cached_property
    def strands(self) -> Mapping[Strand, Finding]:
        tallies = {strand: Tally() for strand in Strand}
        for topic, tally in self.topics.items():
            for strand in topic.strands:
                tallies[strand] += tally
        return judge(tallies)

    @property
    def standards(self) -> Mapping[Standard, Finding]:
        return {
            standard: weakest_link([self.strands[strand] for strand in standard.strands])
            for standard in STANDARDS
        }

    def needing_practice(self) -> list[Skill]:
        """Weakest first."""
        weak = {k: v.tally for k, v in self.skills.items() if v.verdict is Verdict.NEEDS_PRACTICE}
        return sorted(weak, key=lambda skill: weak[skill].right / weak[skill].tries)

    def skills_that_are(self, *verdicts: Verdict) -> list[Skill]:
        return [skill for skill, finding in self.skills.items() if finding.verdict in verdicts]

    def facts_that_are(self, *verdicts: Verdict) -> list[Fact]:
        return [pair for pair, finding in self.facts.items() if finding.verdict in verdicts]


def weigh(groups: Sequence[Group]) -> Findings:
    """One pupil's findings."""
    topics = {group.topic: tally for group in groups if (tally := _tally(group))}
    added: dict[Fact, Tally] = defaultdict(Tally)
    completed: dict[Fact, Tally] = defaultdict(Tally)
    skills = {skill: Tally() for skill in Skill}
    for topic, tally in topics.items():
        skill = topic.skill
        if skill and not skill.is_family:
            skills[skill] += tally
        if pair := topic.addition_fact:
            (completed if topic.form == "missing" else added)[pair] += tally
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
    hints = sum(group.number for group in groups if group.topic.kind == "hint")
    return Findings(by_fact, by_skill, sum(topics.values(), Tally()), hints, set_aside, topics)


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
        sum((findings.sums for findings in each), Tally()),
        sum(findings.hints for findings in each),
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


def _tally(group: Group) -> Tally | None:
    if group.judged:
        helped, helped_right = group.number - group.unaided, group.right - group.unaided_right
        return Tally(group.unaided_right, group.unaided, helped, helped_right)
    return Tally(missed=group.number) if is_chance_missed(group.topic) else None
