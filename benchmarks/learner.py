"""Simulated children, asked through `addends.Learner`: python -m benchmarks.learner [CHILDREN]"""

import sys
from collections.abc import Iterable

from addends import Learner
from tests.learning.children import (
    Figures,
    OneKeyTapper,
    WildChild,
    any_weak_skill,
    averaged,
    one_weak_fact,
    sound,
    tapping_at_random,
    weak_beyond,
)


def show(title: str, children: Iterable[Figures]) -> None:
    print(f"{title}:", "; ".join(f"{name} {x:.1%}" for name, x in averaged(children).items()))


def main(children: int = 200) -> None:
    seeds, everyone = range(children), any_weak_skill(9 * children)
    for place, skill in enumerate(Learner(20).verdicts()):
        show(f"{skill} at 50%", everyone[place::9])
    show("Any one skill at 50%", everyone)
    show("The same, with the rest at just 90%", any_weak_skill(2 * children, rate=0.9))
    show("The same, with any number for a slip", any_weak_skill(children, kind=WildChild))
    show("The same, within 10", any_weak_skill(children, within=10))
    show("The same, within 100", any_weak_skill(children, within=100))
    show("Sound, after 300", map(sound, seeds))
    show("Sound at just 90%, after 300", (sound(seed, 0.9) for seed in seeds))
    show("6 + 8 at 20%, after 300", map(one_weak_fact, seeds))
    show("At 40% beyond 10", (weak_beyond(10, seed) for seed in seeds))
    show("At 40% beyond 5", (weak_beyond(5, seed) for seed in seeds))
    show("At 40% on every sum", (weak_beyond(0, seed) for seed in seeds))
    show("The same, with any number for a slip", (weak_beyond(0, n, WildChild) for n in seeds))
    show("Tapping 0 to 20, after 60", map(tapping_at_random, seeds))
    show("Tapping one key, after 60", (tapping_at_random(seed, OneKeyTapper) for seed in seeds))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
