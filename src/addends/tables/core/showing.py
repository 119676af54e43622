"""Building what one visitor is shown. Nothing here starts from the state and leaves things out."""

from typing import Final

import msgspec
from msgspec.structs import replace

from addends.engine.events import Event, Secret, seen_by
from addends.games import find_game
from addends.learning.tutoring.tutor import STUCK_SECONDS
from addends.tables.avatars import animal_name
from addends.tables.core import pacing, rights
from addends.tables.core.gaps import Gaps
from addends.tables.core.match import TableMatch
from addends.tables.core.seats import STAND_IN_LEVEL, options_of
from addends.tables.core.state import TableState
from addends.tables.model import Overview, Visitor
from addends.tables.protocol import OwnSeat, Room, SeatInfo, SeatView, SignedIn, Ticket, Update, You

_SENTENCES_IN_A_SNAPSHOT: Final = 4
encode: Final = msgspec.json.Encoder().encode


def room_for(table: TableState, visitor: Visitor) -> Room:
    setup, presence = table.setup, table.presence
    hosting, own = rights.is_host(setup, visitor), rights.own_seats(setup, visitor)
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
            replaceable=rights.may_replace(table, visitor, index),
            hand_raised=seat.hand_raised,
            takeable=index not in own and not rights.why_not_take(table, visitor, index),
        )
        for index, seat in enumerate(setup.seats)
    ]
    you = You(
        seats=[OwnSeat(i, setup.seats[i].settings, bool(setup.seats[i].learner)) for i in own],
        host=hosting,
        asking=next((r.seat for r in setup.requests if r.device == visitor.device), None),
        removed=rights.is_removed(setup, visitor),
        rematch=rights.may_rematch(setup, visitor),
        next=any(map(visitor.holds, setup.latecomers)),
        signed_in=[
            SignedIn(pupil.learner or "", pupil.name, pupil.avatar or 0)
            for pupil in rights.unseated_pupils(setup, visitor)
        ],
        gaps=Gaps(table).for_seats(own),
    )
    requests = [Ticket(r.ticket, setup.seats[r.seat or 0].name, r.seat) for r in setup.requests]
    removed = [
        Ticket(entry.ticket, entry.name or animal_name(entry.avatar or 0), entry.seat)
        for entry in setup.removed
    ]
    return Room(
        code=table.code,
        game=setup.game,
        phase=setup.phase,
        match=setup.match,
        preset=setup.preset,
        fit=setup.fit.asked if setup.fit else None,
        options=table.match.options.values() if table.match else options_of(setup),
        players=(players[0], players[-1]),
        seats=seats,
        watchers=presence.watchers({seat.holder for seat in setup.seats}),
        paused=setup.paused,
        finishing=setup.finishing,
        lesson=setup.lesson is not None,
        policy=setup.policy,
        you=you,
        requests=requests if hosting else [],
        removed=removed if hosting else [],
    )


class Updates:
    """The game after some events. What all seats share is worked out only once."""

    __slots__ = ("_events", "_gaps", "_match", "_private", "_public", "_table", "_told", "_update")

    def __init__(self, table: TableState, match: TableMatch, since: int) -> None:
        """For readers of one language who have been shown step `since`."""
        self._table, self._match = table, match
        events = match.events_since(since)
        if events is not None:
            self._events = self._told = events
        elif match.recent:
            self._events, self._told = [], [event for _, some in match.recent for event in some]
        else:
            self._events = self._told = match.opening_events
        self._private = [event.seat for event in self._told if isinstance(event, Secret)]
        self._public = self._news(None)
        self._gaps = Gaps(table)
        countdown = match.live.countdown(table.seconds)
        self._update = Update(
            table.number,
            [],
            snapshot=events is None,
            countdown=countdown and replace(countdown, running=countdown.running and table.running),
            holds=pacing.holds(table, match),
            checking=pacing.checking(table, match),
            challenging=pacing.challenging(table, match),
            judged=pacing.judged_at_once(table, match),
        )

    def for_seats(self, seats: tuple[int, ...], ack: str) -> bytes:
        setup, update = self._table.setup, self._update
        update.sights.clear()
        for seat in range(len(setup.seats)) if setup.policy.open_hands else seats:
            update.sights.append(self._seat_view(seat, seat in seats))
        update.public = None if len(seats) == 1 else self._seat_view(None, False)
        update.ack, update.gaps = ack, self._gaps.for_seats(seats)
        return encode(update)

    def _seat_view(self, seat: int | None, own: bool) -> SeatView:
        match = self._match
        view = match.view(seat)
        prompt = match.game.wording.prompt(view, match.players)
        panel = match.tutors[seat].panel() if own and seat is not None else None
        public_events, aloud = self._public
        if seat not in self._private:
            return SeatView(view, prompt, public_events, aloud, panel)
        events, said = self._news(seat)
        return SeatView(view, prompt, events, said, panel, aloud)

    def _news(self, seat: int | None) -> tuple[list[Event], list[str]]:
        """The events, and their words."""
        events, told = self._events, self._told
        if self._private:
            events, told = seen_by(seat, events), seen_by(seat, told)
        said = self._match.tell(told)
        return events, said if self._told is self._events else said[-_SENTENCES_IN_A_SNAPSHOT:]


def overview_of(table: TableState) -> Overview:
    setup, match, presence = table.setup, table.match, table.presence
    present = tuple(bool(seat.bot) or presence.has(seat.holder) for seat in setup.seats)
    overview = Overview(code=table.code, setup=setup, updated=table.updated, present=present)
    if match is None:
        return overview
    idle = table.seconds - match.last_move_at
    # Nobody has kept the table waiting for longer than they have been at it.
    came_at = [presence.came_at.get(seat.holder or "") for seat in setup.seats]
    here_for = [float("inf") if at is None else table.now.elapsed - at for at in came_at]
    stuck = [
        None if seat.automatic else match.tutors[index].stuck(table.seconds)
        for index, seat in enumerate(setup.seats)
    ]
    overview.scores, overview.turns = match.scores, match.state.turns
    overview.waiting = pacing.checking(table, match) or match.waiting
    overview.played = tuple(index in match.played for index in range(len(setup.seats)))
    overview.winners = tuple(
        seat
        for seat in (match.outcome.winners if match.outcome else ())
        if seat in match.played or setup.seats[seat].bot
    )
    overview.idle_seconds = min([idle, *(here_for[seat] for seat in overview.waiting)])
    overview.stuck = tuple(
        None if why == "waiting" and seconds < STUCK_SECONDS else why
        for why, seconds in zip(stuck, here_for, strict=True)
    )
    return overview
