"""What each command does to a table's set-up. It works on a copy, which is then saved."""

import secrets
from collections.abc import Collection
from functools import singledispatchmethod
from typing import Final

from msgspec.structs import replace

from addends.games import find_game
from addends.tables import protocol as commands
from addends.tables.model import Request, Seat, Setup, Visitor
from addends.tables.presence import Presence
from addends.tables.refusals import TableRefusal
from addends.tables.rights import (
    is_host,
    is_removed,
    may_replace,
    next_host,
    own_seats,
    unanswerable,
)
from addends.tables.seats import completed, options_of

MOST_TICKETS: Final = 20
FORGOTTEN: Final = "Former player"


class Place(commands.Command):
    """The server's own way to seat someone: in a new seat, or in place of the bot `at`."""

    seat: Seat
    at: int | None = None


class Forget(commands.Command):
    learners: Collection[str]


class Arrived(commands.Command):
    """The visitor is back, so the bots that kept their seats can go."""


class Tidy(commands.Command):
    """Pass hosting on, and let players back in, where there is no host to ask."""


def _ticket() -> str:
    return secrets.token_hex(4)


class Change:
    def __init__(self, setup: Setup, visitor: Visitor, presence: Presence) -> None:
        self.setup = replace(
            setup,
            seats=[replace(seat) for seat in setup.seats],
            requests=list(setup.requests),
            removed=list(setup.removed),
        )
        self.new_hands: set[int] = set()
        """The seats that have passed to another player."""
        self._visitor = visitor
        self._presence = presence
        self._own = own_seats(setup, visitor)
        self._hosting = is_host(setup, visitor)
        self._players = find_game(setup.game).players

    def make(self, command: commands.Command) -> None:
        if self.setup.phase == "closed" and not isinstance(command, Forget | commands.Close):
            raise TableRefusal("closed")
        self._apply(command)

    @singledispatchmethod
    def _apply(self, command: commands.Command) -> None:
        raise TableRefusal("malformed")

    @_apply.register
    def _sit(self, command: commands.Sit) -> None:
        setup, device = self.setup, self._visitor.device
        if setup.policy.supervised:
            raise TableRefusal("teacher_only")
        if is_removed(setup, self._visitor):
            raise TableRefusal("removed")
        person = Seat(name=command.name, avatar=command.avatar, device=device)
        if command.seat is None:
            self._require_lobby()
            self._add(person)
        elif (seat := self._seat(command.seat)).bot:
            self._hand_over(command.seat, person)
        elif command.seat not in self._own:
            request = Request(_ticket(), device, seat.name, command.seat)
            setup.requests = [other for other in setup.requests if other.device != device]
            setup.requests = [*setup.requests, request][-MOST_TICKETS:]
            if self._hosting or unanswerable(setup, self._presence):
                self._answer(request)
            return
        setup.requests = [other for other in setup.requests if other.device != device]

    @_apply.register
    def _place(self, command: Place) -> None:
        if command.at is not None:
            if not self._seat(command.at).bot:
                raise TableRefusal("still_here")
            self._hand_over(command.at, command.seat)
            return
        if self.setup.phase == "over":
            self._next_match()
        self._require_lobby()
        self._add(command.seat)

    @_apply.register
    def _edit(self, command: commands.Edit) -> None:
        seat = self._seat(command.seat)
        self._require_own_or_host(command.seat)
        if self.setup.policy.supervised:
            self._require_host()
        if seat.bot:
            seat = Seat(bot=command.level or seat.bot)
        elif command.settings:
            if command.seat not in self._own and not self._visitor.supervisor:
                raise TableRefusal("not_your_seat")
            seat.settings = command.settings
        seat.name = seat.name if command.name is None else command.name
        seat.avatar = seat.avatar if command.avatar is None else command.avatar
        self.setup.seats[command.seat] = completed(seat, self._others(command.seat))

    @_apply.register
    def _stand_in(self, command: commands.StandIn) -> None:
        seat = self._seat(command.seat)
        if seat.automatic:
            return
        if self.setup.phase != "playing":
            raise TableRefusal("not_started" if self.setup.phase == "lobby" else "stale")
        if command.seat in self._own:
            seat.stand_in = "break"
        elif may_replace(self.setup, self._visitor, command.seat, self._presence):
            seat.stand_in = "break" if self._presence.has(seat.holder) else "away"
        else:
            raise TableRefusal("still_here" if self._own else "players_only")

    @_apply.register
    def _come_back(self, command: commands.ComeBack) -> None:
        self._require_own_or_host(command.seat)
        self._seat(command.seat).stand_in = None

    @_apply.register
    def _arrived(self, command: Arrived) -> None:
        for seat in map(self._seat, self._own):
            if seat.stand_in == "away":
                seat.stand_in = None

    @_apply.register
    def _raise_hand(self, command: commands.RaiseHand) -> None:
        self._require_own_or_host(command.seat)
        self._seat(command.seat).hand_raised = command.raised

    @_apply.register
    def _remove(self, command: commands.Remove) -> None:
        setup, index = self.setup, command.seat
        seat = self._seat(index)
        self._require_own_or_host(index)
        if setup.policy.supervised:
            self._require_host()
        if seat.device and not seat.learner and index not in self._own:
            entry = Request(_ticket(), seat.device, seat.name, index, seat.avatar, seat.settings)
            setup.removed = [*setup.removed, entry][-MOST_TICKETS:]
        if setup.phase == "lobby":
            self._reorder([other for other in range(len(setup.seats)) if other != index])
        elif not seat.bot:
            self._hand_over(index, Seat(bot="medium"))

    @_apply.register
    def _rematch(self, command: commands.Rematch) -> None:
        setup = self.setup
        if not self._own and not self._hosting:
            raise TableRefusal("players_only")
        if setup.phase != "over":
            raise TableRefusal("not_over", quiet=True)
        if setup.policy.supervised and command.lobby:
            self._require_host()
        if setup.paused and not self._hosting:
            raise TableRefusal("paused")
        last = not setup.policy.rematch or (setup.policy.supervised and setup.finishing)
        if last and not self._visitor.supervisor:
            raise TableRefusal("no_rematch")
        self._next_match()
        if not command.lobby:
            setup.phase = "playing"

    @_apply.register
    def _add_bot(self, command: commands.AddBot) -> None:
        self._require_host()
        self._place(Place(Seat(bot=command.level)))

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
        if len(self.setup.seats) not in self._players:
            raise TableRefusal("too_few_players")
        self.setup.phase = "playing"

    @_apply.register
    def _admit(self, command: commands.Admit) -> None:
        self._require_host()
        setup = self.setup
        for request in setup.requests:
            if request.ticket == command.ticket:
                return self._answer(request, command.allow)
        for entry in setup.removed:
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
    def _tidy(self, command: Tidy) -> None:
        for request in unanswerable(self.setup, self._presence):
            self._answer(request)
        self.setup.host = next_host(self.setup, self._presence) or self.setup.host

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

    @_apply.register
    def _forget(self, command: Forget) -> None:
        for index, seat in enumerate(self.setup.seats):
            if seat.learner in command.learners:
                self._hand_over(index, Seat(name=FORGOTTEN, bot="medium"))

    def _answer(self, request: Request, allow: bool = True) -> None:
        setup = self.setup
        setup.requests.remove(request)
        if not allow or request.seat is None:
            return
        seat = self._seat(request.seat)
        was_last_of_host = [other for other in setup.seats if other.device == setup.host] == [seat]
        if was_last_of_host and not self._presence.has(setup.host):
            setup.host = request.device
        seat.device, seat.stand_in = request.device, None

    def _readmit(self, entry: Request) -> None:
        """Back into a seat if there is one, and otherwise as a watcher."""
        setup = self.setup
        setup.removed.remove(entry)
        person = Seat(
            name=entry.name, avatar=entry.avatar, device=entry.device, settings=entry.settings
        )
        if setup.phase == "lobby":
            if len(setup.seats) < self._players[-1]:
                self._add(person)
        elif entry.seat is not None and self._seat(entry.seat).bot:
            self._hand_over(entry.seat, person)

    def _add(self, seat: Seat) -> None:
        if len(self.setup.seats) >= self._players[-1]:
            raise TableRefusal("table_full")
        self.setup.seats.append(completed(seat, self.setup.seats))

    def _hand_over(self, index: int, seat: Seat) -> None:
        self.setup.seats[index] = completed(seat, self._others(index))
        self.setup.requests = [other for other in self.setup.requests if other.seat != index]
        self.new_hands.add(index)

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
        setup = self.setup
        setup.match, setup.phase = setup.match + 1, "lobby"
        setup.finishing = setup.stopped = False
        for index, seat in enumerate(setup.seats):
            if seat.bot == "match":
                seat.level = None
            elif index in self._own:
                seat.stand_in = None

    def _seat(self, index: int) -> Seat:
        if not 0 <= index < len(self.setup.seats):
            raise TableRefusal("no_such_seat")
        return self.setup.seats[index]

    def _others(self, index: int) -> list[Seat]:
        return self.setup.seats[:index] + self.setup.seats[index + 1 :]

    def _require_host(self) -> None:
        if not self._hosting:
            raise TableRefusal("teacher_only" if self.setup.policy.supervised else "host_only")

    def _require_own_or_host(self, index: int) -> None:
        if index not in self._own and not self._hosting:
            raise TableRefusal("not_your_seat")

    def _require_lobby(self) -> None:
        if self.setup.phase != "lobby":
            raise TableRefusal("already_started")
