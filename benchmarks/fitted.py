"""How many of the 45 facts a child within 20 meets in ten lessons' games, with no questions.

A fact is met when the child makes it from two pieces. The children play as `medium` does, at a
table of three, and a lesson is two games of ten minutes.
"""

import statistics
from collections import Counter
from collections.abc import Sequence
from random import Random

from addends.classroom.reports.findings import Findings
from addends.classroom.reports.suggestions import fit_for, suggestion_for
from addends.games import GAMES
from addends.games.game import Game
from addends.lab.playing import play
from addends.lab.simulation import MOST_MOVES
from addends.learning.attempts import Attempt
from addends.learning.evidence import evidence_of
from addends.learning.model import ChildModel
from addends.sums.facts import Fact

TABLES = 10
PLAYERS = 3
LESSONS = 10
GAMES_A_LESSON = 2


def facts_met(table: int, games: Sequence[Game] | None, *, fitted: bool) -> list[int]:
    """Each child's. With no `games` to take in turn, every lesson plays the suggested one."""
    random, played = Random(table), Counter[str]()
    children = [Findings(ChildModel(), 20) for _ in range(PLAYERS)]
    met: list[set[Fact]] = [set() for _ in children]
    for lesson in range(LESSONS):
        seed = f"{table} {lesson}"
        children = [Findings(child.model, child.within) for child in children]
        suggested = suggestion_for(children, played, players=PLAYERS, seed=seed)
        game = games[lesson % len(games)] if games else suggested.game
        fit = fit_for(game, children, seed=seed)
        for number in range(1, GAMES_A_LESSON + 1):
            classic = game.preset("quick", PLAYERS, forgiving=True)
            options = game.rules.options(
                **fit.options(game, PLAYERS, number) if fitted else classic
            )
            levels, played[game.name] = ["medium"] * PLAYERS, played[game.name] + 1
            playing = play(game, options, levels, random, most_moves=MOST_MOVES, seconds_per_move=1)
            for claim in playing.sums:
                attempt = Attempt("claim", claim.addends, claim.total, True, claim.wilds)
                children[claim.seat].model.observe(attempt)
                if (pair := evidence_of(attempt).topic.addition_fact) and max(pair) < 10:
                    met[claim.seat].add(pair)
    return [len(facts) for facts in met]


def report(title: str, games: Sequence[Game] | None, *, fitted: bool = True) -> None:
    counts = [count for table in range(TABLES) for count in facts_met(table, games, fitted=fitted)]
    reached = sum(count >= 30 for count in counts) / len(counts)
    print(f"| {title} | {statistics.median(counts):g} | {min(counts)} | {reached:.0%} |")


if __name__ == "__main__":
    print("| Lessons | Median facts | Fewest | Children with 30 |\n|---|--:|--:|--:|")
    report("Fitted, the suggested game", None)
    report("Fitted, the five games in turn", list(GAMES.values()))
    report("Classic, the five games in turn", list(GAMES.values()), fitted=False)
    for each in GAMES.values():
        report(f"Fitted, {each.title} alone", [each])
