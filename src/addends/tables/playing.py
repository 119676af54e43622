"""What a table does with the commands of a seated player: moves, asks, waits and reactions."""

from collections.abc import Sequence
from functools import partial
from typing import Final

import msgspec

from addends.engine.errors import MalformedMove, Refusal
from addends.learning import tutor
from addends.learning.attempts import Attempt
from addends.tables import protocol
from addends.tables.audience import Sender
from addends.tables.moving import evidence, make_move
from addends.tables.refusals import TableRefusal, refused
from addends.tables.sitting import Notes, Sitting
from addends.tables.table import Table

_REMEMBERED_REACTIONS: Final = 8


def play(table: Table, sender: Sender, command: protocol.Play) -> None:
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
        make_move(table, sitting, seat, move, sender, command.id)
    except Refusal as refusal:
        # A wrong try that is sent again is refused again, but is still only one wrong try.
        key = sender.key_of(f"{command.id} refused")
        repeated = command.id and key in table.commands
        attempts = () if repeated else sitting.tutors[seat].refused(refusal, now)
        answer = refused(command.id, refusal, seat)
        answer.help = sitting.tutors[seat].panel()
        _save_tutoring(table, sitting, seat, key, attempts, sender, answer)


def _hold(table: Table, sender: Sender, command: protocol.Play, seconds: float) -> None:
    """Keep a seat's latest early move until its time. Any before it is dropped."""

    def release() -> None:
        del table.held[command.seat]
        table.jobs.submit(partial(play, table, sender, command), partial(sender.refuse, command))

    def call_off(successor: Sender, successor_id: str) -> None:
        timer.cancel()
        if successor is not sender or successor_id != command.id:
            sender.refuse(command, TableRefusal("too_fast"))

    if earlier := table.held.get(command.seat):
        earlier(sender, command.id)
    timer = table.house.clock.call_later(seconds + 0.002, release)
    table.held[command.seat] = call_off


def ask(table: Table, sender: Sender, command: protocol.Ask, *, repeated: bool) -> None:
    sitting = _sitting(table, sender, command.seat)
    helper = sitting.tutors[command.seat]
    try:
        asked = msgspec.convert(command.data | {"kind": command.topic}, tutor.Ask)
    except msgspec.ValidationError:
        raise TableRefusal("malformed") from None
    attempts = () if repeated else helper.asked(asked, table.play_clock.read())
    answer = protocol.Answer(command.id, command.seat, command.topic, helper.panel())
    key = sender.key_of(command.id)
    _save_tutoring(table, sitting, command.seat, key, attempts, sender, answer)


def _save_tutoring(
    table: Table,
    sitting: Sitting,
    seat: int,
    key: str,
    attempts: Sequence[Attempt],
    sender: Sender,
    answer: protocol.Message,
) -> None:
    notes = sitting.tutors_notes()
    if not (notes or attempts) or table.is_full:
        sender.reply(answer)
        return
    step = table.next_step(seat, key, notes)

    def show() -> None:
        table.count(step)
        sender.reply(answer)
        audience = table.audience
        audience.show_game([tab for tab in audience.listeners if seat in (tab.seats or ())])

    table.jobs.save(step, evidence(step, table.setup, [(seat, made) for made in attempts]), show)


def signal_bots(table: Table, sender: Sender, command: protocol.Accept | protocol.Wait) -> None:
    seat = command.seat
    sitting = _sitting(table, sender, seat)
    if isinstance(command, protocol.Accept):
        notes, matters = Notes(accepted=True), seat in sitting.checking()
    else:
        notes, matters = Notes(wait=command.seconds), any(s.automatic for s in sitting.seats)
    if not matters or table.is_full:
        sender.reply(protocol.Done(command.id))
        return
    step = table.next_step(seat, sender.key_of(command.id), notes)

    def show() -> None:
        table.count(step)
        sitting.note(seat, notes, step.clock)
        if notes.accepted:
            table.audience.show_game(table.audience.listeners)
        sender.reply(protocol.Done(command.id))
        table.driver.reset()
        table.driver.plan()

    table.jobs.save(step, None, show)


def react(table: Table, sender: Sender, command: protocol.React) -> None:
    _require_seat(table, sender, command.seat)
    if not table.setup.policy.reactions:
        raise TableRefusal("no_reactions")
    if not table.house.reactions.take((table.id, command.seat)):
        raise TableRefusal("too_fast")
    show_reaction(table, protocol.Reacted(command.seat, command.reaction))
    table.house.cluster.signal(table.id, (command.seat, command.reaction))
    sender.reply(protocol.Done(command.id))


def show_reaction(table: Table, reacted: protocol.Reacted) -> None:
    table.reactions.append((table.house.clock.now(), reacted))
    del table.reactions[:-_REMEMBERED_REACTIONS]
    table.audience.tell_all(reacted)


def _require_seat(table: Table, sender: Sender, seat: int) -> None:
    seats = table.setup.seats
    if not (0 <= seat < len(seats) and sender.visitor.holds(seats[seat])):
        raise TableRefusal("not_your_seat")


def _sitting(table: Table, sender: Sender, seat: int) -> Sitting:
    _require_seat(table, sender, seat)
    if table.sitting is None:
        raise TableRefusal("not_started")
    return table.sitting
