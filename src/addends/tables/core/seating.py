"""What each command does to a table's set-up: its seats, its rules and its phase."""

import secrets
from collections.abc import Collection
from functools import singledispatch
from typing import Final

from msgspec.structs import replace

from addends.games.fitting import Fit
from addends.tables import protocol as commands
from addends.tables.core import rights
from addends.tables.core.draft import SetupDraft, off_the_table
from addends.tables.core.match import TableMatch
from addends.tables.core.seats import completed, options_of
from addends.tables.model import FORGOTTEN, SUPERVISOR, Request, Seat
from addends.tables.refusals import TableRefusal

MOST_TICKETS: Final = 20


class Reseat(commands.Command):
    """From the server alone: the whole line-up. See `Tables.reseat`."""

    seats: list[Seat]
    fit: Fit | None = None


class Forget(commands.Command):
    """From the server alone."""

    learners: Collection[str]


def obey(command: commands.Command, draft: SetupDraft) -> None:
    if draft.setup.phase == "closed" and not isinstance(command, Forget | commands.Close):
        raise TableRefusal("closed")
    _apply(command, draft)


@singledispatch
def _apply(command: commands.Command, draft: SetupDraft) -> None:
    raise TableRefusal("malformed")


# A player's own seat


@_apply.register
def _sit(command: commands.Sit, draft: SetupDraft) -> None:
    setup, device, index = draft.setup, draft.visitor.device, command.seat
    if setup.policy.supervised:
        raise TableRefusal("teacher_only")
    if rights.is_removed(setup, draft.visitor):
        raise TableRefusal("removed")
    if index in draft.own:
        return
    setup.requests = [other for other in setup.requests if other.device != device]
    setup.latecomers = [other for other in setup.latecomers if other.device != device]
    if index is None:
        _join(_person(command, draft), draft)
        return
    seat = draft.seat(index)
    if why := rights.why_not_take(draft.table, draft.visitor, index):
        raise TableRefusal(why)
    if seat.bot:
        draft.hand_over(index, _person(command, draft))
        return
    request = Request(secrets.token_hex(4), device, "", index)
    setup.requests = [*setup.requests, request][-MOST_TICKETS:]
    if draft.hosting:
        draft.answer(request)


def _person(command: commands.Sit, draft: SetupDraft) -> Seat:
    device, alone = draft.visitor.device, len(draft.visitor.players) == 1 and not draft.own
    for pupil in rights.unseated_pupils(draft.setup, draft.visitor):
        if alone or pupil.learner == command.learner:
            return replace(pupil, device=device)
    if command.learner:
        raise TableRefusal("seats_changed")
    return Seat(name=command.name, avatar=command.avatar, settings=command.settings, device=device)


def _join(person: Seat, draft: SetupDraft) -> None:
    """Someone who was still typing their name at Start is dealt in, or plays the next game."""
    setup, match = draft.setup, draft.table.match
    if match is None:
        draft.add(person)
    elif draft.own:
        raise TableRefusal("already_started")
    elif sum(not seat.bot for seat in setup.seats) >= draft.players[-1]:
        raise TableRefusal("table_full")
    elif setup.phase == "over" or _is_under_way(match, setup.seats):
        setup.latecomers = [*setup.latecomers, off_the_table(person)][-MOST_TICKETS:]
    elif len(setup.seats) < draft.players[-1]:
        draft.add(person)
        setup.hands_given_up = {}
    else:
        bot = next(index for index, seat in enumerate(setup.seats) if seat.bot)
        _sit(commands.Sit(person.name, person.avatar, bot, person.settings, person.learner), draft)


@_apply.register
def _edit(command: commands.Edit, draft: SetupDraft) -> None:
    visitor, seat = draft.visitor, draft.own_or_hosted(command.seat)
    name = seat.name if command.name is None else command.name
    settings = command.settings or seat.settings
    if draft.setup.policy.supervised:
        draft.require_host()
    teaches = visitor.supervisor and not visitor.substitute
    if seat.learner and not teaches and (name, settings.help) != (seat.name, seat.settings.help):
        raise TableRefusal("teacher_only")
    if seat.bot:
        seat = Seat(bot=command.level or seat.bot, name=command.name or "")
    elif command.settings and command.seat not in draft.own and not teaches:
        raise TableRefusal("not_your_seat")
    else:
        avatar = seat.avatar if command.avatar is None else command.avatar
        seat = replace(seat, name=name, avatar=avatar, settings=settings)
    draft.put(command.seat, seat)


@_apply.register
def _stand_in(command: commands.StandIn, draft: SetupDraft) -> None:
    seat = draft.seat(command.seat)
    present = draft.presence.has(seat.holder)
    firm = draft.visitor.supervisor and command.seat not in draft.own
    firm = firm and (command.firm or present)
    if seat.bot or (seat.stand_in and not firm):
        return
    if draft.setup.phase != "playing":
        raise TableRefusal("not_started" if draft.setup.phase == "lobby" else "stale")
    if firm:
        seat.stand_in = "teacher"
    elif command.seat in draft.own:
        seat.stand_in = "break"
    elif rights.may_replace(draft.table, draft.visitor, command.seat):
        seat.stand_in = "break" if present else "away"
    else:
        raise TableRefusal("still_here" if draft.own else "players_only")


@_apply.register
def _come_back(command: commands.ComeBack, draft: SetupDraft) -> None:
    seat = draft.own_or_hosted(command.seat)
    if seat.stand_in == "teacher":
        draft.require_host()
    seat.stand_in = None


@_apply.register
def _raise_hand(command: commands.RaiseHand, draft: SetupDraft) -> None:
    draft.own_or_hosted(command.seat).hand_raised = command.raised


@_apply.register
def _remove(command: commands.Remove, draft: SetupDraft) -> None:
    setup, index = draft.setup, command.seat
    seat = draft.own_or_hosted(index)
    if setup.policy.supervised:
        draft.require_host()
        if seat.learner and draft.visitor != SUPERVISOR:
            raise TableRefusal("seated_by_lesson")
    if seat.device and index not in draft.own:
        name, ticket = off_the_table(seat).name, secrets.token_hex(4)
        entry = Request(ticket, seat.device, name, index, seat.avatar, seat.settings)
        setup.removed = [*setup.removed, entry][-MOST_TICKETS:]
    if setup.phase == "over":  # The game that was played keeps its players.
        draft.next_match()
    if setup.phase == "lobby":
        draft.reorder([other for other in range(len(setup.seats)) if other != index])
    elif not seat.bot:
        draft.hand_over(index, Seat(bot="medium"))


@_apply.register
def _rematch(command: commands.Rematch, draft: SetupDraft) -> None:
    setup = draft.setup
    if not draft.own and not draft.hosting:
        raise TableRefusal("players_only")
    if setup.phase == "lobby" and draft.visitor.keys.intersection(setup.at_result):
        setup.at_result = [key for key in setup.at_result if key not in draft.visitor.keys]
        return
    if setup.phase != "over":
        raise TableRefusal("not_over", quiet=True)
    if setup.policy.supervised and command.lobby:
        draft.require_host()
    if setup.paused and not draft.hosting:
        raise TableRefusal("paused")
    if not rights.may_rematch(setup, draft.visitor):
        raise TableRefusal("no_rematch")
    draft.next_match()
    if not command.lobby:
        draft.begin()


# The host


@_apply.register
def _add_bot(command: commands.AddBot, draft: SetupDraft) -> None:
    draft.require_host()
    if draft.setup.phase == "over":
        draft.next_match()
    draft.require_lobby()
    draft.add(Seat(bot=command.level))


@_apply.register
def _arrange(command: commands.Arrange, draft: SetupDraft) -> None:
    draft.require_host()
    draft.require_lobby()
    if sorted(command.order) != list(range(len(draft.setup.seats))):
        raise TableRefusal("seats_changed")
    draft.reorder(command.order)


@_apply.register
def _configure(command: commands.Configure, draft: SetupDraft) -> None:
    draft.require_host()
    draft.require_lobby()
    setup, asked = draft.setup, command.fit
    rota = setup.fit.rota if setup.fit and asked and asked.within == setup.fit.within else ()
    setup.preset, setup.options = command.preset, command.options
    setup.fit = Fit(asked.within, asked.minutes, rota) if asked else None
    options_of(setup)


@_apply.register
def _start(command: commands.Start, draft: SetupDraft) -> None:
    draft.require_host()
    if draft.setup.phase != "lobby":
        raise TableRefusal("already_started", quiet=True)
    draft.begin()


@_apply.register
def _admit(command: commands.Admit, draft: SetupDraft) -> None:
    draft.require_host()
    for request in draft.setup.requests:
        if request.ticket == command.ticket:
            return draft.answer(request, command.allow)
    for entry in draft.setup.removed:
        if entry.ticket == command.ticket:
            return draft.readmit(entry) if command.allow else None
    raise TableRefusal("no_such_request")


@_apply.register
def _pass_hosting(command: commands.PassHosting, draft: SetupDraft) -> None:
    draft.require_host()
    if not (device := draft.seat(command.seat).device):
        raise TableRefusal("players_only")
    draft.setup.host = device


@_apply.register
def _pause(command: commands.Pause, draft: SetupDraft) -> None:
    draft.require_host()
    draft.setup.paused = command.paused


@_apply.register
def _finish(command: commands.Finish, draft: SetupDraft) -> None:
    draft.require_host()
    draft.setup.finishing = True
    if draft.setup.phase == "lobby":
        draft.setup.phase = "closed"


@_apply.register
def _close(command: commands.Close, draft: SetupDraft) -> None:
    draft.require_host()
    draft.setup.phase, draft.setup.paused = "closed", False


# The server


@_apply.register
def _reseat(command: Reseat, draft: SetupDraft) -> None:
    setup, wanted = draft.setup, command.seats
    setup.fit = command.fit or setup.fit
    before = {seat.learner for seat in setup.seats if seat.learner}
    after = {seat.learner: seat for seat in wanted if seat.learner}
    if setup.phase != "playing" and (before == after.keys() or setup.finishing):
        if after.keys() - before:
            raise TableRefusal("seats_changed")
        wanted = [after.get(seat.learner or "", Seat(bot="medium")) for seat in setup.seats]
    elif setup.phase != "playing":
        if setup.phase == "over":
            draft.next_match()
        kept = {seat.learner: seat.stand_in for seat in setup.seats if seat.learner}
        setup.seats = []
        for seat in wanted:
            draft.add(replace(seat, stand_in=kept.get(seat.learner or "")))
        draft.begin()
        return
    if len(wanted) != len(setup.seats):
        raise TableRefusal("seats_changed")
    seats: list[Seat] = []
    for index, (old, new) in enumerate(zip(setup.seats, wanted, strict=True)):
        if old.learner != new.learner:
            draft.give_up_hand(index)
            draft.handed_over.add(index)
        elif old.learner:
            new = replace(old, name=new.name, avatar=new.avatar, settings=new.settings)
        else:
            new = old
        seats.append(completed(new, seats))
    setup.seats = seats


@_apply.register
def _forget(command: Forget, draft: SetupDraft) -> None:
    for index, seat in enumerate(draft.setup.seats):
        if seat.learner in command.learners:
            draft.hand_over(index, Seat(name=str(FORGOTTEN), bot="medium"))


def _is_under_way(match: TableMatch, seats: list[Seat]) -> bool:
    return match.state.turns >= len(seats) or any(not seats[seat].bot for seat, _ in match.moves)
