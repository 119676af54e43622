"""What a verdict can be about: a skill, a fact, or a part of a standard."""

from functools import cache
from typing import Final, NamedTuple, get_args

from addends.learning.evidence import Form, Topic, skill_of_fact
from addends.learning.skills import Skill
from addends.learning.standards import Strand
from addends.sums.facts import FACTS, Fact


class FactForm(NamedTuple):
    """It stands for its turn-around too: 13 − 5 for 13 − 8."""

    form: Form
    pair: Fact

    @property
    def name(self) -> str:
        return "{}_{}_{}".format(self.form, *self.pair)

    @property
    def label(self) -> str:
        a, b = self.pair
        written = {
            "add": f"{b} + {a}",
            "subtract": f"{a + b} − {a}",
            "missing": f"{b} + ? = {a + b}",
        }
        return written[self.form]


Subject = Skill | FactForm | Strand

FACT_SKILLS: Final = {
    FactForm(form, pair): skill
    for form in get_args(Form)
    for pair in FACTS
    if max(pair) < 10 and (skill := skill_of_fact(form, pair))
}
"""The 45 pairs of digits in each form, and the skill that each belongs to."""

_ALL: Final[tuple[Subject, ...]] = (*Skill, *FACT_SKILLS, *Strand)
SUBJECTS: Final = {subject.name.lower(): subject for subject in _ALL}


@cache
def subjects_of(topic: Topic) -> tuple[Subject, ...]:
    fact = FactForm(topic.form, topic.fact) if topic.fact and max(topic.fact) < 10 else None
    return tuple(subject for subject in (topic.skill, fact, *topic.strands) if subject)
