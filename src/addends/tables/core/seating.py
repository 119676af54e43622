"""What each command does to a table's set-up: its seats, its rules and its phase."""

import secrets
from collections.abc import Collection
from functools import singledispatchmethod
from typing import Final

from msgspec.structs import replace

from addends.games import find_game
from addends.tables import protocol as commands
from addends.tables.core import rights
from addends.tables.core.match import TableMatch
from addends.tables.core.seats import completed, options_of
from addends.tables.core.state import TableState
from addends.tables.model import FORGOTTEN, SUPERVISOR, Request, Seat, Visitor
from addends.tables.refusals import TableRefusal

MOST_TICKETS: Final = 20


class Reseat(commands.Command):
    """From the server alone: the whole line-up. See `Tables.reseat`."""

    seats: list[Seat]


class Forget(commands.Command):
    """From the server alone."""

    learners: Collection[str]


class SetupDraft:
    """A copy of the set-up to work on, so that a refusal leaves the table as it was."""

    def __init__(self, table: TableState, visitor: Visitor) -> None:
        setup = table.setup
        self.setup = replace(
            setup,
            seats=[replace(seat) for seat in setup.seats],
            requests=list(setup.requests),
            removed=list(setup.removed),
            hands_given_up=dict(setup.hands_given_up),
        )
        self.handed_over: set[int] = set()
        self._table = table
        self._presence = table.presence
        self._visitor = visitor
        self._own = rights.own_seats(setup, visitor)
        self._hosting = rights.is_host(setup, visitor)
        self._players = find_game(setup.game).players

    def obey(self, command: commands.Command) -> None:
        if self.setup.phase == "closed" and not isinstance(command, Forget | commands.Close):
            raise TableRefusal("closed")
        self._apply(command)

    def follow_presence(self) -> None:
        """Give seats back to those who have returned, and do without a host who has gone."""
        setup, presence = self.setup, self._presence
        if setup.phase == "closed":
            return
        for seat in setup.seats:
            if seat.stand_in == "away" and presence.has(seat.holder):
                seat.stand_in = None
        if setup.requests and rights.is_deserted(setup, presence):
            self._answer(setup.requests[0])
        setup.host = rights.next_host(setup, presence) or setup.host

    @singledispatchmethod
    def _apply(self, command: commands.Command) -> None:
        raise TableRefusal("malformed")

    # A player's own seat

    @_apply.register
    def _sit(self, command: commands.Sit) -> None:
        setup, device, index = self.setup, self._visitor.device, command.seat
        if setup.policy.supervised:
            raise TableRefusal("teacher_only")
        if rights.is_removed(setup, self._visitor):
            raise TableRefusal("removed")
        if index in self._own:
            return
        setup.requests = [other for other in setup.requests if other.device != device]
        setup.latecomers = [other for other in setup.latecomers if other.device != device]
        if index is None:
            self._join(self._person(command))
            return
        seat = self._seat(index)
        if why := rights.why_not_take(self._table, self._visitor, index):
            raise TableRefusal(why)
        if seat.bot:
            self._hand_over(index, self._person(command))
            return
        request = Request(secrets.token_hex(4), device, "", index)
        setup.requests = [*setup.requests, request][-MOST_TICKETS:]
        if self._hosting:
            self._answer(request)

    def _person(self, command: commands.Sit) -> Seat:
        device, alone = self._visitor.device, len(self._visitor.players) == 1 and not self._own
        for pupil in rights.unseated_pupils(self.setup, self._visitor):
            if alone or pupil.learner == command.learner:
                return replace(pupil, device=device)
        if command.learner:
            raise TableRefusal("seats_changed")
        return Seat(
            name=command.name, avatar=command.avatar, settings=command.settings, device=device
        )

    def _join(self, person: Seat) -> None:
        """Someone who was still typing their name at Start is dealt in, or plays the next game."""
        setup, match = self.setup, self._table.match
        if match is None:
            self._add(person)
        elif self._own:
            raise TableRefusal("already_started")
        elif sum(not seat.bot for seat in setup.seats) >= self._players[-1]:
            raise TableRefusal("table_full")
        elif setup.phase == "over" or _is_under_way(match, setup.seats):
            setup.latecomers = [*setup.latecomers, _off_the_table(person)][-MOST_TICKETS:]
        elif len(setup.seats) < self._players[-1]:
            self._add(person)
            setup.hands_given_up = {}
        else:
            bot = next(index for index, seat in enumerate(setup.seats) if seat.bot)
            self._sit(
                commands.Sit(person.name, person.avatar, bot, person.settings, person.learner)
            )

    @_apply.register
    def _edit(self, command: commands.Edit) -> None:
        visitor, seat = self._visitor, self._own_or_hosted(command.seat)
        name = seat.name if command.name is None else command.name
        settings = command.settings or seat.settings
        if self.setup.policy.supervised:
            self._require_host()
        teaches = visitor.supervisor and not visitor.substitute
        if (
            seat.learner
            and not teaches
            and (name, settings.help) != (seat.name, seat.settings.help)
        ):
            raise TableRefusal("teacher_only")
        if seat.bot:
            seat = Seat(bot=command.level or seat.bot, name=command.name or "")
        elif command.settings and command.seat not in self._own and not teaches:
            raise TableRefusal("not_your_seat")
        else:
            avatar = seat.avatar if command.avatar is None else command.avatar
            seat = replace(seat, name=name, avatar=avatar, settings=settings)
        self._put(command.seat, seat)

    @_apply.register
    def _stand_in(self, command: commands.StandIn) -> None:
        seat = self._seat(command.seat)
        present = self._presence.has(seat.holder)
        firm = self._visitor.supervisor and command.seat not in self._own
        firm = firm and (command.firm or present)
        if seat.bot or (seat.stand_in and not firm):
            return
        if self.setup.phase != "playing":
            raise TableRefusal("not_started" if self.setup.phase == "lobby" else "stale")
        if firm:
            seat.stand_in = "teacher"
        elif command.seat in self._own:
            seat.stand_in = "break"
        elif rights.may_replace(self._table, self._visitor, command.seat):
            seat.stand_in = "break" if present else "away"
        else:
            raise TableRefusal("still_here" if self._own else "players_only")

    @_apply.register
    def _come_back(self, command: commands.ComeBack) -> None:
        seat = self._own_or_hosted(command.seat)
        if seat.stand_in == "teacher":
            self._require_host()
        seat.stand_in = None

    @_apply.register
    def _raise_hand(self, command: commands.RaiseHand) -> None:
        self._own_or_hosted(command.seat).hand_raised = command.raised

    @_apply.register
    def _remove(self, command: commands.Remove) -> None:
        setup, index = self.setup, command.seat
        seat = self._own_or_hosted(index)
        if setup.policy.supervised:
            self._require_host()
            if seat.learner and self._visitor != SUPERVISOR:
                raise TableRefusal("seated_by_lesson")
        if seat.device and index not in self._own:
            name, ticket = _off_the_table(seat).name, secrets.token_hex(4)
            entry = Request(ticket, seat.device, name, index, seat.avatar, seat.settings)
            setup.removed = [*setup.removed, entry][-MOST_TICKETS:]
        if setup.phase == "over":  # The game that was played keeps its players.
            self._next_match()
        if setup.phase == "lobby":
            self._reorder([other for other in range(len(setup.seats)) if other != index])
        elif not seat.bot:
            self._hand_over(index, Seat(bot="medium"))

    @_apply.register
    def _rematch(self, command: commands.Rematch) -> None:
        setup = self.setup
        if not self._own and not self._hosting:
            raise TableRefusal("players_only")
        if setup.phase == "lobby" and self._visitor.keys.intersection(setup.at_result):
            setup.at_result = [key for key in setup.at_result if key not in self._visitor.keys]
            return
        if setup.phase != "over":
            raise TableRefusal("not_over", quiet=True)
        if setup.policy.supervised and command.lobby:
            self._require_host()
        if setup.paused and not self._hosting:
            raise TableRefusal("paused")
        if not rights.may_rematch(setup, self._visitor):
            raise TableRefusal("no_rematch")
        self._next_match()
        if not command.lobby:
            self._begin()

    # The host

    @_apply.register
    def _add_bot(self, command: commands.AddBot) -> None:
        self._require_host()
        if self.setup.phase == "over":
            self._next_match()
        self._require_lobby()
        self._add(Seat(bot=command.level))

    @_apply.register
    def _arrange(self, command: commands.Arrange) -> None:
        self._require_host()
        self._require_lobby()
        if sorted(command.order) != list(range(len(self.setup.seats))):
            raise TableRefusal("seats_changed")
        self._reorder(command.order)

    @_apply.register
    def _configure(self, command: commands.Configure) -> None:
        self._require_host()
        self._require_lobby()
        self.setup.preset, self.setup.options = command.preset, command.options
        options_of(self.setup)

    @_apply.register
    def _start(self, command: commands.Start) -> None:
        self._require_host()
        if self.setup.phase != "lobby":
            raise TableRefusal("already_started", quiet=True)
        self._begin()

    @_apply.register
    def _admit(self, command: commands.Admit) -> None:
        self._require_host()
        for request in self.setup.requests:
            if request.ticket == command.ticket:
                return self._answer(request, command.allow)
        for entry in self.setup.removed:
            if entry.ticket == command.ticket:
                return self._readmit(entry) if command.allow else None
        raise TableRefusal("no_such_request")

    @_apply.register
    def _pass_hosting(self, command: commands.PassHosting) -> None:
        self._require_host()
        if not (device := self._seat(command.seat).device):
            raise TableRefusal("players_only")
        self.setup.host = device

    @_apply.register
    def _pause(self, command: commands.Pause) -> None:
        self._require_host()
        self.setup.paused = command.paused

    @_apply.register
    def _finish(self, command: commands.Finish) -> None:
        self._require_host()
        self.setup.finishing = True
        if self.setup.phase == "lobby":
            self.setup.phase = "closed"

    @_apply.register
    def _close(self, command: commands.Close) -> None:
        self._require_host()
        self.setup.phase, self.setup.paused = "closed", False

    # The server

    @_apply.register
    def _reseat(self, command: Reseat) -> None:
        setup, wanted = self.setup, command.seats
        before = {seat.learner for seat in setup.seats if seat.learner}
        after = {seat.learner: seat for seat in wanted if seat.learner}
        if setup.phase != "playing" and (before == after.keys() or setup.finishing):
            if after.keys() - before:
                raise TableRefusal("seats_changed")
            wanted = [after.get(seat.learner or "", Seat(bot="medium")) for seat in setup.seats]
        elif setup.phase != "playing":
            if setup.phase == "over":
                self._next_match()
            kept = {seat.learner: seat.stand_in for seat in setup.seats if seat.learner}
            setup.seats = []
            for seat in wanted:
                self._add(replace(seat, stand_in=kept.get(seat.learner or "")))
            self._begin()
            return
        if len(wanted) != len(setup.seats):
            raise TableRefusal("seats_changed")
        seats: list[Seat] = []
        for index, (old, new) in enumerate(zip(setup.seats, wanted, strict=True)):
            if old.learner != new.learner:
                self.handed_over.add(index)
            elif old.learner:
                new = replace(old, name=new.name, avatar=new.avatar, settings=new.settings)
            else:
                new = old
            seats.append(completed(new, seats))
        setup.seats = seats

    @_apply.register
    def _forget(self, command: Forget) -> None:
        for index, seat in enumerate(self.setup.seats):
            if seat.learner in command.learners:
                self._hand_over(index, Seat(name=FORGOTTEN, bot="medium"))

    def _answer(self, request: Request, allow: bool = True) -> None:
        setup, index = self.setup, request.seat
        setup.requests.remove(request)
        if not allow or index is None or not rights.may_see_hand(setup, [request.device], index):
            return
        seat = self._seat(index)
        was_last_of_host = [other for other in setup.seats if other.device == setup.host] == [seat]
        if was_last_of_host and not self._presence.has(setup.host):
            setup.host = request.device
        self._give_up_hand(index)
        # Nobody has shown that the new device is the pupil's, so the seat becomes a guest's.
        guest = replace(_off_the_table(seat), device=request.device, learner=None, stand_in=None)
        self._put(index, guest)

    def _readmit(self, entry: Request) -> None:
        """Back into a seat if there is one, and otherwise as a watcher."""
        setup, index = self.setup, entry.seat
        setup.removed.remove(entry)
        person = Seat(
            name=entry.name, avatar=entry.avatar, device=entry.device, settings=entry.settings
        )
        if setup.phase == "lobby":
            if len(setup.seats) < self._players[-1]:
                self._add(person)
        elif index is not None and self._seat(index).bot:
            if setup.phase == "over":
                setup.latecomers = [*setup.latecomers, person]
            elif rights.may_see_hand(setup, [entry.device], index):
                self._hand_over(index, person)

    def _add(self, seat: Seat) -> None:
        if len(self.setup.seats) >= self._players[-1]:
            raise TableRefusal("table_full")
        self.setup.seats.append(completed(seat, self.setup.seats))

    def _put(self, index: int, seat: Seat) -> None:
        seats = self.setup.seats
        seats[index] = completed(seat, seats[:index] + seats[index + 1 :])

    def _hand_over(self, index: int, seat: Seat) -> None:
        self._give_up_hand(index)
        self._put(index, seat)
        self.setup.requests = [other for other in self.setup.requests if other.seat != index]
        self.handed_over.add(index)

    def _give_up_hand(self, index: int) -> None:
        setup, given_up = self.setup, self.setup.hands_given_up
        if setup.phase == "playing" and not setup.policy.supervised:
            for key in setup.seats[index].keys:
                given_up[key] = sorted({*given_up.get(key, ()), index})

    def _reorder(self, order: list[int]) -> None:
        setup = self.setup
        setup.seats = [setup.seats[index] for index in order]
        setup.requests = [
            replace(request, seat=order.index(request.seat))
            for request in setup.requests
            if request.seat is not None and request.seat in order
        ]
        setup.removed = [replace(entry, seat=None) for entry in setup.removed]

    def _next_match(self) -> None:
        """Opens its lobby, but takes nobody else away from the result that they are reading."""
        setup = self.setup
        setup.match, setup.phase, setup.hands_given_up = setup.match + 1, "lobby", {}
        setup.finishing = setup.stopped = False
        others = (seat.holder for seat in setup.seats if not self._visitor.holds(seat))
        setup.at_result = list(filter(None, others))
        for index, seat in enumerate(setup.seats):
            if seat.bot == "match":
                seat.level = None
            elif index in self._own and seat.stand_in != "teacher":
                seat.stand_in = None
        latecomers, setup.latecomers = setup.latecomers, []
        for person in latecomers:
            bots = [index for index, seat in enumerate(setup.seats) if seat.bot]
            if not self._presence.has(person.holder):
                continue
            if len(setup.seats) < self._players[-1]:
                self._add(person)
            elif bots:
                self._put(bots[-1], person)

    def _begin(self) -> None:
        if len(self.setup.seats) not in self._players:
            raise TableRefusal("too_few_players")
        self.setup.phase, self.setup.at_result = "playing", []

    def _seat(self, index: int) -> Seat:
        if not 0 <= index < len(self.setup.seats):
            raise TableRefusal("no_such_seat")
        return self.setup.seats[index]

    def _own_or_hosted(self, index: int) -> Seat:
        if index not in self._own and not self._hosting:
            raise TableRefusal("not_your_seat")
        return self._seat(index)

    def _require_host(self) -> None:
        if not self._hosting:
            raise TableRefusal("teacher_only" if self.setup.policy.supervised else "host_only")

    def _require_lobby(self) -> None:
        if self.setup.phase != "lobby":
            raise TableRefusal("already_started")


def _is_under_way(match: TableMatch, seats: list[Seat]) -> bool:
    return match.state.turns >= len(seats) or any(not seats[seat].bot for seat, _ in match.moves)


def _off_the_table(seat: Seat) -> Seat:
    """A pupil's name is kept only in a seat of theirs, where erasing finds it."""
    return replace(seat, name="") if seat.learner else seat
