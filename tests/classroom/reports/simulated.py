"""Simulated pupils, whose true weaknesses are known. The benchmark uses them too."""

import random
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from sqlalchemy import Engine, create_engine

from addends.classroom.reports.findings import Findings, weigh
from addends.classroom.reports.verdicts import Verdict
from addends.learning.attempts import Attempt
from addends.learning.skills import Skill
from addends.store import tallies
from addends.store.progress import save_attempts
from addends.store.schema import progress
from addends.sums.facts import Family, family

PAIRS = [pair for found in Family for pair in found.facts]


def attempts(
    rng: random.Random, count: int, accuracy: float, weak: Mapping[object, float] | None = None
) -> Iterator[Attempt]:
    """`weak` gives the accuracy on a skill or a fact. One try in five has help, and goes well."""
    for _ in range(count):
        form = rng.choices(("ten", "pair", "missing", "long", "difference"), (1, 3, 3, 2, 1))[0]
        a, b = pair = rng.choice(Family.PAIRS_TO_TEN.facts if form == "ten" else PAIRS)
        needs = {
            "missing": (Skill.MISSING_ADDENDS, family(a, b), pair),
            "long": (Skill.LONG_SUMS,),
            "difference": (Skill.SUBTRACT_TWO_DIGIT,),
        }.get(form, (family(a, b), pair))
        hinted = rng.random() < 0.2
        chance = min((weak or {}).get(need, accuracy) for need in needs)
        right = rng.random() < (0.95 if hinted else chance)
        slip = 0 if right else -1 if b == 9 or (min(pair) > 1 and rng.random() < 0.5) else 1
        shared = {"right": right, "hinted": hinted, "millis": rng.randrange(1500, 9000)}
        if form == "ten":
            yield Attempt("claim", (b, a + (slip if a > 1 else abs(slip))), 10, **shared)
        elif form == "pair":
            yield Attempt("claim", (a, b + slip), a + b, given=1, **shared)
        elif form == "missing":
            yield Attempt("missing", (a,), a + b, answer=b + slip, **shared)
        elif form == "long":
            digits = tuple(rng.sample(range(1, 10), rng.randint(3, 5)))
            yield Attempt("claim", digits, sum(digits) + slip, **shared)
        else:
            banked = 10 * rng.randint(1, 6)
            yield Attempt("total", (banked, -b), banked - b, answer=banked - b + slip, **shared)


def findings(made: Iterable[Attempt]) -> Findings:
    """What a report finds, by way of a real database."""
    with _database().connect() as connection:
        save_attempts(connection, [("1", None, "kardkuro", "m", 1e9, attempt) for attempt in made])
        return weigh(tallies.groups(connection, tallies.Scope(["1"]))["1"])


@cache
def _database() -> Engine:
    engine = create_engine("sqlite://")
    progress.attempts.create(engine)
    return engine


def flagged(found: Findings) -> set[object]:
    return {*found.needing_practice(), *found.facts_that_are(Verdict.NEEDS_PRACTICE)}
