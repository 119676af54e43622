"""Simulated children, asked through `addends.Learner`. The benchmark uses them too."""

from collections.abc import Callable, Iterable
from random import Random
from statistics import mean

from addends import Learner
from addends.learning.asking.questions import Question

Figures = dict[str, float]
Planted = Callable[[Question], float | None]
"""The child's chance of a right answer, where it is not their usual one."""


class Child:
    """Right 90 to 98% of the time, but for what is planted. A slip is one or two out."""

    def __init__(
        self, seed: int, planted: Planted = lambda _: None, within: int = 20, rate: float = 0
    ) -> None:
        self.random = Random(f"child {seed}")
        self.learner = Learner(within, seed)
        self.rate, self.planted = rate or self.random.uniform(0.9, 0.98), planted

    def answer(self, question: Question) -> int:
        planted = self.planted(question)
        right = self.random.random() < (self.rate if planted is None else planted)
        return question.answer if right else self.slip(question.answer)

    def slip(self, answer: int) -> int:
        return answer + self.random.choice((-2, -1, 1, 2))

    def work(self, count: int) -> list[tuple[Question, bool]]:
        asked = []
        for _ in range(count):
            question = self.learner.ask()
            answer = self.answer(question)
            self.learner.tell(question, answer, 4)
            asked.append((question, answer == question.answer))
        return asked

    def skills(self, verdict: str) -> set[str]:
        return {skill for skill, found in self.learner.verdicts().items() if found == verdict}

    def needs(self) -> set[str]:
        return self.skills("needs_practice")


class WildChild(Child):
    """When they don't know, they give any number."""

    def slip(self, answer: int) -> int:
        return self.random.choice([other for other in range(21) if other != answer])


class Tapper(Child):
    keys = range(21)

    def answer(self, question: Question) -> int:
        return self.random.choice(self.keys)


class OneKeyTapper(Tapper):
    keys = range(10)


def largest(question: Question) -> int:
    return max(question.total, *question.addends)


def one_weak_skill(
    skill: str, seed: int, within: int = 20, rate: float = 0, kind: type[Child] = Child
) -> Figures:
    child = kind(seed, lambda question: 0.5 if question.skill == skill else None, within, rate)
    asked = child.work(150)
    figures: Figures = {
        "flagged": skill in child.needs(),
        "called secure": skill in child.skills("secure"),
        "a sound skill flagged": bool(child.needs() - {skill}),
        "right": mean(right for _, right in asked),
        "on the weak skill": mean(question.skill == skill for question, _ in asked),
    }
    child.planted = lambda _: None
    child.work(150)
    return figures | {"flag gone once learnt": skill not in child.needs()}


def sound(seed: int, rate: float = 0) -> Figures:
    child = Child(seed, rate=rate)
    added = [question.addends for question, _ in child.work(300) if question.skill.is_family]
    return {
        "skills secure": len(child.skills("secure")) / 9,
        "of the 45 facts met as additions": len({tuple(sorted(pair)) for pair in added}) / 45,
        "a skill flagged": bool(child.needs()),
    }


def one_weak_fact(seed: int) -> Figures:
    def is_weak(question: Question) -> bool:
        return sorted(question.addends) == [6, 8]

    child = Child(seed, lambda question: 0.2 if is_weak(question) else None)
    asked = child.work(300)
    return {
        "on that fact": mean(is_weak(question) for question, _ in asked),
        "a whole skill flagged": bool(child.needs()),
    }


def weak_beyond(top: int, seed: int, kind: type[Child] = Child) -> Figures:
    """Right on 90% of the sums within `top`, and on 40% of the rest."""
    child = kind(seed, lambda question: 0.9 if largest(question) <= top else 0.4)
    asked = child.work(150)
    return {
        "right": mean(right for _, right in asked),
        "right after the first 50": mean(right for _, right in asked[50:]),
        "skills flagged": len(child.needs()) / 9,
        "any flagged": bool(child.needs()),
        "skills secure": len(child.skills("secure")) / 9,
        "taken for a tapper": child.learner.is_guessing,
    }


def tapping_at_random(seed: int, kind: type[Child] = Tapper) -> Figures:
    child = kind(seed)
    child.work(60)
    return {"noticed": child.learner.is_guessing, "a skill flagged": bool(child.needs())}


def averaged(children: Iterable[Figures]) -> Figures:
    each = list(children)
    return {name: mean(child[name] for child in each) for name in each[0]}


def any_weak_skill(
    count: int, within: int = 20, rate: float = 0, kind: type[Child] = Child
) -> list[Figures]:
    skills = list(Learner(within).verdicts())
    return [one_weak_skill(skills[n % len(skills)], n, within, rate, kind) for n in range(count)]
