"""Scoring a game of real dice that the biggest pile wins."""

from typing import Protocol

from addends.games.shared.making import with_reminder
from addends.language import tr
from addends.paper.score_keeping import Entry, Round, ScoreKeeping


class _HasDice(Protocol):
    @property
    def dice(self) -> int: ...
    @property
    def make(self) -> int: ...


def pile_count(options: _HasDice, players: int) -> ScoreKeeping:
    in_play = options.dice * players

    def objection(entered: Round) -> str | None:
        counted = sum(pile for (pile,) in entered)
        if counted <= in_play:
            return None
        return tr(
            "That makes {counted} dice, but the game has only {most}. Count again.",
            counted=counted,
            most=in_play,
        )

    return ScoreKeeping(
        how=tr("When the game is over, count the dice in each pile."),
        goal=with_reminder(options.make, tr("The biggest pile wins.")),
        entries=[Entry(tr("Dice in pile"), in_play)],
        ending=lambda rounds_played, totals: "counted",
        objection=objection,
        in_rounds=False,
    )
