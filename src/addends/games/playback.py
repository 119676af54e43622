"""A record as a series of positions, for tutorials and for stepping through a game."""

from typing import Final

import msgspec

from addends.engine.contract import View
from addends.engine.errors import InvalidRecord
from addends.engine.events import Event, seen_by
from addends.engine.match import Match
from addends.engine.record import Record
from addends.games.game import Game
from addends.language import tr

MAX_BYTES: Final = 32 * 1024 * 1024
"""Of positions, as JSON. Each repeats names and history, so a small record can ask for far more."""


class Position(msgspec.Struct, omit_defaults=True):
    """The game after some moves, and what the last of them did."""

    view: View
    prompt: str
    events: list[Event]
    said: list[str]
    open: list[View] | None = None
    """Every seat's view, for a watcher of a game with hidden hands."""


class Playback(msgspec.Struct):
    game: str
    title: str
    players: list[str]
    moves: int
    start: int
    """How many moves lead to the first of `positions`."""
    positions: list[Position]


def play_back(game: Game, record: Record, wanted: range, seat: int | None = None) -> Playback:
    """Check a whole record, and keep the positions after the `wanted` numbers of moves.

    They are as `seat` saw them or, with no seat, as a watcher would with every hand open.
    """
    match = Match.at_start_of(game, record)
    positions, size = [], 0

    def keep(events: list[Event]) -> None:
        nonlocal size
        if len(match.moves) in wanted:
            positions.append(_position(game, match, seat, events))
            size += len(msgspec.json.encode(positions[-1]))
            if size > MAX_BYTES:
                raise InvalidRecord(
                    tr("the record's names or history are too long to step through")
                )

    keep(match.opening_events)
    match.follow(record, keep)
    moves = len(record.moves)
    return Playback(game.name, game.title, record.players, moves, wanted.start, positions)


def _position(game: Game, match: Match, seat: int | None, events: list[Event]) -> Position:
    view, seen = match.view(seat), seen_by(seat, events)
    position = Position(view, game.wording.prompt(view, match.players), seen, match.tell(seen))
    if seat is None and game.hidden_hands:
        position.open = [match.view(each) for each in range(len(match.players))]
    return position
