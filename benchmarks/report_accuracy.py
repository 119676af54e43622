"""How often reports find a planted weakness, and how often they invent one.

Run from the repository's root: python -m benchmarks.report_accuracy
"""

import random

from addends.learning.skills import Skill
from tests.classroom.reports.simulated import PAIRS, attempts, findings, flagged

PUPILS = 400
SIZES = (100, 300, 1000)


def row(label: str, accuracy: float, plant: list[object], weak_accuracy: float = 0.5) -> str:
    cells = []
    for size in SIZES:
        rng = random.Random(f"{label} {size}")
        found = invented = 0
        for pupil in range(PUPILS):
            weak = {plant[pupil % len(plant)]: weak_accuracy} if plant else {}
            flags = flagged(findings(attempts(rng, size, accuracy, weak)))
            found += bool(flags & set(weak))
            # A weak family has weak facts, and the other way about, so like is compared with like.
            invented += any(
                not plant or isinstance(flag, type(plant[0])) for flag in flags - set(weak)
            )
        cells.append(f"{f'{found / PUPILS:.1%}' if plant else '–'} / {invented / PUPILS:.1%}")
    return f"| {label} | {' | '.join(cells)} |"


def main() -> None:
    print(f"Found / invented, among {PUPILS} simulated pupils a cell.\n")
    print(f"| Pupil | {' | '.join(f'{size:,} attempts' for size in SIZES)} |")
    print("|---" * (len(SIZES) + 1) + "|")
    print(row("No weakness, 92% right", 0.92, []))
    print(row("No weakness, exactly at the 80% bar", 0.8, []))
    print(row("One skill at 50%", 0.92, [*Skill]))
    print(row("One skill at 65%", 0.92, [*Skill], 0.65))
    print(row("One fact at 30%", 0.92, [*PAIRS], 0.3))


if __name__ == "__main__":
    main()
