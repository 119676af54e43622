"""A set-up that is being changed, and the ways in which seats come and go."""

from msgspec.structs import replace

from addends.games import find_game
from addends.tables.core import rights
from addends.tables.core.seats import completed
from addends.tables.core.state import TableState
from addends.tables.model import Request, Seat, Visitor
from addends.tables.refusals import TableRefusal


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
        self.table = table
        self.presence = table.presence
        self.visitor = visitor
        self.own = rights.own_seats(setup, visitor)
        self.hosting = rights.is_host(setup, visitor)
        self.players = find_game(setup.game).players

    def follow_presence(self) -> None:
        """Give seats back to those who have returned, and do without a host who has gone."""
        setup, presence = self.setup, self.presence
        if setup.phase == "closed":
            return
        for seat in setup.seats:
            if seat.stand_in == "away" and presence.has(seat.holder):
                seat.stand_in = None
        if setup.requests and rights.is_deserted(setup, presence):
            self.answer(setup.requests[0])
        setup.host = rights.next_host(setup, presence) or setup.host

    def answer(self, request: Request, allow: bool = True) -> None:
        setup, index = self.setup, request.seat
        setup.requests.remove(request)
        if not allow or index is None or not rights.may_see_hand(setup, [request.device], index):
            return
        seat = self.seat(index)
        was_last_of_host = [other for other in setup.seats if other.device == setup.host] == [seat]
        if was_last_of_host and not self.presence.has(setup.host):
            setup.host = request.device
        self.give_up_hand(index)
        # Nobody has shown that the new device is the pupil's, so the seat becomes a guest's.
        guest = replace(off_the_table(seat), device=request.device, learner=None, stand_in=None)
        self.put(index, guest)

    def readmit(self, entry: Request) -> None:
        """Back into a seat if there is one, and otherwise as a watcher."""
        setup, index = self.setup, entry.seat
        setup.removed.remove(entry)
        person = Seat(
            name=entry.name, avatar=entry.avatar, device=entry.device, settings=entry.settings
        )
        if setup.phase == "lobby":
            if len(setup.seats) < self.players[-1]:
                self.add(person)
        elif index is not None and self.seat(index).bot:
            if setup.phase == "over":
                setup.latecomers = [*setup.latecomers, person]
            elif rights.may_see_hand(setup, [entry.device], index):
                self.hand_over(index, person)

    def add(self, seat: Seat) -> None:
        if len(self.setup.seats) >= self.players[-1]:
            raise TableRefusal("table_full")
        self.setup.seats.append(completed(seat, self.setup.seats))

    def put(self, index: int, seat: Seat) -> None:
        seats = self.setup.seats
        seats[index] = completed(seat, seats[:index] + seats[index + 1 :])

    def hand_over(self, index: int, seat: Seat) -> None:
        self.give_up_hand(index)
        self.put(index, seat)
        self.setup.requests = [other for other in self.setup.requests if other.seat != index]
        self.handed_over.add(index)

    def give_up_hand(self, index: int) -> None:
        setup, given_up = self.setup, self.setup.hands_given_up
        if setup.phase == "playing":
            for key in setup.seats[index].keys:
                given_up[key] = sorted({*given_up.get(key, ()), index})

    def reorder(self, order: list[int]) -> None:
        setup = self.setup
        setup.seats = [setup.seats[index] for index in order]
        setup.requests = [
            replace(request, seat=order.index(request.seat))
            for request in setup.requests
            if request.seat is not None and request.seat in order
        ]
        setup.removed = [replace(entry, seat=None) for entry in setup.removed]

    def next_match(self) -> None:
        """Opens its lobby, but takes nobody else away from the result that they are reading."""
        setup = self.setup
        setup.match, setup.phase, setup.hands_given_up = setup.match + 1, "lobby", {}
        setup.finishing = setup.stopped = False
        others = (seat.holder for seat in setup.seats if not self.visitor.holds(seat))
        setup.at_result = list(filter(None, others))
        for index, seat in enumerate(setup.seats):
            if seat.bot == "match":
                seat.level = None
            elif index in self.own and seat.stand_in != "teacher":
                seat.stand_in = None
        latecomers, setup.latecomers = setup.latecomers, []
        for person in latecomers:
            bots = [index for index, seat in enumerate(setup.seats) if seat.bot]
            seated = person.learner and any(s.learner == person.learner for s in setup.seats)
            if seated or not self.presence.has(person.holder):
                continue
            if len(setup.seats) < self.players[-1]:
                self.add(person)
            elif bots:
                self.put(bots[-1], person)

    def begin(self) -> None:
        if len(self.setup.seats) not in self.players:
            raise TableRefusal("too_few_players")
        self.setup.phase, self.setup.at_result = "playing", []

    def seat(self, index: int) -> Seat:
        if not 0 <= index < len(self.setup.seats):
            raise TableRefusal("no_such_seat")
        return self.setup.seats[index]

    def own_or_hosted(self, index: int) -> Seat:
        if index not in self.own and not self.hosting:
            raise TableRefusal("not_your_seat")
        return self.seat(index)

    def require_host(self) -> None:
        if not self.hosting:
            raise TableRefusal("teacher_only" if self.setup.policy.supervised else "host_only")

    def require_lobby(self) -> None:
        if self.setup.phase != "lobby":
            raise TableRefusal("already_started")


def off_the_table(seat: Seat) -> Seat:
    """A pupil's name is kept only in a seat of theirs, where erasing finds it."""
    return replace(seat, name="") if seat.learner else seat
