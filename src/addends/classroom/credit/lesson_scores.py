"""Credit for games that a lesson's tables play with real cards.

A game is known by its lesson, its table and its number there. So a correction replaces its
result, and a game that two devices both keep the score of counts once.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from sqlalchemy import Connection

from addends.classroom.lessons.planning import game_of
from addends.engine.errors import AddendsError
from addends.engine.options import Options
from addends.games.game import Game
from addends.paper.score_keeping import Standing
from addends.store import tallies
from addends.store.lessons import Lesson
from addends.store.progress import save_result, withdraw_result

MOST_GAMES: Final = 20
"""At one table in one lesson."""


def rules_in(lesson: Lesson, players: int) -> tuple[Game, Options]:
    plan = lesson.plan
    game = game_of(plan)
    if game is None:
        raise AddendsError("This lesson has no game to keep the score of.")
    values = game.preset(plan.preset, players, forgiving=plan.forgiving) | plan.options
    return game, game.rules.options.checked(values)


@dataclass(frozen=True)
class LessonTable:
    lesson: Lesson
    number: int
    pupil_ids: Sequence[int]

    def next_game(self, connection: Connection) -> int:
        scope = tallies.Scope([str(pupil) for pupil in self.pupil_ids], start=self.lesson.started)
        played = {result.match for result in tallies.results_of(connection, scope)}
        for game in range(1, MOST_GAMES + 1):
            if self._key(game) not in played:
                return game
        raise AddendsError(f"A table can record {MOST_GAMES} games in one lesson, and no more.")

    def credit(
        self, connection: Connection, game: int, players: Sequence[int], sheet: Standing, now: float
    ) -> None:
        """Only pupils who sit at this table earn anything."""
        results = [
            (str(pupil), False, sheet.totals[-1][seat], seat in sheet.winners)
            for seat, pupil in enumerate(players)
            if pupil in self.pupil_ids
        ]
        lesson = self.lesson
        at = lesson.ended or now
        save_result(
            connection,
            self._key(game),
            lesson.plan.activity,
            lesson.key,
            at,
            True,
            results,
            "cards",
        )

    def withdraw(self, connection: Connection, game: int) -> None:
        withdraw_result(connection, self._key(game))

    def _key(self, game: int) -> str:
        return f"paper.{self.lesson.id}.{self.number}.{game}"
