"""Scoring Rolling Frenzy with real dice."""

from functools import partial
from typing import Final

from addends.games.rolling_frenzy.options import RollingFrenzyOptions
from addends.games.rolling_frenzy.rules import ending
from addends.games.shared.words import counted
from addends.paper.score_keeping import Entry, Round, ScoreKeeping


def _keeping(options: RollingFrenzyOptions, _players: int) -> ScoreKeeping:
    def objection(entered: Round) -> str | None:
        winners = sum(won for (won,) in entered)
        if not winners:
            return "Who won? If everyone was out, the round does not count."
        return "Only the first right grab wins a race." if options.is_race and winners > 1 else None

    length = "until time is up" if options.seconds else counted(options.rounds, "round")
    return ScoreKeeping(
        how="Mark who won each round.",
        goal=f"Play {length}. Whoever wins the most rounds wins the game.",
        entries=[Entry("Won the round", 1)],
        ending=partial(ending, options),
        objection=objection,
    )


SCORE_KEEPING: Final = _keeping
