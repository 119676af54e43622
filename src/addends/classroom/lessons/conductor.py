"""Runs lessons. All that it knows is in the database, so any process can carry on with one."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Final

from sqlalchemy import Connection

from addends.classroom.lessons import grouping, planning
from addends.classroom.lessons.seating import Chart, Seating, seat_of, support_for
from addends.engine.errors import AddendsError
from addends.games import find_game
from addends.store import classes, lessons, pupils, staff
from addends.store.database import Database
from addends.store.lessons import Lesson, LessonPlan
from addends.store.pupils import Pupil
from addends.tables import protocol
from addends.tables.avatars import AVATARS
from addends.tables.model import Plan, Policy, Seat
from addends.tables.registry import Tables

LONGEST_LESSON: Final = 8 * 3600
"""One that is left running ends by itself, and closes its class."""
TEACHING: Final = "teaching-"
"""With a class's id, the `lesson` of a table at which that class plays on the projector."""
_LEASE_SECONDS: Final = 15
_LEASE_POLL_SECONDS: Final = 0.05


class LessonOver(AddendsError):
    def __init__(self) -> None:
        super().__init__("That lesson has ended.")


class Conductor:
    def __init__(self, db: Database, tables: Tables, now: Callable[[], float]) -> None:
        self._db = db
        self._tables = tables
        self._now = now
        self.seating = Seating(db, tables)

    async def start(self, class_id: int, plan: LessonPlan, seating: Mapping[int, int]) -> None:
        planning.check(plan)
        planning.check_seating(plan, seating)
        await self.settle(await self._db.write(_begin, class_id, plan, seating, self._now()))

    async def settle(self, lesson: Lesson) -> None:
        async with self._changing(lesson):
            await self.seating.settle(lesson)

    async def teach(self, class_id: int, plan: LessonPlan, device: str) -> str:
        """Opens a table at which the whole class plays a bot with open hands."""
        game = find_game(plan.activity)
        key = f"{TEACHING}{class_id}"
        await self._tables.delete_lessons([key])
        bots = [Seat(bot="easy") for _ in range(game.players[0] - 1)]
        return await self._tables.create(
            Plan(
                game=game.name,
                seats=[Seat(name="Our class", avatar=AVATARS.index("owl"), device=device), *bots],
                preset=plan.preset,
                forgiving=plan.forgiving,
                options=plan.options,
                lesson=key,
                policy=Policy(supervised=True, open_hands=True, reactions=False, sound=plan.sound),
            )
        )

    async def pause(self, lesson: Lesson, *, paused: bool) -> None:
        async with self._changing(lesson):
            await self._db.write(lessons.change, lesson.id, paused=paused)
            await self._tell_all(lesson, protocol.Pause(paused))

    async def finish(self, lesson: Lesson) -> None:
        """Lets each table play out its round, which it cannot do while paused."""
        async with self._changing(lesson):
            await self._db.write(lessons.change, lesson.id, finishing=True, paused=False)
            await self._tell_all(lesson, protocol.Finish())
            await self._tell_all(lesson, protocol.Pause(False))

    async def end(self, lesson: Lesson) -> None:
        with suppress(LessonOver):
            async with self._changing(lesson):
                await self._tell_all(lesson, protocol.Close())
                await self._db.write(_end, lesson, self._now())

    async def play_again(self, lesson: Lesson, number: int) -> None:
        async with self._changing(lesson) as chart:
            code = chart.code_of(number) or ""
            setup = (await self.seating.setups(lesson)).get(code)
            if setup is None:
                await self.seating.settle(lesson)
            elif setup.phase == "over" and not chart.lesson.finishing:
                await self._tables.command(code, protocol.Rematch())

    async def admit(self, lesson: Lesson, pupil_id: int) -> None:
        """Seats a latecomer where there is room, or else at a new table."""
        async with self._changing(lesson) as chart:
            if pupil_id in chart.places:
                return
            number = 0
            if planning.game_of(lesson.plan):
                tables = chart.tables
                welcoming = [
                    number
                    for number in await self.seating.with_room(chart)
                    if not grouping.clashes(pupil_id, tables[number], chart.apart)
                ]
                number = min(welcoming, key=lambda n: len(tables[n]), default=chart.next_number)
            await self._reseat(lesson, {pupil_id: number})

    async def move(self, lesson: Lesson, pupil_id: int, number: int | None) -> None:
        """To a table with room, or to a new one if `number` is None."""
        async with self._changing(lesson) as chart:
            if planning.game_of(lesson.plan) is None:
                raise AddendsError("This lesson has no tables.")
            if number is not None and pupil_id in chart.tables.get(number, ()):
                return
            if number is not None and number not in await self.seating.with_room(chart):
                raise AddendsError(f"Table {number} has no free seat now. Swap two pupils instead.")
            await self._reseat(lesson, {pupil_id: number or chart.next_number})

    async def swap(self, lesson: Lesson, one: int, other: int) -> None:
        """In a game under way, each takes over the other's hand and score."""
        async with self._changing(lesson) as chart:
            if one not in chart.places or other not in chart.places:
                raise AddendsError("Both pupils must be in the lesson to swap seats.")
            first, second = chart.places[one].table_number, chart.places[other].table_number
            if first != second:
                await self._reseat(lesson, {one: second, other: first})

    async def gather(self, lesson: Lesson, sharing: Collection[int]) -> None:
        """Brings the pupils who share a tablet to one table, since it can show only one."""
        async with self._changing(lesson) as chart:
            if planning.has_live_tables(lesson.plan) and not chart.lesson.finishing:
                signed_in = await self._db.read(pupils.devices, lesson.class_id, self._now())
                moves = grouping.bring_together(
                    {pupil for pupil in sharing if pupil in chart.places},
                    chart.tables,
                    movable=chart.places.keys() - signed_in.keys(),
                    most=find_game(lesson.plan.activity).players[-1],
                    apart=chart.apart,
                )
                left = {p: chart.places[p] for p in moves if p in sharing}
                await self._reseat(
                    lesson, moves, {p: at.moved_from or at.table_number for p, at in left.items()}
                )

    async def allow_sharing(self, lesson: Lesson, pupil_id: int) -> None:
        devices = await self._db.read(pupils.devices, lesson.class_id, self._now())
        for each in {pupil_id, *(p for p in devices if devices[p] == devices.get(pupil_id))}:
            await self._db.write(lessons.change_place, lesson.id, each, moved_from=None)

    async def dismiss(self, lesson: Lesson, pupil_id: int) -> None:
        """Marks a pupil absent. A bot plays on in their seat."""
        async with self._changing(lesson):
            await self._db.write(lessons.take_out, lesson.id, pupil_id)
            await self.seating.settle(lesson)

    async def stand_in(self, lesson: Lesson, pupil_id: int, *, wanted: bool) -> None:
        await self._tell_seat(lesson, pupil_id, protocol.StandIn if wanted else protocol.ComeBack)

    async def lower_hand(self, lesson: Lesson, pupil_id: int) -> None:
        await self._db.write(lessons.change_place, lesson.id, pupil_id, hand_raised=False)
        await self._tell_seat(lesson, pupil_id, lambda seat: protocol.RaiseHand(seat, False))

    async def refresh_seat(self, pupil: Pupil) -> None:
        """Carries a changed name or help level into the game that the pupil is playing."""
        if lesson := await self._db.read(lessons.running, pupil.class_id):
            chart = await self._db.read(Chart.read, lesson)
            name, settings = chart.names[pupil.id], support_for(chart.pupils[pupil.id])
            await self._tell_seat(
                lesson, pupil.id, lambda seat: protocol.Edit(seat, name=name, settings=settings)
            )

    async def tidy(self) -> None:
        """Ends forgotten lessons, and drops the sign-ins and keys that have expired."""
        now = self._now()
        await self._db.write(staff.drop_expired, now)
        await self._db.write(pupils.drop_expired, now)
        for lesson in await self._db.read(lessons.all_running):
            if now > lesson.started + LONGEST_LESSON:
                await self.end(lesson)

    async def _reseat(
        self, lesson: Lesson, numbers: Mapping[int, int], unasked: Mapping[int, int] | None = None
    ) -> None:
        """`unasked` has the old table of each pupil whose move the teacher should be told of."""
        await self._db.write(_move, lesson, numbers, unasked or {})
        await self.seating.settle(lesson)

    async def _tell_all(self, lesson: Lesson, command: protocol.Command) -> None:
        codes = await self.seating.setups(lesson)
        await asyncio.gather(*(self._tables.command(code, command) for code in codes))

    async def _tell_seat(
        self, lesson: Lesson, pupil_id: int, command: Callable[[int], protocol.Command]
    ) -> None:
        for code, setup in (await self.seating.setups(lesson)).items():
            if (seat := seat_of(setup, pupil_id)) is not None:
                await self._tables.command(code, command(seat))

    @asynccontextmanager
    async def _changing(self, lesson: Lesson) -> AsyncIterator[Chart]:
        """One change at a time, or two latecomers could be given the same seat."""
        while not await self._db.write(
            lessons.take_lease, lesson.id, self._now(), self._now() + _LEASE_SECONDS
        ):
            if await self._db.read(lessons.by_id, lesson.id) is None:
                raise LessonOver
            await asyncio.sleep(_LEASE_POLL_SECONDS)
        try:
            chart = await self._db.read(Chart.read, lesson)
            if chart.lesson.ended:
                raise LessonOver
            yield chart
        finally:
            await self._db.write(lessons.change, lesson.id, busy_until=0)


def _begin(
    connection: Connection, class_id: int, plan: LessonPlan, seating: Mapping[int, int], now: float
) -> Lesson:
    lesson = lessons.begin(connection, class_id, plan, now)
    if lesson is None:
        raise AddendsError("This class has a lesson running already. End that one first.")
    lessons.put(connection, lesson.id, seating)
    classes.change(connection, class_id, open_until=now + LONGEST_LESSON)
    return lesson


def _move(
    connection: Connection, lesson: Lesson, numbers: Mapping[int, int], unasked: Mapping[int, int]
) -> None:
    lessons.put(connection, lesson.id, numbers)
    for pupil_id in numbers:
        lessons.change_place(connection, lesson.id, pupil_id, moved_from=unasked.get(pupil_id))


def _end(connection: Connection, lesson: Lesson, now: float) -> None:
    ended = min(now, lesson.started + LONGEST_LESSON)
    lessons.change(connection, lesson.id, running_for=None, paused=False, ended=ended)
    classes.change(connection, lesson.class_id, open_until=0)
