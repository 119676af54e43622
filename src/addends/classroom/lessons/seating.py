"""Keeps a lesson's live tables in step with its places, which are the truth about who sits where.

A place with no table code is waiting to be seated. Every change first saves that, and then
calls `settle`, so a server that stops half-way finishes the job when it is next asked.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace
from sqlalchemy import Connection

from addends.classroom.lessons import grouping, planning
from addends.games import find_game
from addends.learning.support import IN_LESSONS, Support
from addends.store import lessons, pupils
from addends.store.database import Database
from addends.store.lessons import Lesson, Place
from addends.store.pupils import Pupil
from addends.tables import protocol
from addends.tables.model import Plan, Policy, Seat, Setup
from addends.tables.registry import Tables


@dataclass(frozen=True)
class Chart:
    """A lesson's seating as it was read."""

    lesson: Lesson
    pupils: dict[int, Pupil]
    """The whole class."""
    names: dict[int, str]
    places: dict[int, Place]
    apart: set[grouping.Pair]

    @classmethod
    def read(cls, connection: Connection, lesson: Lesson) -> "Chart":
        members = pupils.of_class(connection, lesson.class_id)
        return cls(
            lessons.by_id(connection, lesson.id) or lesson,
            {pupil.id: pupil for pupil in members},
            {pupil.id: pupil.short_name for pupil in members},
            lessons.places_in(connection, lesson.id),
            planning.kept_apart(connection, lesson.class_id),
        )

    @property
    def tables(self) -> dict[int, list[int]]:
        return planning.by_table({key: place.table_number for key, place in self.places.items()})

    @property
    def next_number(self) -> int:
        return max(self.tables, default=0) + 1

    @property
    def is_settled(self) -> bool:
        live = planning.has_live_tables(self.lesson.plan) and not self.lesson.ended
        return not live or all(place.table_code for place in self.places.values())

    def code_of(self, number: int) -> str | None:
        codes = (self.places[pupil].table_code for pupil in self.tables.get(number, ()))
        return next(filter(None, codes), None)

    def seat_for(self, pupil_id: int) -> Seat:
        pupil = self.pupils[pupil_id]
        return Seat(
            name=self.names[pupil_id],
            avatar=pupil.avatar,
            learner=pupil.learner,
            settings=support_for(pupil),
        )


def support_for(pupil: Pupil) -> Support:
    return replace(IN_LESSONS, help=pupil.help, read_aloud=pupil.read_aloud)


def seat_of(setup: Setup, pupil_id: int) -> int | None:
    return next((i for i, seat in enumerate(setup.seats) if seat.learner == str(pupil_id)), None)


def _bots_seat(setup: Setup) -> int | None:
    return next((index for index, seat in enumerate(setup.seats) if seat.bot), None)


class Seating:
    def __init__(self, db: Database, tables: Tables) -> None:
        self._db = db
        self._tables = tables

    async def setups(self, lesson: Lesson) -> dict[str, Setup]:
        """The lesson's open tables, by code."""
        return {table.code: table.setup for table in await self._tables.of_lesson(lesson.key)}

    async def with_room(self, chart: Chart) -> list[int]:
        """The numbers of the tables that one more pupil could join now."""
        game = planning.game_of(chart.lesson.plan)
        if game is None:
            return []
        roomy = [n for n, table in chart.tables.items() if len(table) < game.players[-1]]
        if chart.lesson.plan.real_cards:
            return roomy
        setups = await self.setups(chart.lesson)
        return [n for n in roomy if _has_room(chart, setups.get(chart.code_of(n) or ""))]

    async def settle(self, lesson: Lesson) -> None:
        """Takes out whoever is in the wrong seat, seats whoever waits, and closes empty tables."""
        chart = await self._db.read(Chart.read, lesson)
        if not planning.has_live_tables(lesson.plan):
            return
        for code, setup in (await self.setups(lesson)).items():
            staying = {str(p.pupil_id) for p in chart.places.values() if p.table_code == code}
            if not staying:
                await self._tables.command(code, protocol.Close())
                continue
            for index, seat in reversed(list(enumerate(setup.seats))):
                if seat.learner and seat.learner not in staying:
                    await self._tables.command(code, protocol.Remove(index))
        for number, table in chart.tables.items():
            live = await self._tables.find(chart.code_of(number) or "")
            if live and live.setup.phase != "closed":
                await self._fill(chart, number, live.code, table)
            else:
                await self._open(chart, number, table)

    async def _fill(self, chart: Chart, number: int, code: str, table: Sequence[int]) -> None:
        for pupil_id in table:
            setup = (await self._tables.overview(code)).setup
            if seat_of(setup, pupil_id) is None:
                if not _has_room(chart, setup):
                    # The table has begun another game since it was chosen.
                    chart = await self._db.read(Chart.read, chart.lesson)
                    await self._open(chart, chart.next_number, [pupil_id])
                    continue
                await self._tables.seat(code, chart.seat_for(pupil_id), _bots_seat(setup))
            if chart.places[pupil_id].table_code != code:
                await self._db.write(lessons.put, chart.lesson.id, {pupil_id: number}, code)
        if (await self._tables.overview(code)).setup.phase == "lobby":
            await self._tables.command(code, protocol.Start())

    async def _open(self, chart: Chart, number: int, table: Sequence[int]) -> None:
        lesson, plan = chart.lesson, chart.lesson.plan
        bots = find_game(plan.activity).players[0] - len(table)
        code = await self._tables.create(
            Plan(
                game=plan.activity,
                seats=[*map(chart.seat_for, table), *(Seat(bot="easy") for _ in range(bots))],
                preset=plan.preset,
                forgiving=plan.forgiving,
                options=plan.options,
                lesson=lesson.key,
                policy=Policy(supervised=True, sound=plan.sound, reactions=plan.reactions),
            )
        )
        if lesson.paused:
            await self._tables.command(code, protocol.Pause())
        if lesson.finishing:
            await self._tables.command(code, protocol.Finish())
        await self._db.write(lessons.put, lesson.id, dict.fromkeys(table, number), code)


def _has_room(chart: Chart, setup: Setup | None) -> bool:
    """A game under way has a fixed number of seats, so only a bot's is free."""
    if setup is None:
        return False
    between_games = setup.phase != "playing" and not chart.lesson.finishing
    has_space = len(setup.seats) < find_game(setup.game).players[-1]
    return _bots_seat(setup) is not None or (between_games and has_space)
