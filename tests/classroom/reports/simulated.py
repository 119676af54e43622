"""Simulated pupils, whose true weaknesses are known. The benchmark uses them too."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from addends.classroom.reports.findings import Findings
from addends.learning.asking.questions import next_question
from addends.learning.attempts import Attempt
from addends.learning.child.model import ChildModel
from addends.learning.evidence import evidence_of
from addends.sums.facts import Family


@dataclass
class Simulated:
    accuracy: float = 0.95
    weak: dict = field(default_factory=dict)
    """The accuracy in some skills."""
    helped: float = 0.1
    """The share of tries with help, which go well."""
    thinks: float = 2
    """Seconds, beyond those that tapping takes."""
    taps_at_random: bool = False
    within: int = 20
    model: ChildModel = field(default_factory=ChildModel)

    def attempts(self, rng, count):
        """Mostly the questions that their model would choose, and some claims in a game."""
        for number in range(count):
            if number % 20 == 1:
                attempt = Attempt("copy", (), 7, True, answer=7, millis=rng.randrange(1000, 1400))
            else:
                attempt = self._answer(rng) if number % 4 else self._claim(rng)
            self.model.observe(attempt)
            yield attempt

    def _answer(self, rng):
        question = next_question(self.model, self.within, rng)
        helped, slip = self._try(rng, question.skill)
        said = rng.randrange(21) if self.taps_at_random else abs(question.answer + slip)
        millis = round(1200 + 1000 * self.thinks * rng.uniform(0.4, 1.6))
        return replace(question.attempt(said, millis), hinted=helped)

    def _claim(self, rng):
        pair = rng.choice(Family.PAIRS_TO_TEN.facts)
        addends = rng.choice([pair, tuple(rng.sample(range(1, 8), 3))])
        claim = Attempt("claim", addends, sum(addends), True)
        helped, slip = self._try(rng, evidence_of(claim).topic.skill)
        return replace(
            claim, addends=(*addends[:-1], addends[-1] + abs(slip)), right=not slip, guided=helped
        )

    def _try(self, rng, skill):
        helped = rng.random() < self.helped and not self.taps_at_random
        right = rng.random() < (0.9 if helped else self.weak.get(skill, self.accuracy))
        return helped, 0 if right else rng.choice((-1, 1))


def asked(*addends, right=True):
    return Attempt("total", addends, sum(addends), right, answer=sum(addends) + (not right))


def findings(made, within=20):
    model = ChildModel()
    for attempt in made:
        model.observe(attempt)
    return Findings(model, within)
