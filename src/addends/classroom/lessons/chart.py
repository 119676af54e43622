"""A lesson's seating chart: where each pupil is, and the game at each table."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cached_property

from addends.classroom.lessons import grouping
from addends.classroom.lessons.activities import has_live_tables
from addends.classroom.lessons.rota import Rota
from addends.games import find_game
from addends.tables.model import Phase


@dataclass(frozen=True)
class ChartPosition:
    table: int
    """0 at a centre with no tables."""
    seat: int | None = None
    """The seat to take on coming to that table, if no other pupil has it."""
    moved_from: int | None = None
    """The table that they left to share a tablet, until the teacher has seen to it."""
    taken_out: bool = False


@dataclass(frozen=True)
class TableGame:
    code: str | None
    """None until the live table is opened."""
    seats: tuple[int | None, ...] = ()
    """A pupil's id, or None for a bot."""
    phase: Phase = "playing"
    paused: bool = False
    finishing: bool = False
    just_ended: bool = False
    """Its players are still looking at the result."""
    hands_seen: Mapping[int, int] = field(default_factory=dict)
    """For each pupil who has left in this round, the seat whose hidden hand they know."""


@dataclass(frozen=True)
class Chart:
    positions: Mapping[int, ChartPosition]
    """By pupil. One who has been absent all along has none."""
    rota: Rota
    games: Mapping[int, TableGame] = field(default_factory=dict)
    """By table number."""
    apart: Set[grouping.Pair] = frozenset()
    devices: Mapping[int, str] = field(default_factory=dict)
    """Of the pupils who are signed in."""
    benched: Set[int] = frozenset()
    """The pupils whose seats the teacher has given to a bot."""
    paused: bool = False
    finishing: bool = False
    rotating: bool = False
    """The groups move on once the tables have played out their round."""
    ended: bool = False

    @cached_property
    def present(self) -> dict[int, int]:
        """Each pupil's table."""
        return {pupil: at.table for pupil, at in self.positions.items() if not at.taken_out}

    @cached_property
    def tables(self) -> dict[int, list[int]]:
        return grouping.by_table({pupil: table for pupil, table in self.present.items() if table})

    @property
    def is_last_round(self) -> bool:
        return self.finishing or self.rotating

    @property
    def awaited_tables(self) -> list[int]:
        """Those that a rotation waits for. One where nobody is signed in would never finish."""
        return [
            number
            for number, game in self.games.items()
            if game.code
            and (game.phase == "playing" or game.just_ended)
            and any(pupil in self.devices for pupil in self.tables.get(number, ()))
        ]

    @property
    def is_due_to_turn(self) -> bool:
        return self.rotating and not self.awaited_tables

    def placed(self, positions: Mapping[int, ChartPosition]) -> "Chart":
        return replace(self, positions={**self.positions, **positions})

    def in_group(self, group: int) -> list[int]:
        return [pupil for pupil in self.present if self.rota.group_of(pupil) == group]

    def tables_of(self, group: int) -> dict[int, list[int]]:
        """A group at a centre with no tables is all at table 0."""
        return grouping.by_table({pupil: self.present[pupil] for pupil in self.in_group(group)})

    def new_table(self, group: int) -> int:
        used = {at.table for at in self.positions.values()} - {0}
        last = max((number for number in used if self.rota.group_at(number) == group), default=0)
        return next(number for number in self.rota.table_numbers(group) if number > last)

    def players(self, number: int) -> range:
        return find_game(self.rota.centre_at(number).activity).players

    def is_on_screen(self, number: int) -> bool:
        return number > 0 and has_live_tables(self.rota.centre_at(number))

    def seat_of(self, pupil: int) -> int | None:
        game = self.games.get(self.present[pupil])
        return game.seats.index(pupil) if game and pupil in game.seats else None

    def signed_in_with(self, pupil: int) -> list[int]:
        device = self.devices.get(pupil)
        return [
            other for other, theirs in self.devices.items() if other != pupil and theirs == device
        ]

    def on_tablet_with(self, pupil: int) -> list[int]:
        """Those of them who are in the lesson, in order of name."""
        others = self.signed_in_with(pupil)
        return [other for other in self.present if other in others]

    def moving_with(self, pupil: int) -> list[int]:
        """A tablet shows one table, so those who share it there move as one."""
        table = self.tables.get(self.present[pupil], ())
        return [pupil, *(other for other in self.on_tablet_with(pupil) if other in table)]

    def has_stopped(self, number: int) -> bool:
        """The table has played its last game."""
        game = self.games.get(number)
        over = game is not None and game.phase != "playing"
        return over and (self.is_last_round or self.games[number].finishing)

    def free_seats(self, number: int) -> int:
        """A game under way has a fixed number of seats, so only a bot's is free."""
        if self.has_stopped(number):
            return 0
        game = self.games.get(number)
        under_way = game and game.code and game.phase == "playing"
        seats = len(game.seats) if game and under_way else self.players(number)[-1]
        return seats - len(self.tables.get(number, ()))

    def shows_second_hand(self, pupil: int, number: int) -> bool:
        """They left this table in this round, and somebody else has the hand that they know."""
        game = self.games.get(number)
        if game is None or pupil not in game.hands_seen or pupil in game.seats:
            return False
        seat = game.hands_seen[pupil]
        others = (other for other in self.tables.get(number, ()) if other != pupil)
        return any(game.seats[seat] == p or game.hands_seen.get(p) == seat for p in others)

    def clashes(self, pupil: int, number: int) -> bool:
        return grouping.clashes(pupil, self.tables.get(number, ()), self.apart)
