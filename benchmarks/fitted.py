"""How many of the 45 facts a child within 20 meets in ten lessons' games.

A fact is met when the child makes it from two pieces, or answers the table's "How much more?"
with it. There are no questions between turns or games. The children play as `medium` does, at a
table of three, and a lesson is two games of ten minutes.
"""

import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from addends import new_game, seen_by
from addends.classroom.reports.findings import Findings
from addends.classroom.reports.suggestions import fit_for, suggestion_for
from addends.engine.options import OptionValues
from addends.games import GAMES
from addends.games.game import Game
from addends.learning.attempts import Attempt
from addends.learning.child.model import ChildModel
from addends.learning.evidence import evidence_of
from addends.learning.support import IN_LESSONS
from addends.learning.tutoring.tutor import Tutor, TutorRequest
from addends.sums.facts import Fact

TABLES = 6
PLAYERS = 3
LESSONS = 10
GAMES_A_LESSON = 2


def attempts(game: Game, options: OptionValues, random: Random) -> Iterator[tuple[int, Attempt]]:
    match = new_game(game.name, ["Child"] * PLAYERS, options, seed=random.getrandbits(32))
    tutors = [Tutor(game.coach, game.tips, match.view(s), IN_LESSONS, 0) for s in range(PLAYERS)]
    while not match.outcome:
        mover = random.choice(match.waiting)
        events = match.play(mover, game.bots["medium"].choose(match.view(mover), random) or "")
        for seat, tutor in enumerate(tutors):
            made = [*tutor.moved(match.view(seat), seen_by(seat, events), 0, own=seat == mover)]
            while question := tutor._question():
                made += tutor.asked(TutorRequest("answer", question.answer), 0)
            yield from ((seat, attempt) for attempt in made if attempt.right)


def facts_met(table: int, games: Sequence[Game] | None, *, fitted: bool) -> list[tuple[int, int]]:
    """How many each child met, and made. With no `games` in turn, the suggested one is played."""
    random, played = Random(table), Counter[str]()
    models = [ChildModel() for _ in range(PLAYERS)]
    met: list[set[Fact]] = [set() for _ in models]
    made: list[set[Fact]] = [set() for _ in models]
    for lesson in range(LESSONS):
        seed, children = f"{table} {lesson}", [Findings(model, 20) for model in models]
        suggested = suggestion_for(children, played, players=PLAYERS, seed=seed)
        game = games[lesson % len(games)] if games else suggested.game
        fit = fit_for(game, children, seed=seed)
        played[game.name] += GAMES_A_LESSON
        for number in range(1, GAMES_A_LESSON + 1):
            classic = game.preset("quick", PLAYERS, forgiving=True)
            options = fit.options(game, PLAYERS, number) if fitted else classic
            for seat, attempt in attempts(game, options, random):
                models[seat].observe(attempt)
                if (pair := evidence_of(attempt).topic.addition_fact) and max(pair) < 10:
                    met[seat].add(pair)
                    made[seat].update([pair] * (attempt.kind == "claim"))
    return [(len(one), len(other)) for one, other in zip(met, made, strict=True)]


def report(title: str, games: Sequence[Game] | None, *, fitted: bool = True) -> None:
    counts = (each for table in range(TABLES) for each in facts_met(table, games, fitted=fitted))
    met, made = zip(*counts, strict=True)
    print(f"| {title} | {statistics.median(met):g} | {min(met)} | {statistics.median(made):g} |")


if __name__ == "__main__":
    print("| Lessons | Met, median | Met, fewest | Made from pieces, median |\n|---|--:|--:|--:|")
    report("Fitted, the suggested game", None)
    report("Fitted, the five games in turn", list(GAMES.values()))
    report("Classic, the five games in turn", list(GAMES.values()), fitted=False)
    for each in GAMES.values():
        report(f"Fitted, {each.title} alone", [each])
