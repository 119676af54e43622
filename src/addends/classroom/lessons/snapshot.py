"""A lesson as it was read from the database and its live tables."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from msgspec.structs import replace
from sqlalchemy import Connection

from addends.classroom.lessons import planning
from addends.classroom.lessons.seating import Chart, Position, TableGame
from addends.learning.support import IN_LESSONS
from addends.store import lessons, pupils
from addends.store.lessons import Lesson, Placement
from addends.store.pupils import Pupil
from addends.tables.model import Seat, Setup, Summary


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
        cls, connection: Connection, lesson: Lesson, live: Iterable[Summary], now: float
    ) -> Self:
        lesson = lessons.by_id(connection, lesson.id) or lesson
        members = {pupil.id: pupil for pupil in pupils.of_class(connection, lesson.class_id)}
        saved = lessons.places_in(connection, lesson.id, even_taken_out=True)
        placements = {pupil: saved[pupil] for pupil in members if pupil in saved}
        setups = {table.code: table.setup for table in live}
        seats = [seat for setup in setups.values() for seat in setup.seats]
        game = planning.game_of(lesson.plan)
        chart = Chart(
            positions={
                pupil: Position(at.table_number, at.seat, at.moved_from, at.taken_out)
                for pupil, at in placements.items()
            },
            players=game.players if game else None,
            on_screen=planning.has_live_tables(lesson.plan),
            games=_games(placements, setups),
            apart=planning.kept_apart(connection, lesson.class_id),
            devices=pupils.devices(connection, lesson.class_id, now),
            benched={int(s.learner) for s in seats if s.learner and s.stand_in == "teacher"},
            paused=lesson.paused,
            finishing=lesson.finishing,
            ended=lesson.ended is not None,
        )
        return cls(lesson, members, placements, setups, chart)


def _games(
    placements: Mapping[int, Placement], setups: Mapping[str, Setup]
) -> dict[int, TableGame]:
    games = {}
    for at in placements.values():
        if setup := setups.get(at.table_code or ""):
            seats = tuple(int(seat.learner) if seat.learner else None for seat in setup.seats)
            games[at.table_number] = TableGame(
                at.table_code, seats, setup.phase, setup.paused, setup.finishing
            )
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
