"""What a table does with each command."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, Final

import msgspec
from sqlalchemy import Connection

from addends.engine.errors import AddendsError, MalformedMove, Refusal
from addends.engine.evidence import Attempt
from addends.engine.record import FORMAT, Record
from addends.games import find_game
from addends.store import tables as store
from addends.store.journal import Entry
from addends.tables import protocol, saving, tutor
from addends.tables.audience import Listener, Sender
from addends.tables.change import Arrived, Change
from addends.tables.model import Setup
from addends.tables.refusals import TableRefusal, refused
from addends.tables.seats import options_of
from addends.tables.sitting import Notes, Sitting
from addends.tables.table import Table, command_key

_REMEMBERED_REACTIONS: Final = 8
_decode_command: Final = msgspec.json.Decoder(protocol.AnyCommand).decode


class _Unknown(msgspec.Struct):
    id: str


class Unanswered(Sender):
    """For the commands that a table gives itself."""

    def reply(self, message: protocol.Message) -> None:
        pass


def read_command(data: bytes) -> protocol.Command | protocol.Refused:
    try:
        command: protocol.Command = _decode_command(data)
    except (ValueError, RecursionError):
        # With its id, the browser knows to stop sending it again.
        command_id = ""
        with suppress(ValueError, RecursionError):
            command_id = msgspec.json.decode(data, type=_Unknown).id[:40]
        return refused(command_id, TableRefusal("malformed"))
    return command


def receive(table: Table, sender: Sender, command: protocol.Command) -> None:
    """Queue a command. Its sender gets exactly one answer."""
    if type(command) is protocol.Ping:
        sender.reply(protocol.Done(command.id))
        return
    failed = partial(_refuse, sender, command)
    if table.house.cluster.shared:
        # The browser may have heard from another process before this one has.
        seen = command.seen if isinstance(command, protocol.Play) else None
        table.submit(partial(table.catch_up, seen))
    table.submit(partial(_obey, table, sender, command), failed)


def attach(table: Table, listener: Listener) -> None:
    """A job: start showing the table to a listener."""
    table.audience.add(listener)
    if any(table.setup.seats[seat].stand_in == "away" for seat in listener.seats or ()):
        receive(table, Unanswered(listener.visitor), Arrived())
    table.driver.plan()


def show_reaction(table: Table, reacted: protocol.Reacted) -> None:
    table.reactions = [*table.reactions, (table.house.clock.now(), reacted)]
    del table.reactions[:-_REMEMBERED_REACTIONS]
    table.audience.tell_all(reacted)


def _refuse(sender: Sender, command: protocol.Command, error: AddendsError) -> None:
    seat = getattr(command, "seat", None)
    sender.reply(refused(command.id, error, seat if isinstance(seat, int) else None))


def _obey(
    table: Table, sender: Sender, command: protocol.Command
) -> Coroutine[Any, Any, None] | None:
    repeated = bool(command.id) and command_key(sender, command.id) in table.commands
    if isinstance(command, protocol.Ask):
        _ask(table, sender, command, repeated)
    elif repeated:
        sender.reply(protocol.Done(command.id))
    elif isinstance(command, protocol.Play):
        _play(table, sender, command)
    elif isinstance(command, protocol.Accept | protocol.Wait):
        _keep_bots_waiting(table, sender, command)
    elif isinstance(command, protocol.React):
        _react(table, sender, command)
    else:
        return _change(table, sender, command)
    return None


def _require_seat(table: Table, sender: Sender, seat: int) -> None:
    seats = table.setup.seats
    if not (0 <= seat < len(seats) and sender.visitor.holds(seats[seat])):
        raise TableRefusal("not_your_seat")


def _sitting(table: Table, sender: Sender, seat: int) -> Sitting:
    _require_seat(table, sender, seat)
    if table.sitting is None:
        raise TableRefusal("not_started")
    return table.sitting


def _play(table: Table, sender: Sender, command: protocol.Play) -> None:
    seat, setup = command.seat, table.setup
    sitting = _sitting(table, sender, seat)
    if setup.paused or setup.phase == "closed":
        raise TableRefusal("paused" if setup.paused else "closed")
    if setup.seats[seat].stand_in:
        raise TableRefusal("on_break")
    match = sitting.match
    try:
        move = match.game.rules.parse(command.move)
    except MalformedMove as malformed:
        malformed.message = match.game.wording.refusal(malformed, match.players)
        raise
    if sitting.is_stale(seat, move, command.seen):
        raise TableRefusal("stale")
    now = table.play_clock.read()
    if table.house.pace.holds and (seconds := sitting.held_for(seat, move, now)):
        _hold(table, sender, command, seconds)
        return
    try:
        table.move(sitting, seat, move, sender, command.id)
    except Refusal as refusal:
        attempts = sitting.tutors[seat].refused(refusal, now)
        answer = refused(command.id, refusal, seat)
        answer.help = sitting.tutors[seat].panel()
        # A refused move is not remembered by its id: sent again, it is refused again.
        _save_tutoring(table, sitting, seat, None, list(attempts), partial(sender.reply, answer))


def _hold(table: Table, sender: Sender, command: protocol.Play, seconds: float) -> None:
    """Keep a seat's latest early move until its time. Any before it is dropped."""

    def release() -> None:
        del table.held[command.seat]
        receive(table, sender, command)

    def call_off(successor: str) -> None:
        timer.cancel()
        if successor != command.id:
            _refuse(sender, command, TableRefusal("too_fast"))

    if earlier := table.held.get(command.seat):
        earlier(command.id)
    timer = table.house.clock.call_later(seconds + 0.002, release)
    table.held[command.seat] = call_off


def _ask(table: Table, sender: Sender, command: protocol.Ask, repeated: bool) -> None:
    sitting = _sitting(table, sender, command.seat)
    helper = sitting.tutors[command.seat]
    try:
        ask = msgspec.convert(command.data | {"kind": command.topic}, tutor.Ask)
    except msgspec.ValidationError:
        raise TableRefusal("malformed") from None
    attempts = [] if repeated else list(helper.asked(ask, table.play_clock.read()))
    answer = protocol.Answer(command.id, command.seat, command.topic, helper.panel())
    key = command_key(sender, command.id)
    _save_tutoring(table, sitting, command.seat, key, attempts, partial(sender.reply, answer))


def _save_tutoring(
    table: Table,
    sitting: Sitting,
    seat: int,
    key: str | None,
    attempts: list[Attempt],
    reply: Callable[[], None],
) -> None:
    notes = sitting.tutors_notes()
    if not (notes or attempts) or _is_full(table, sitting):
        reply()
        return

    def show() -> None:
        reply()
        audience = table.audience
        audience.show_game([tab for tab in audience.listeners if tab.seats and seat in tab.seats])

    step = table.step(seat, key, notes)
    table.save(step, table.evidence(step, [(seat, attempt) for attempt in attempts]), show)


def _is_full(table: Table, sitting: Sitting) -> bool:
    return table.number - sitting.first_step >= table.house.limits.moves


def _keep_bots_waiting(
    table: Table, sender: Sender, command: protocol.Accept | protocol.Wait
) -> None:
    seat = command.seat
    sitting = _sitting(table, sender, seat)
    if isinstance(command, protocol.Accept):
        notes, matters = Notes(accepted=True), seat in sitting.checking()
    else:
        notes, matters = Notes(wait=command.seconds), any(s.automatic for s in sitting.seats)
    if not matters or _is_full(table, sitting):
        sender.reply(protocol.Done(command.id))
        return
    step = table.step(seat, command_key(sender, command.id), notes)

    def show() -> None:
        sitting.note(seat, notes, step.clock)
        if notes.accepted:
            table.audience.show_game(table.audience.listeners)
        sender.reply(protocol.Done(command.id))
        table.driver.reset()
        table.driver.plan()

    table.save(step, None, show)


def _react(table: Table, sender: Sender, command: protocol.React) -> None:
    _require_seat(table, sender, command.seat)
    if not table.setup.policy.reactions:
        raise TableRefusal("no_reactions")
    if not table.house.reactions.take((table.id, command.seat)):
        raise TableRefusal("too_fast")
    show_reaction(table, protocol.Reacted(command.seat, command.reaction))
    table.house.cluster.signal(table.id, (command.seat, command.reaction))
    sender.reply(protocol.Done(command.id))


async def _change(table: Table, sender: Sender, command: protocol.Command) -> None:
    before = table.setup
    change = Change(before, sender.visitor, table.presence)
    change.make(command)
    setup = change.setup
    if setup != before:
        if needs_matching(setup):
            set_matching_level(setup, await table.house.database.read(saving.matching_level, setup))
        await _save_change(table, change, command_key(sender, command.id))
    sender.reply(protocol.Done(command.id))


async def _save_change(table: Table, change: Change, key: str) -> None:
    before, setup = table.setup, change.setup
    sitting = table.sitting if setup.match == before.match else None
    begins = setup.phase == "playing" and sitting is None
    notes = Notes(dict.fromkeys(change.new_hands)) if sitting and change.new_hands else None
    step = table.step(None, key, notes)
    if begins:
        sitting, step = deal(setup, step.number), step._replace(clock=0)

    def also(connection: Connection) -> None:
        saving.save_setup(connection, step, setup)
        if sitting and begins:
            store.add_match(connection, step, setup.match, saving.as_json(sitting.opening))
        if sitting and (before.phase, setup.phase) == ("playing", "closed"):
            saving.save_result(connection, step, setup, sitting.match)

    saved: asyncio.Future[Exception | None] = asyncio.Future()
    table.house.journal.append(Entry(step, also, saved.set_result))
    if error := await saved:
        raise error
    table.count(step)
    table.setup, table.sitting = setup, sitting
    table.play_clock.set(step.clock, running=not setup.paused)
    if sitting:
        sitting.note(None, notes or Notes(), step.clock)
        sitting.seat_people(setup.seats, step.clock)
    if begins:
        table.driver.reset()
    table.refresh()


def needs_matching(setup: Setup) -> bool:
    return setup.phase == "playing" and any(seat.bot and not seat.level for seat in setup.seats)


def set_matching_level(setup: Setup, level: str) -> None:
    for seat in setup.seats:
        if seat.bot and not seat.level:
            seat.level = level


def deal(setup: Setup, first_step: int, prepared: Record | None = None) -> Sitting:
    fresh = Record(format=FORMAT, game=setup.game, players=[], options=options_of(setup))
    return Sitting(find_game(setup.game), prepared or fresh, setup.seats, first_step)
