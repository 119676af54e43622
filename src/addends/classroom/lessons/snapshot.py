"""A lesson as it was read from the database and its live tables."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Final, Self

from msgspec.structs import replace
from sqlalchemy import Connection

from addends.classroom.lessons import planning
from addends.classroom.lessons.chart import Chart, ChartPosition, TableGame
from addends.classroom.lessons.rota import Rota
from addends.games import find_game
from addends.learning.support import IN_LESSONS
from addends.store.school import lessons, pupils
from addends.store.school.lessons import Lesson, Placement
from addends.store.school.pupils import Pupil
from addends.tables.model import Seat, Setup, Summary

RESULT_SECONDS: Final = 8
"""How long the last table to finish sees its result before the groups move on."""
_GONE: Final = 0
"""In place of a seated pupil who has left the class."""


@dataclass(frozen=True)
class Snapshot:
    lesson: Lesson
    pupils: dict[int, Pupil]
    """The whole class, in order of name."""
    placements: dict[int, Placement]
    setups: dict[str, Setup]
    """Of the open tables, by code."""
    chart: Chart

    @classmethod
    def read(
        cls, connection: Connection, lesson: Lesson, live: Collection[Summary], now: float
    ) -> Self:
        lesson = lessons.by_id(connection, lesson.id) or lesson
        members = {pupil.id: pupil for pupil in pupils.of_class(connection, lesson.class_id)}
        saved = lessons.places_in(connection, lesson.id, even_taken_out=True)
        placements = {pupil: saved[pupil] for pupil in members if pupil in saved}
        setups = {table.code: table.setup for table in live}
        ids = {pupil.learner: pupil.id for pupil in members.values()}
        seats = [seat for setup in setups.values() for seat in setup.seats]
        chart = Chart(
            positions={
                pupil: ChartPosition(at.table_number, at.seat, at.moved_from, at.taken_out)
                for pupil, at in placements.items()
            },
            rota=Rota.of(lesson).for_class(members),
            games=_games(placements, {table.code: _game(table, ids, now) for table in live}),
            apart=planning.kept_apart(connection, lesson.class_id),
            devices=pupils.devices(connection, lesson.class_id, now),
            benched={ids.get(s.learner or "", _GONE) for s in seats if s.stand_in == "teacher"},
            paused=lesson.paused,
            finishing=lesson.finishing,
            rotating=lesson.rotating,
            ended=lesson.ended is not None,
        )
        return cls(lesson, members, placements, setups, chart)

    def needless_tables(self, chart: Chart) -> set[str]:
        return self.setups.keys() - {game.code for game in chart.games.values()}


def _game(table: Summary, ids: Mapping[str, int], now: float) -> TableGame:
    setup = table.setup
    has_secrets = setup.phase == "playing" and find_game(setup.game).hidden_hands
    return TableGame(
        table.code,
        tuple(ids.get(seat.learner, _GONE) if seat.learner else None for seat in setup.seats),
        setup.phase,
        setup.paused,
        setup.finishing,
        just_ended=setup.phase == "over" and 0 <= now - table.updated < RESULT_SECONDS,
        hands_seen={
            pupil: seen[0]
            for learner, pupil in ids.items()
            if has_secrets and (seen := setup.hands_given_up.get(f"learner:{learner}"))
        },
    )


def _games(
    placements: Mapping[int, Placement], live: Mapping[str, TableGame]
) -> dict[int, TableGame]:
    games = {}
    for at in placements.values():
        if game := live.get(at.table_code or ""):
            games[at.table_number] = game
        elif at.table_code and not at.taken_out:
            there = (p for p, other in placements.items() if other.table_code == at.table_code)
            seats = tuple(pupil for pupil in there if not placements[pupil].taken_out)
            games.setdefault(at.table_number, TableGame(at.table_code, seats, "closed"))
    return games


def seat_for(pupil: Pupil, device: str | None = None) -> Seat:
    return Seat(
        name=pupil.short_name,
        avatar=pupil.avatar,
        learner=pupil.learner,
        device=device,
        settings=replace(IN_LESSONS, help=pupil.help, read_aloud=pupil.read_aloud),
    )
