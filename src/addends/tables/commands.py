"""Reading a command, queueing it, and saving what it changes about the table."""

from contextlib import suppress
from functools import partial
from typing import Final

import msgspec
from sqlalchemy import Connection

from addends.store import tables as store
from addends.tables import playing, protocol, saving
from addends.tables.audience import Listener, Sender
from addends.tables.change import Arrived, Change
from addends.tables.jobs import Waiting
from addends.tables.opening import deal, needs_matching, set_matching_level
from addends.tables.refusals import TableRefusal, refused
from addends.tables.sitting import Notes
from addends.tables.table import Table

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
    # The browser may have heard from another process before this one has.
    table.catch_up(command.seen if type(command) is protocol.Play else None)
    table.jobs.submit(partial(_obey, table, sender, command), partial(sender.refuse, command))


def attach(table: Table, listener: Listener) -> None:
    """A job: start showing the table to a listener."""
    table.audience.add(listener)
    if any(table.setup.seats[seat].stand_in == "away" for seat in listener.seats or ()):
        receive(table, Unanswered(listener.visitor), Arrived())
    table.driver.plan()


def _obey(table: Table, sender: Sender, command: protocol.Command) -> Waiting | None:
    repeated = bool(command.id) and sender.key_of(command.id) in table.commands
    match command:
        case protocol.Play() if not repeated:
            playing.play(table, sender, command)
        case protocol.Ask():
            playing.ask(table, sender, command, repeated=repeated)
        case _ if repeated:
            sender.reply(protocol.Done(command.id))
        case protocol.Accept() | protocol.Wait():
            playing.signal_bots(table, sender, command)
        case protocol.React():
            playing.react(table, sender, command)
        case _:
            return _change(table, sender, command)
    return None


async def _change(table: Table, sender: Sender, command: protocol.Command) -> None:
    visitor, house = sender.visitor, table.house
    change = Change(table.setup, visitor, table.presence)
    change.make(command)
    setup = change.setup
    if setup != table.setup:
        if not (visitor.supervisor or house.changes.take((table.id, visitor.device))):
            raise TableRefusal("busy")
        if needs_matching(setup):
            set_matching_level(setup, await house.database.read(saving.matching_level, setup))
        await _save(table, change, sender.key_of(command.id))
    sender.reply(protocol.Done(command.id))


async def _save(table: Table, change: Change, key: str) -> None:
    before, setup = table.setup, change.setup
    sitting = table.sitting if setup.match == before.match else None
    begins = setup.phase == "playing" and sitting is None
    notes = Notes(dict.fromkeys(change.new_hands)) if sitting and change.new_hands else None
    step = table.next_step(None, key, notes)
    if begins:
        sitting, step = deal(setup, step.number), step._replace(clock=0)

    def also(connection: Connection) -> None:
        saving.save_setup(connection, step, setup)
        if sitting and begins:
            store.add_match(connection, step, setup.match, saving.as_json(sitting.opening))
        if sitting and (before.phase, setup.phase) == ("playing", "closed"):
            saving.save_result(connection, step, setup, sitting.match)

    await table.jobs.saving(step, also)
    table.count(step)
    table.setup, table.sitting = setup, sitting
    table.play_clock.set(step.clock, running=not setup.paused)
    if sitting:
        sitting.note(None, notes or Notes(), step.clock)
        sitting.seat_people(setup.seats, step.clock)
    if begins:
        table.driver.reset()
    table.refresh()
