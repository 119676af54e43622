"""The one way in to a table: moves, hints, seat changes, bots' turns and clocks are all commands.

`decide` changes the state at once, since a match costs too much to copy. So nobody may look at
the state until the change is saved, and if saving fails, the state must be read afresh.
"""

from collections.abc import Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from addends.engine.contract import Move, View
from addends.engine.errors import AddendsError, Refusal
from addends.language import reading
from addends.learning.attempts import Attempt
from addends.learning.tutoring import tutor
from addends.tables import protocol
from addends.tables.core import pacing, seating
from addends.tables.core.draft import SetupDraft
from addends.tables.core.match import Notes, TableMatch
from addends.tables.core.presence import SOON, Keys
from addends.tables.core.state import (
    Change,
    HeldMove,
    Moment,
    Search,
    Sender,
    TableState,
    as_json,
)
from addends.tables.model import SUPERVISOR
from addends.tables.protocol import Command, Done
from addends.tables.refusals import TableRefusal, refused


class Attend(Command):
    """From the server alone: who is connected through this process."""

    here: Sequence[Keys]


class Tick(Command):
    """From the server alone: do the next chore, if it is due."""


class Found(Command):
    """From the server alone: the end of a bot's search."""

    seat: int
    view: View
    move: Move | None


def decide(table: TableState, sender: Sender, command: Command, now: Moment) -> Change:
    table.move_clock_to(now)
    match command:
        case Tick():
            return _tick(table)
        case Found():
            return _found(table, command)
        case Attend():
            return _attend(table, command.here)
    with reading(sender.language):
        try:
            return _obey(table, sender, command)
        except AddendsError as error:
            return Change(reply=refused(command, error))


def _obey(table: TableState, sender: Sender, command: Command) -> Change:
    key = sender.key_of(command.id)
    repeated = bool(command.id) and key in table.commands
    match command:
        case protocol.Play() if not repeated:
            return _play(table, sender, command)
        case protocol.Ask():
            return _ask(table, sender, command, repeated=repeated)
        case _ if repeated:
            change = Change()
        case protocol.Accept() | protocol.Check() | protocol.Wait():
            change = _signal(table, _match_for(table, sender, command.seat), command, key)
        case protocol.React():
            _require_seat(table, sender, command.seat)
            if not table.setup.policy.reactions:
                raise TableRefusal("no_reactions")
            change = Change(reacted=protocol.Reacted(command.seat, command.reaction))
        case _:
            draft = SetupDraft(table, sender.visitor)
            seating.obey(command, draft)
            change = _adopt(table, draft, key)
    change.reply = Done(command.id)
    return change


# Moves


def _play(table: TableState, sender: Sender, command: protocol.Play) -> Change:
    seat, setup = command.seat, table.setup
    match = _match_for(table, sender, seat)
    if setup.paused or setup.phase == "closed":
        raise TableRefusal("paused" if setup.paused else "closed")
    if setup.seats[seat].stand_in:
        raise TableRefusal("on_break")
    if table.is_full:
        raise TableRefusal("too_long")
    try:
        move = match.game.rules.parse(command.move)
    except Refusal as malformed:
        raise _worded(match, malformed) from None
    if match.is_stale(seat, move, command.seen):
        raise TableRefusal("stale")
    early = pacing.held_for(table, match, seat, move.verb)
    if table.running and (early or pacing.bots_check_first(table, match, seat, move.verb)):
        return _hold(table, HeldMove(sender, command, move.verb))
    try:
        if seat in pacing.judged_at_once(table, match):
            match.live.judge(seat, move)
        change = _move(table, match, seat, move, sender.key_of(command.id))
    except Refusal as refusal:
        # A wrong try that is sent again is refused again, but is still only one wrong try.
        key = sender.key_of(f"{command.id} refused")
        repeated = command.id and key in table.commands
        attempts = () if repeated else match.tutors[seat].refused(refusal, table.seconds)
        answer = refused(command, _worded(match, refusal))
        answer.help = match.tutors[seat].panel()
        return _tutored(table, match, seat, key, attempts, answer)
    change.reply, change.ack = Done(command.id), command.id
    return change


def _move(
    table: TableState, match: TableMatch, seat: int, move: Move | str, key: str | None = None
) -> Change:
    """With no command's `key`, no person made the move."""
    setup, now = table.setup, table.seconds
    events = match.advance(seat, move, table.number + 1, now)
    if (setup.finishing or setup.hands_given_up) and match.live.ends_round(events):
        setup = replace(setup, hands_given_up={})
        if setup.finishing and not match.outcome:
            match.stop()
            setup.stopped = True
    attempts = match.teach(seat if key else None, events, now)
    if match.outcome:
        setup = replace(setup, phase="over")
    draws = match.last_draws()
    text = str(match.moves[-1][1])
    change = Change(
        step=table.add_step(
            seat, key, match.tutors_notes(), text, as_json(draws) if draws else None
        ),
        attempts=attempts,
        new_setup=setup is not table.setup,
        result=match.outcome is not None,
        room=setup is not table.setup or bool(table.stalling),
        game=True,
    )
    table.setup, table.stalling = setup, ()
    return change


def _hold(table: TableState, held: HeldMove) -> Change:
    """Keep a seat's latest early move until its time. Any before it is dropped."""
    earlier = table.held.get(held.command.seat)
    table.held[held.command.seat] = held
    return Change(dropped=None if earlier == held else earlier)


def _worded(match: TableMatch, refusal: Refusal) -> Refusal:
    refusal.message = match.game.wording.refusal(refusal, match.players)
    return refusal


def _signal(
    table: TableState,
    match: TableMatch,
    command: protocol.Accept | protocol.Check | protocol.Wait,
    key: str,
) -> Change:
    seat = command.seat
    if isinstance(command, protocol.Accept):
        notes, matters = Notes(accepted=True), seat in pacing.yet_to_check(table, match)
    elif isinstance(command, protocol.Check):
        notes = Notes(challenging=command.open)
        matters = seat in match.live.checkers() and command.open != (seat in match.challenging)
    else:
        notes = Notes(wait=command.seconds)
        changes = command.seconds or match.waits.get(seat, 0) > table.seconds
        matters = bool(changes) and any(other.automatic for other in table.setup.seats)
    if not matters or table.is_full:
        return Change()
    match.note(seat, notes, table.seconds)
    table.bots_ready.clear()
    return Change(step=table.add_step(seat, key, notes), game=notes.wait is None)


# The tutor


def _ask(table: TableState, sender: Sender, command: protocol.Ask, *, repeated: bool) -> Change:
    match = _match_for(table, sender, command.seat)
    helper = match.tutors[command.seat]
    try:
        asked = msgspec.convert(command.data | {"kind": command.topic}, tutor.TutorRequest)
    except msgspec.ValidationError:
        raise TableRefusal("malformed") from None
    attempts = () if repeated else helper.asked(asked, table.seconds)
    answer = protocol.Answer(command.id, command.seat, command.topic, helper.panel())
    return _tutored(table, match, command.seat, sender.key_of(command.id), attempts, answer)


def _tutored(
    table: TableState,
    match: TableMatch,
    seat: int,
    key: str,
    attempts: Sequence[Attempt],
    reply: protocol.Message,
) -> Change:
    notes = match.tutors_notes()
    if not (notes or attempts) or table.is_full:
        return Change(reply=reply)
    made = [(seat, attempt) for attempt in attempts]
    step = table.add_step(seat, key, notes)
    return Change(step=step, attempts=made, game=True, only_seat=seat, reply=reply)


# Seats and presence


def _adopt(table: TableState, draft: SetupDraft, key: str | None = None) -> Change:
    draft.follow_presence()
    before, setup = table.setup, draft.setup
    if setup == before:
        return Change()
    table.setup = setup
    if setup.match != before.match or len(setup.seats) != len(before.seats):
        table.set_match(None)
    match, notes = table.match, None
    dealing = match is None and setup.phase == "playing"
    if dealing:
        table.deal()
    elif match:
        if draft.handed_over:
            notes = Notes(dict.fromkeys(draft.handed_over))
            match.note(None, notes, table.seconds)
        match.seat_people(setup, table.seconds)
    table.start_or_stop_clock()
    cut_short = (before.phase, setup.phase) == ("playing", "closed")
    step = table.add_step(None, key, notes)
    return Change(
        step=step, new_setup=True, new_match=dealing, result=cut_short, room=True, game=True
    )


def _attend(table: TableState, here: Sequence[Keys]) -> Change:
    presence, match = table.presence, table.match
    before, was_running = (set(presence.here), presence.expected_until), table.running
    presence.here = here
    presence.recount(table.now.elapsed)
    table.start_or_stop_clock()
    change = _adopt(table, SetupDraft(table, SUPERVISOR))
    change.room |= before != (set(here), presence.expected_until)
    if table.running != was_running and presence.leading and not (change.step or table.is_full):
        countdown = match and match.live.countdown(table.seconds)
        if countdown and countdown.running and table.setup.phase == "playing":
            # Saved, so that a restart or another process counts from here.
            change.step, change.game = table.add_step(), True
    return change


def _require_seat(table: TableState, sender: Sender, seat: int) -> None:
    seats = table.setup.seats
    if not (0 <= seat < len(seats) and sender.visitor.holds(seats[seat])):
        raise TableRefusal("not_your_seat")


def _match_for(table: TableState, sender: Sender, seat: int) -> TableMatch:
    _require_seat(table, sender, seat)
    if table.match is None:
        raise TableRefusal("not_started")
    return table.match


# What nobody taps for


def _tick(table: TableState) -> Change:
    chore, match = pacing.next_chore(table), table.match
    if chore is None or chore.seconds > SOON:
        return Change()
    if chore.kind == "absence":
        return _attend(table, table.presence.here)
    if chore.kind == "held":
        return Change(released=table.held.pop(chore.seat))
    assert match
    if chore.kind == "stalling":
        table.stalling = pacing.checking(table, match) or match.waiting
        return Change(room=True)
    if chore.kind == "clock":
        due = match.live.due()
        assert due
        return _move(table, match, due.seat, due.move)
    bot, view = pacing.bot_at(table, match, chore.seat), match.view(chore.seat)
    if chore.kind == "search":
        table.searching[chore.seat] = view
        table.found.pop(chore.seat, None)
        return Change(search=Search(chore.seat, bot, view))
    move = table.found[chore.seat] if bot.searches else bot.choose(view, pacing.random)
    return _bot_move(table, match, chore.seat, move)


def _found(table: TableState, found: Found) -> Change:
    if table.searching.get(found.seat) is found.view:
        table.found[found.seat] = found.move
    return Change()


def _bot_move(table: TableState, match: TableMatch, seat: int, move: Move | None) -> Change:
    table.bots_ready.pop(seat, None)
    if move and (seconds := pacing.held_for(table, match, seat, move.verb)):
        table.bots_ready[seat] = table.seconds + seconds
        return Change()
    with suppress(Refusal):  # Such as a beginner's wrong challenge.
        if move:
            return _move(table, match, seat, move)
    if seat in match.waiting:
        return _move(table, match, seat, match.legal_moves(seat)[0])
    table.declined[seat] = match.state.turns
    return Change()
