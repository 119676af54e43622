"""The learning loop with no storage, as the library offers it."""

import math
from numbers import Integral, Real
from random import Random

from addends.engine.errors import AddendsError, excerpt
from addends.learning.asking.questions import Question, next_question
from addends.learning.child.model import ChildModel
from addends.learning.skills import RANGES


class Learner:
    """A new child's model. `within` is the largest number in a sum: 10, 20 or 100."""

    def __init__(self, within: int = 20, seed: int | None = None) -> None:
        if not _is_whole(within) or within not in RANGES:
            raise AddendsError(f"within must be 10, 20 or 100, not {excerpt(within)}")
        self.within = int(within)
        self._model = ChildModel()
        self._random = Random(seed)
        self._last_told: Question | None = None

    def ask(self) -> Question:
        """The next question."""
        return next_question(self._model, self.within, self._random)

    def tell(self, question: Question, answer: int, seconds: float | None = None) -> None:
        """Record an unaided first try. A second try at the question just told is not one."""
        if not isinstance(question, Question):
            raise AddendsError(f"question must come from ask(), not be {excerpt(question)}")
        if not _is_whole(answer):
            raise AddendsError(f"answer must be a whole number, not {excerpt(answer)}")
        if not (seconds is None or (isinstance(seconds, Real) and 0 <= seconds < math.inf)):
            raise AddendsError(f"seconds must be a number from 0 up, not {excerpt(seconds)}")
        millis = None if seconds is None else round(1000 * seconds)
        if question is not self._last_told:
            self._model.observe(question.attempt(int(answer), millis))
        self._last_told = question

    def verdicts(self) -> dict[str, str]:
        """For each skill within reach: `secure`, `needs_practice`, `unclear` or `not_met`."""
        return {
            skill.value: found.value for skill, found in self._model.verdicts(self.within).items()
        }

    @property
    def is_guessing(self) -> bool:
        """Recent answers look like random taps, so no skill is said to need practice."""
        return self._model.is_guessing


def _is_whole(number: object) -> bool:
    return isinstance(number, Integral) and not isinstance(number, bool)
