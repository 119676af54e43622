"""The score sheets of a lesson's games with real cards, and the credit that they earn.

The server holds each sheet, and only a change made on its latest revision is saved. So a game
counts once however many devices keep it, and no device can overwrite what it has not seen.
"""

from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace
from sqlalchemy import Connection

from addends.classroom.lessons.planning import preset_of
from addends.classroom.lessons.rota import Rota
from addends.engine.errors import AddendsError
from addends.engine.options import Options
from addends.games import find_game
from addends.games.game import Game
from addends.language import tr
from addends.paper.score_keeping import ScoreKeeping, Standing, standing
from addends.store.learners import tallies
from addends.store.learners.progress import save_result, withdraw_result
from addends.store.school import classes, lessons, score_sheets
from addends.store.school.lessons import Centre, Lesson
from addends.store.school.score_sheets import ScoreSheet

MOST_GAMES: Final = 20
"""At one table in one lesson."""


def rules_at(centre: Centre, players: int) -> tuple[Game, Options]:
    game = find_game(centre.activity)
    values = game.preset(preset_of(centre), players, forgiving=centre.forgiving) | centre.options
    return game, game.rules.options.checked(values)


@dataclass(frozen=True)
class PaperTable:
    lesson: Lesson
    number: int
    seated: list[int]
    sheets: dict[int, ScoreSheet]
    """By game."""

    @property
    def centre(self) -> Centre:
        return Rota.of(self.lesson).centre_at(self.number)

    @property
    def next_game(self) -> int:
        return max(self.sheets, default=0) + 1

    def sheet(self, game: int | None) -> ScoreSheet:
        """The latest if `game` is None, and a blank one if that game has not begun."""
        latest = self.sheets.get(game or self.next_game - 1)
        if latest and not game and self.seated and set(self.seated).isdisjoint(latest.pupils):
            latest = None  # It is that of the group that was here before.
        return latest or ScoreSheet(self.number, self.next_game, [*self.seated])

    def worked_out(self, sheet: ScoreSheet) -> tuple[ScoreKeeping, Standing]:
        players = len(sheet.pupils)
        game, options = rules_at(self.centre, players)
        keeping = game.score_keeping(options, players)
        return keeping, standing(keeping, players, sheet.rounds, stopped=sheet.stopped)

    def winners(self, connection: Connection) -> dict[int, list[int]]:
        """For each game that has earned credit."""
        players = {str(pupil) for sheet in self.sheets.values() for pupil in sheet.pupils}
        games = {self.match_of(game): game for game in self.sheets}
        winners: dict[int, list[int]] = {}
        for result in tallies.results_of(connection, tallies.Scope([*players])):
            if game := games.get(result.match):
                winners.setdefault(game, []).extend([int(result.learner)] * result.won)
        return winners

    def match_of(self, game: int) -> str:
        return f"paper.{self.lesson.id}.{self.number}.{game}"


def paper_tables(connection: Connection, lesson: Lesson) -> dict[int, PaperTable]:
    """By number. A table that has been emptied keeps its sheets."""
    places = lessons.places_in(connection, lesson.id)
    sheets = score_sheets.of_lesson(connection, lesson.id)
    numbers = {place.table_number for place in places.values()} | {each.table for each in sheets}
    return {
        number: PaperTable(
            lesson,
            number,
            [pupil for pupil, place in places.items() if place.table_number == number],
            {sheet.game: sheet for sheet in sheets if sheet.table == number},
        )
        for number in sorted(numbers - {0})
    }


def keep_players(connection: Connection, lesson: Lesson) -> None:
    """Before the groups move on, each table with real cards gets a sheet with its players on it.

    Nothing else says who sat there, and the teacher may enter their game only later.
    """
    classes.lock(connection, lesson.class_id)
    for table in paper_tables(connection, lesson).values():
        sheet, seats = table.sheet(None), find_game(table.centre.activity).players
        is_blank = sheet.revision == 0 and sheet.game <= MOST_GAMES
        if table.centre.real_cards and is_blank and len(sheet.pupils) in seats:
            score_sheets.save(connection, lesson.id, replace(sheet, revision=1))


def enter(
    connection: Connection, lesson: Lesson, changed: ScoreSheet, now: float
) -> tuple[ScoreSheet, bool]:
    """The sheet as it now stands, and whether another device's change came first."""
    classes.lock(connection, lesson.class_id)
    table = paper_tables(connection, lesson)[changed.table]
    saved = table.sheets.get(changed.game)
    if saved and changed.revision == 0 and set(changed.pupils) != set(saved.pupils):
        # The table has split up, and this is the other players' game.
        saved, changed = None, replace(changed, game=table.next_game)
    if saved and saved.revision != changed.revision:
        return saved, replace(changed, revision=saved.revision) != saved
    if changed.game > MOST_GAMES:
        raise AddendsError(
            tr("A table can record {most} games in one lesson, and no more.", most=MOST_GAMES)
        )
    _check_players(changed.pupils, {*table.seated, *(saved.pupils if saved else ())})
    changed = replace(changed, revision=changed.revision + 1)
    _, result = table.worked_out(changed)
    score_sheets.save(connection, lesson.id, changed)
    _credit(connection, table, changed, result, lesson.ended or now)
    return changed, False


def _check_players(pupils: list[int | None], allowed: set[int | None]) -> None:
    named = [pupil for pupil in pupils if pupil is not None]
    if len(set(named)) != len(named):
        raise AddendsError(tr("A pupil can be on a score sheet only once."))
    if not allowed.issuperset(pupils):
        raise AddendsError(tr("Somebody on this sheet is not at this table. Reload the page."))


def _credit(
    connection: Connection, table: PaperTable, sheet: ScoreSheet, result: Standing, at: float
) -> None:
    match, lesson = table.match_of(sheet.game), table.lesson
    if not result.winners:
        withdraw_result(connection, match)
        return
    players = [
        (str(pupil), False, result.totals[-1][seat], seat in result.winners)
        for seat, pupil in enumerate(sheet.pupils)
        if pupil is not None
    ]
    save_result(connection, match, table.centre.activity, lesson.key, at, True, players, "cards")
