"""Building what one visitor is shown. Nothing here starts from the state and leaves things out."""

from collections.abc import Sequence
from typing import Final

import msgspec

from addends.engine.events import Event, Secret, seen_by
from addends.games import find_game
from addends.tables.model import Request, Setup, Visitor
from addends.tables.presence import Presence
from addends.tables.protocol import OwnSeat, Room, SeatInfo, SeatView, Ticket, Update, You
from addends.tables.rights import is_host, is_removed, may_replace, own_seats
from addends.tables.seats import STAND_IN_LEVEL, options_of
from addends.tables.sitting import Sitting

_SENTENCES_IN_A_SNAPSHOT: Final = 4
encode: Final = msgspec.json.Encoder().encode


def room_for(
    visitor: Visitor, code: str, setup: Setup, sitting: Sitting | None, presence: Presence
) -> Room:
    hosting = is_host(setup, visitor)
    players = find_game(setup.game).players
    seats = [
        SeatInfo(
            name=seat.name,
            avatar=seat.avatar or 0,
            bot=seat.bot,
            level=STAND_IN_LEVEL if seat.stand_in else seat.level,
            stand_in=seat.stand_in,
            present=bool(seat.bot) or presence.has(seat.holder),
            host=bool(seat.device) and seat.device == setup.host and not setup.policy.supervised,
            replaceable=may_replace(setup, visitor, index, presence),
            hand_raised=seat.hand_raised,
        )
        for index, seat in enumerate(setup.seats)
    ]
    you = You(
        seats=[OwnSeat(index, setup.seats[index].settings) for index in own_seats(setup, visitor)],
        host=hosting,
        asking=next((r.seat for r in setup.requests if r.device == visitor.device), None),
        removed=is_removed(setup, visitor),
    )
    return Room(
        code=code,
        game=setup.game,
        phase=setup.phase,
        match=setup.match,
        preset=setup.preset,
        options=sitting.match.options.values() if sitting else options_of(setup),
        players=(players[0], players[-1]),
        seats=seats,
        watchers=presence.watchers({seat.holder for seat in setup.seats}),
        paused=setup.paused,
        finishing=setup.finishing,
        lesson=setup.lesson is not None,
        policy=setup.policy,
        you=you,
        requests=_tickets(setup.requests) if hosting else [],
        removed=_tickets(setup.removed) if hosting else [],
    )


def _tickets(requests: Sequence[Request]) -> list[Ticket]:
    return [Ticket(request.ticket, request.name, request.seat) for request in requests]


class Scene:
    """The game after some events. What all seats share is worded and encoded only once."""

    __slots__ = ("_events", "_private", "_public", "_shared", "_sitting", "_snapshot", "_told")

    def __init__(self, sitting: Sitting, events: list[Event] | None, now: float) -> None:
        """With no `events`, a snapshot."""
        self._sitting = sitting
        self._snapshot = events is None
        if events is not None:
            self._events = self._told = events
        elif sitting.recent:
            self._events, self._told = [], [e for _, some in sitting.recent for e in some]
        else:
            self._events = self._told = sitting.match.opening_events
        self._private = [event.seat for event in self._told if isinstance(event, Secret)]
        self._public = self._news(None)
        live = sitting.live
        self._shared = (live.countdown(now), live.holds(now), sitting.checking())

    def update(self, number: int, seats: tuple[int, ...], open_hands: bool, ack: str) -> bytes:
        shown = range(len(self._sitting.seats)) if open_hands else seats
        sights = [self._sight(seat, seat in seats) for seat in shown]
        public = None if len(seats) == 1 else self._sight(None, False)
        return encode(Update(number, sights, public, self._snapshot, ack, *self._shared))

    def _sight(self, seat: int | None, own: bool) -> SeatView:
        sitting = self._sitting
        match, view = sitting.match, sitting.view(seat)
        events, said = self._news(seat) if seat in self._private else self._public
        panel = sitting.tutors[seat].panel() if own and seat is not None else None
        return SeatView(view, match.game.wording.prompt(view, match.players), events, said, panel)  # type: ignore[arg-type]

    def _news(self, seat: int | None) -> tuple[msgspec.Raw, msgspec.Raw]:
        events, told = self._events, self._told
        if self._private:
            events, told = seen_by(seat, events), seen_by(seat, told)
        said = self._sitting.match.tell(told)
        if self._told is not self._events:
            said = said[-_SENTENCES_IN_A_SNAPSHOT:]
        return msgspec.Raw(encode(events)), msgspec.Raw(encode(said))
