"""Runs lessons: read the chart, decide, save, and make the live tables agree.

All that it knows is in the database, so any process can carry on with a lesson.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Final

from sqlalchemy import Connection

from addends.classroom.accounts import admission, pictures
from addends.classroom.credit import lesson_scores
from addends.classroom.lessons import fitted, planning, seating
from addends.classroom.lessons.chart import Chart
from addends.classroom.lessons.rota import Rota
from addends.classroom.lessons.seating import Action
from addends.classroom.lessons.snapshot import Snapshot, seat_for
from addends.engine.errors import AddendsError
from addends.games import find_game
from addends.language import tr
from addends.store.database import Database
from addends.store.school import classes, lessons, pupils
from addends.store.school.lessons import Centre, Lesson, LessonPlan
from addends.store.school.pupils import Pupil
from addends.tables import protocol
from addends.tables.avatars import AVATARS
from addends.tables.model import Plan, Policy, Seat
from addends.tables.refusals import TableRefusal
from addends.tables.registry import Tables

LONGEST_LESSON: Final = 8 * 3600
"""One that is left running ends by itself, and closes its class."""
TEACHING: Final = "teaching-"
"""With a class's id, the `lesson` of a table at which that class plays on the projector."""
_MOST_TRIES: Final = 3
_LEASE_SECONDS: Final = 15
_LEASE_POLL_SECONDS: Final = 0.05


class LessonRunner:
    def __init__(self, db: Database, tables: Tables, now: Callable[[], float]) -> None:
        self._db = db
        self._tables = tables
        self._now = now

    async def start(
        self, class_id: int, plan: LessonPlan, numbers: Mapping[int, int], *, keep_apart: bool
    ) -> None:
        apart = await self._db.read(planning.kept_apart, class_id) if keep_apart else ()
        planning.check_seating(Rota(plan), numbers, apart)
        await self.submit(await self._db.write(_begin, class_id, plan, numbers, self._now()))

    async def submit(self, lesson: Lesson, *actions: Action) -> None:
        """The one way to change a lesson. One that has ended meanwhile is left as it is."""
        async with self._lease(lesson):
            for _ in range(_MOST_TRIES):
                before = await self._read(lesson)
                if before.lesson.ended:
                    return
                after = seating.decide(before.chart, *actions)
                if after.is_due_to_turn:
                    after = seating.decide(after, await self._next_seats(lesson, after))
                await self._db.write(_save, before, after)
                if await self._make_tables_agree(before, after):
                    if after.ended:
                        await self._db.write(_end, lesson, self._now())
                    return
                actions = ()

    async def submit_if_running(self, class_id: int, *actions: Action) -> None:
        """With no actions, it carries changed names and help levels into the games."""
        if lesson := await self._db.read(lessons.running, class_id):
            await self.submit(lesson, *actions)

    async def look(self, lesson: Lesson) -> Snapshot:
        """The lesson as it stands, after finishing any change that was cut short."""
        snapshot = await self._read(lesson)
        chart = snapshot.chart
        is_behind = chart.is_due_to_turn or snapshot.needless_tables(chart)
        if seating.decide(chart) == chart and not is_behind:
            return snapshot
        await self.submit(lesson)
        return await self._read(lesson)

    async def bench(self, lesson: Lesson, pupil_id: int) -> None:
        """A bot keeps the seat until the teacher gives it back, or a missing pupil turns up."""
        snapshot = await self.look(lesson)
        firm = pupil_id in snapshot.chart.devices
        await self._tell_seat(snapshot, pupil_id, lambda seat: protocol.StandIn(seat, firm))

    async def give_back(self, lesson: Lesson, pupil_id: int) -> None:
        await self._tell_seat(await self.look(lesson), pupil_id, protocol.ComeBack)

    async def lower_hand(self, lesson: Lesson, pupil_id: int) -> None:
        await self._db.write(lessons.change_placement, lesson.id, pupil_id, hand_raised=False)
        snapshot = await self.look(lesson)
        await self._tell_seat(snapshot, pupil_id, lambda seat: protocol.RaiseHand(seat, False))

    async def lend_pictures(self, lesson: Lesson, pupil_id: int) -> None:
        """For a pupil with no card. Their own pictures stay a secret from a substitute."""
        await self.submit(lesson, seating.Arrive(pupil_id, by_teacher=True))
        await self._db.write(_lend_pictures, lesson, pupil_id)

    async def teach(self, class_id: int, centre: Centre, device: str) -> str:
        """Opens a table at which the whole class plays a bot with open hands."""
        key = f"{TEACHING}{class_id}"
        await self._tables.delete_lessons([key])
        seats = [Seat(name=tr("Our class"), avatar=AVATARS.index("owl"), device=device)]
        seats += [Seat(bot="easy") for _ in range(find_game(centre.activity).players[0] - 1)]
        policy = Policy(
            supervised=True,
            open_hands=True,
            reactions=False,
            sound=centre.sound,
            sums_off=tuple(planning.GAPS),
        )
        everyone = await self._db.read(pupils.of_class, class_id)
        return await self._open(centre, key, seats, policy, everyone)

    async def end_forgotten(self) -> None:
        for lesson in await self._db.read(lessons.all_running):
            if self._now() > lesson.started + LONGEST_LESSON:
                await self.submit(lesson, seating.End())

    async def _read(self, lesson: Lesson) -> Snapshot:
        live = await self._tables.of_lesson(lesson.key)
        return await self._db.read(Snapshot.read, lesson, live, self._now())

    async def _next_seats(self, lesson: Lesson, chart: Chart) -> seating.Turn:
        rota, present, now = chart.rota.next, list(chart.present), self._now()
        tables = await self._db.read(planning.propose_seating, lesson.class_id, rota, present, now)
        return seating.Turn(tables)

    async def _make_tables_agree(self, before: Snapshot, after: Chart) -> bool:
        """False if a table had moved on since it was read."""
        needless = before.needless_tables(after)
        await asyncio.gather(*(self._tables.command(code, protocol.Close()) for code in needless))
        return all(await asyncio.gather(*(self._agree(before, after, n) for n in after.games)))

    async def _agree(self, before: Snapshot, after: Chart, number: int) -> bool:
        lesson, wanted = before.lesson, after.games[number]
        if wanted.phase == "closed":
            return True
        seats = [seat_for(before.pupils[p]) if p else Seat(bot="easy") for p in wanted.seats]
        centre = after.rota.centre_at(number)
        table = [before.pupils[pupil] for pupil in wanted.seats if pupil]
        if wanted.code is None:
            policy = Policy(
                supervised=True,
                sound=centre.sound,
                reactions=centre.reactions,
                sums_off=centre.sums_off,
            )
            code = await self._open(centre, lesson.key, seats, policy, table)
            await self._db.write(lessons.set_table_code, lesson.id, number, code)
            found = (await self._tables.overview(code)).setup
        else:
            code, found = wanted.code, before.setups[wanted.code]
        try:
            if wanted.paused != found.paused:
                await self._tables.command(code, protocol.Pause(wanted.paused))
            if wanted.finishing and not found.finishing:
                await self._tables.command(code, protocol.Finish())
            if list(map(_person, seats)) != list(map(_person, found.seats)):
                fit = await self._db.read(fitted.fit_at_table, centre, table)
                await self._tables.reseat(code, seats, fit)
            elif wanted.phase != found.phase:
                again = protocol.Rematch() if found.phase == "over" else protocol.Start()
                await self._tables.command(code, again)
        except TableRefusal as refusal:
            if refusal.code not in ("seats_changed", "not_over", "already_started", "closed"):
                raise
            return False
        return True

    async def _open(
        self, centre: Centre, key: str, seats: list[Seat], policy: Policy, players: list[Pupil]
    ) -> str:
        return await self._tables.create(
            Plan(
                game=centre.activity,
                seats=seats,
                preset=planning.preset_of(centre),
                fit=await self._db.read(fitted.fit_at_table, centre, players),
                forgiving=centre.forgiving,
                options=centre.options,
                lesson=key,
                policy=policy,
            )
        )

    async def _tell_seat(
        self, snapshot: Snapshot, pupil_id: int, command: Callable[[int], protocol.Command]
    ) -> None:
        for game in snapshot.chart.games.values():
            if game.code in snapshot.setups and pupil_id in game.seats:
                await self._tables.command(game.code, command(game.seats.index(pupil_id)))

    @asynccontextmanager
    async def _lease(self, lesson: Lesson) -> AsyncIterator[None]:
        """One change at a time, or two latecomers could be given the same seat."""
        while not await self._db.write(lessons.take_lease, lesson.id, self._now(), _LEASE_SECONDS):
            if await self._db.read(lessons.by_id, lesson.id) is None:
                raise AddendsError(tr("That lesson has ended."))
            await asyncio.sleep(_LEASE_POLL_SECONDS)
        try:
            yield
        finally:
            await self._db.write(lessons.change, lesson.id, busy_until=0)


def _person(seat: Seat) -> object:
    return seat.learner and (seat.learner, seat.name, seat.settings)


def _begin(
    connection: Connection, class_id: int, plan: LessonPlan, numbers: Mapping[int, int], now: float
) -> Lesson:
    here = {
        pupil.id: pupil for pupil in pupils.of_class(connection, class_id) if pupil.id in numbers
    }
    lesson = lessons.begin(
        connection, class_id, fitted.with_paper_rules(connection, plan, here), now
    )
    if lesson is None:
        raise AddendsError(tr("This class has a lesson running already. End that one first."))
    for pupil_id, number in numbers.items():
        lessons.place(connection, lesson.id, pupil_id, table_number=number)
    classes.change(connection, class_id, open_until=now + LONGEST_LESSON)
    return lesson


def _save(connection: Connection, snapshot: Snapshot, after: Chart) -> None:
    lesson, before = snapshot.lesson, snapshot.chart
    if after.rota.turn != lesson.turn:
        lesson_scores.keep_players(connection, lesson)
    lessons.change(
        connection,
        lesson.id,
        turn=after.rota.turn,
        paused=after.paused,
        finishing=after.finishing,
        rotating=after.rotating,
    )
    if after.rota.plan != lesson.plan:
        lessons.set_members(connection, after.rota.plan, lesson_id=lesson.id)
    pupils.sign_out(connection, before.devices.keys() - after.devices.keys())
    # A pupil who has left the class has no position.
    lessons.drop_places(connection, lesson.id, but=after.positions.keys())
    for pupil_id, position in after.positions.items():
        if position != before.positions.get(pupil_id) or after.rota.turn != lesson.turn:
            game = after.games.get(position.table)
            lessons.place(
                connection,
                lesson.id,
                pupil_id,
                table_number=position.table,
                table_code=game.code if game else None,
                seat=position.seat,
                moved_from=position.moved_from,
                taken_out=position.taken_out,
            )


def _lend_pictures(connection: Connection, lesson: Lesson, pupil_id: int) -> None:
    spare = " ".join(pictures.new_pictures())
    lessons.change_placement(connection, lesson.id, pupil_id, spare_pictures=spare)
    admission.forgive_guesses(connection, pupil_id)
    classes.change(connection, lesson.class_id, open_until=lesson.started + LONGEST_LESSON)


def _end(connection: Connection, lesson: Lesson, now: float) -> None:
    ended = min(now, lesson.started + LONGEST_LESSON)
    lessons.change(connection, lesson.id, running_for=None, ended=ended)
    classes.change(connection, lesson.class_id, open_until=0)
