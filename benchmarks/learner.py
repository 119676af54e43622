"""Simulated children, asked through `addends.Learner`: python -m benchmarks.learner [CHILDREN]"""

import sys
from collections.abc import Callable
from random import Random
from statistics import mean

from addends import Learner
from addends.learning.questions import Question

SKILLS = list(Learner(20).verdicts())


class Child:
    """Right 90 to 98% of the time, but for what is planted. A slip is one or two out."""

    def __init__(self, seed: int, planted: Callable[[Question], float | None] = lambda _: None):
        self.random = Random(f"child {seed}")
        self.learner = Learner(20, seed)
        self.rate, self.planted = self.random.uniform(0.9, 0.98), planted

    def answer(self, question: Question) -> int:
        planted = self.planted(question)
        right = self.random.random() < (self.rate if planted is None else planted)
        return question.answer + (0 if right else self.random.choice((-2, -1, 1, 2)))

    def work(self, count: int) -> list[tuple[Question, bool]]:
        asked = []
        for _ in range(count):
            question = self.learner.ask()
            answer = self.answer(question)
            self.learner.tell(question, answer, 4)
            asked.append((question, answer == question.answer))
        return asked

    def needs(self) -> set[str]:
        return {skill for skill, is_ in self.learner.verdicts().items() if is_ == "needs_practice"}


class Tapper(Child):
    def answer(self, question: Question) -> int:
        return self.random.randint(0, 20)


def one_weak_skill(skill: str, seed: int) -> dict[str, float]:
    child = Child(seed, lambda question: 0.5 if question.skill == skill else None)
    asked = child.work(150)
    figures = {
        "flagged": skill in child.needs(),
        "called secure": child.learner.verdicts()[skill] == "secure",
        "a sound skill flagged": bool(child.needs() - {skill}),
        "right": mean(right for _, right in asked),
        "on the weak skill": mean(question.skill == skill for question, _ in asked),
    }
    child.planted = lambda _: None
    child.work(150)
    return figures | {"flag gone once learnt": skill not in child.needs()}


def sound(seed: int) -> dict[str, float]:
    child = Child(seed)
    asked = child.work(300)
    added = [question.addends for question, _ in asked if question.skill.is_family]
    return {
        "skills secure": mean(is_ == "secure" for is_ in child.learner.verdicts().values()),
        "of the 45 facts met as additions": len({tuple(sorted(pair)) for pair in added}) / 45,
        "a skill flagged": bool(child.needs()),
    }


def weak_at_everything(seed: int) -> dict[str, float]:
    """Mostly right on sums within 5, and on a third of the rest."""

    def small(question: Question) -> bool:
        return max(question.total, *question.addends) <= 5

    child = Child(seed, lambda question: 0.85 if small(question) else 0.35)
    later = child.work(150)[50:]
    return {
        "right, after the first 50": mean(right for _, right in later),
        "questions within 5": mean(small(question) for question, _ in later),
        "skills flagged": len(child.needs()) / len(SKILLS),
        "taken for a random tapper": child.learner.is_guessing,
    }


def tapping_at_random(seed: int) -> dict[str, float]:
    child = Tapper(seed)
    child.work(60)
    return {"noticed": child.learner.is_guessing, "a skill flagged": bool(child.needs())}


def averaged(children: list[dict[str, float]]) -> dict[str, float]:
    return {name: mean(child[name] for child in children) for name in children[0]}


def main(children: int = 200) -> None:
    def show(title: str, figures: list[dict[str, float]]) -> None:
        print(f"{title}:", "; ".join(f"{name} {x:.1%}" for name, x in averaged(figures).items()))

    everyone = []
    for index, skill in enumerate(SKILLS):
        everyone += (
            found := [one_weak_skill(skill, index * children + n) for n in range(children)]
        )
        show(f"{skill} at 50%", found)
    show("Any one skill at 50%", everyone)
    show("Sound, after 300", [sound(seed) for seed in range(children)])
    show("Weak at everything", [weak_at_everything(seed) for seed in range(children)])
    show("Tapping at random, after 60", [tapping_at_random(seed) for seed in range(children)])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
