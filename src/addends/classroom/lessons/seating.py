"""Who sits where in a lesson. `decide` takes a chart and actions and gives the new chart.

Nothing here does any I/O. `runner.py` saves the new chart and makes the live tables agree with it.
"""

from collections.abc import Collection, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cached_property

from addends.classroom.lessons import grouping
from addends.engine.errors import AddendsError
from addends.language import tr
from addends.tables.model import Phase


@dataclass(frozen=True)
class Position:
    table: int
    """0 in a lesson with no tables."""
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


@dataclass(frozen=True)
class Chart:
    positions: Mapping[int, Position]
    """By pupil. One who has been absent all along has none."""
    players: range | None
    """How many the game is for. None if pupils work alone."""
    on_screen: bool = True
    games: Mapping[int, TableGame] = field(default_factory=dict)
    """By table number."""
    apart: Set[grouping.Pair] = frozenset()
    devices: Mapping[int, str] = field(default_factory=dict)
    """Of the pupils who are signed in."""
    benched: Set[int] = frozenset()
    """The pupils whose seats the teacher has given to a bot."""
    paused: bool = False
    finishing: bool = False
    ended: bool = False

    @cached_property
    def present(self) -> dict[int, int]:
        """Each pupil's table."""
        return {pupil: at.table for pupil, at in self.positions.items() if not at.taken_out}

    @cached_property
    def tables(self) -> dict[int, list[int]]:
        return grouping.by_table(self.present)

    @property
    def next_number(self) -> int:
        return max((at.table for at in self.positions.values()), default=0) + 1

    def on_tablet_with(self, pupil: int) -> list[int]:
        """The others in the lesson who are signed in on this pupil's device."""
        device = self.devices.get(pupil)
        return [p for p in self.present if p != pupil and device and self.devices.get(p) == device]

    def moving_with(self, pupil: int) -> list[int]:
        """A tablet shows one table, so those who share it there move as one."""
        table = self.tables[self.present[pupil]]
        return [pupil, *(other for other in self.on_tablet_with(pupil) if other in table)]

    def has_stopped(self, number: int) -> bool:
        """The table has played its last game."""
        game = self.games.get(number)
        return game is not None and game.phase != "playing" and (self.finishing or game.finishing)

    def free_seats(self, number: int) -> int:
        """A game under way has a fixed number of seats, so only a bot's is free."""
        if self.players is None or self.has_stopped(number):
            return 0
        game = self.games.get(number)
        under_way = game and game.code and game.phase == "playing"
        seats = len(game.seats) if game and under_way else self.players[-1]
        return seats - len(self.tables.get(number, ()))

    def clashes(self, pupil: int, number: int) -> bool:
        return number > 0 and grouping.clashes(pupil, self.tables.get(number, ()), self.apart)


@dataclass(frozen=True)
class Arrive:
    pupil: int
    by_teacher: bool = False
    """Only then does a pupil come back after being taken out, or join in the last round."""


@dataclass(frozen=True)
class TakeOut:
    pupil: int


@dataclass(frozen=True)
class Move:
    pupil: int
    table: int | None = None
    """None for a new one."""
    keep_apart: bool = True
    """False for the class's own teacher, who is warned instead."""


@dataclass(frozen=True)
class Swap:
    pupil: int
    other: int
    keep_apart: bool = True


@dataclass(frozen=True)
class Share:
    """Brings everyone on this pupil's tablet to one table."""

    pupil: int


@dataclass(frozen=True)
class AllowSharing:
    pupil: int


@dataclass(frozen=True)
class Pause:
    paused: bool = True
    table: int | None = None
    """None for the whole class."""


@dataclass(frozen=True)
class PlayAgain:
    table: int


@dataclass(frozen=True)
class Finish:
    """Each table plays out its round, and stops."""


@dataclass(frozen=True)
class End:
    pass


Action = Arrive | TakeOut | Move | Swap | Share | AllowSharing | Pause | PlayAgain | Finish | End


def decide(chart: Chart, *actions: Action) -> Chart:
    """With no actions, it completes a change that a crash or a race cut short."""
    for action in actions:
        chart = _apply(chart, action)
    return _with_games(chart) if chart.on_screen else chart


def allows(chart: Chart, action: Action) -> bool:
    try:
        return _apply(chart, action) != chart
    except AddendsError:
        return False


def _apply(chart: Chart, action: Action) -> Chart:
    match action:
        case Arrive():
            return _arrive(chart, action)
        case TakeOut(pupil) if pupil in chart.present:
            position = Position(chart.present[pupil], _seat_of(chart, pupil), taken_out=True)
            return _placed(chart, {pupil: position})
        case Move():
            return _move(chart, action)
        case Swap():
            return _swap(chart, action)
        case Share(pupil) if pupil in chart.present:
            return _share(chart, {pupil, *chart.on_tablet_with(pupil)})
        case AllowSharing(pupil) if pupil in chart.present:
            group = (pupil, *chart.on_tablet_with(pupil))
            return _placed(chart, {p: replace(chart.positions[p], moved_from=None) for p in group})
        case Pause(paused, table):
            games = {
                number: replace(game, paused=paused) if table in (None, number) else game
                for number, game in chart.games.items()
            }
            return replace(chart, games=games, paused=chart.paused if table else paused)
        case PlayAgain(table) if table in chart.games and not chart.finishing:
            return replace(chart, games={**chart.games, table: _next(chart, chart.games[table])})
        case Finish():
            # A paused table could not play out its round.
            return replace(_apply(chart, Pause(False)), finishing=True)
        case End():
            return replace(chart, ended=True, paused=False, games={})
    return chart


def _placed(chart: Chart, positions: Mapping[int, Position]) -> Chart:
    return replace(chart, positions={**chart.positions, **positions})


def _seat_of(chart: Chart, pupil: int) -> int | None:
    game = chart.games.get(chart.present[pupil])
    return game.seats.index(pupil) if game and pupil in game.seats else None


def _arrive(chart: Chart, action: Arrive) -> Chart:
    pupil, before = action.pupil, chart.positions.get(action.pupil)
    if pupil in chart.present or ((before or chart.finishing) and not action.by_teacher):
        return chart
    if chart.players is None:
        return _placed(chart, {pupil: Position(0)})

    def welcomes(number: int) -> bool:
        return chart.free_seats(number) > 0 and not chart.clashes(pupil, number)

    if before and welcomes(before.table):
        return _placed(chart, {pupil: replace(before, taken_out=False)})
    friends = {chart.present[other] for other in chart.on_tablet_with(pupil)}
    number = min(
        filter(welcomes, chart.tables),
        key=lambda number: (number not in friends, len(chart.tables[number])),
        default=chart.next_number,
    )
    return _placed(chart, {pupil: Position(number)})


def _move(chart: Chart, action: Move) -> Chart:
    _require_seated(chart, action.pupil)
    group, home = chart.moving_with(action.pupil), chart.present[action.pupil]
    if action.table == home or (action.table is None and len(group) == len(chart.tables[home])):
        return chart
    if action.table and action.table not in chart.tables:
        raise AddendsError(tr("Nobody is at table {number} now.", number=action.table))
    position = Position(action.table or chart.next_number)
    return _moved(chart, dict.fromkeys(group, position), keep_apart=action.keep_apart)


def _swap(chart: Chart, action: Swap) -> Chart:
    """In a game under way, each takes over the other's hand and score."""
    _require_seated(chart, action.pupil, action.other)
    if chart.present[action.pupil] == chart.present[action.other]:
        return chart
    moves: dict[int, Position] = {}
    for one, other in ((action.pupil, action.other), (action.other, action.pupil)):
        moves |= dict.fromkeys(chart.moving_with(one), Position(chart.present[other]))
        moves[one] = Position(chart.present[other], _seat_of(chart, other))
    return _moved(chart, moves, keep_apart=action.keep_apart)


def _require_seated(chart: Chart, *pupils: int) -> None:
    if chart.players is None:
        raise AddendsError(tr("This lesson has no tables."))
    if not all(pupil in chart.present for pupil in pupils):
        raise AddendsError(tr("Only a pupil who is in the lesson can change seats."))


def _moved(chart: Chart, moves: Mapping[int, Position], *, keep_apart: bool) -> Chart:
    after = _placed(chart, moves)
    for pupil, position in moves.items():
        number = position.table
        if chart.has_stopped(number):
            raise AddendsError(tr("Table {number} has played its last game.", number=number))
        if after.free_seats(number) < 0 and len(chart.moving_with(pupil)) > 1:
            raise AddendsError(
                tr(
                    "Pupils who share a tablet move together, and table {number} has too few "
                    "seats for them. Give one of them a tablet of their own first.",
                    number=number,
                )
            )
        if after.free_seats(number) < 0:
            raise AddendsError(
                tr("Table {number} has no free seat now. Swap two pupils instead.", number=number)
            )
    if keep_apart and any(after.clashes(pupil, at.table) for pupil, at in moves.items()):
        # It must not say who is kept apart, or at which of the two tables.
        raise AddendsError(tr("Only the class’s own teacher can make that change. Try another."))
    return after


def _share(chart: Chart, group: set[int]) -> Chart:
    if not (chart.on_screen and chart.players) or chart.finishing or group & chart.benched:
        return chart
    moves = grouping.bring_together(
        group,
        chart.tables,
        movable=chart.present.keys() - chart.devices.keys(),
        free={number: chart.free_seats(number) for number in chart.tables},
        most=chart.players[-1],
        apart=chart.apart,
        spare_number=chart.next_number,
    )

    def left(pupil: int) -> int | None:
        seated = pupil in group and _seat_of(chart, pupil) is not None
        return (chart.positions[pupil].moved_from or chart.present[pupil]) if seated else None

    return _placed(chart, {p: Position(number, moved_from=left(p)) for p, number in moves.items()})


def _next(chart: Chart, game: TableGame) -> TableGame:
    if game.phase == "closed":
        return TableGame(None, paused=chart.paused)
    return replace(game, phase="playing", finishing=False)


def _with_games(chart: Chart) -> Chart:
    """Gives each table the game that its pupils call for."""
    if chart.ended or chart.players is None:
        return chart
    games = {}
    for number in sorted({at.table for at in chart.positions.values()}):
        table = chart.tables.get(number, [])
        game = chart.games.get(number) or TableGame(None, paused=chart.paused)
        if not table and not (game.code and game.phase == "playing"):
            # A game under way is kept, in case the pupil who was taken out of it comes back.
            continue
        arriving = [pupil for pupil in table if pupil not in game.seats]
        if arriving and (chart.free_seats(number) < 0 or chart.has_stopped(number)):
            # The table began another game, or ended its last, while they were on their way.
            return _with_games(_placed(chart, {arriving[-1]: Position(chart.next_number)}))
        if set(table) != set(game.seats) - {None}:
            fresh = game.code is None or not (game.phase == "playing" or chart.has_stopped(number))
            seats = _line_up(chart, game, table, chart.players[0] if fresh else None)
            # A finished game keeps its players, so new ones get the next.
            game = replace(_next(chart, game) if fresh else game, seats=seats)
        games[number] = replace(game, finishing=chart.finishing or game.finishing)
    return replace(chart, games=games)


def _line_up(
    chart: Chart, game: TableGame, table: Collection[int], fewest: int | None
) -> tuple[int | None, ...]:
    """`fewest` is given for a new game, which has only the bots that it needs."""
    seats = [pupil if pupil in table else None for pupil in game.seats]
    arriving = [pupil for pupil in table if pupil not in seats]
    for pupil in sorted(arriving, key=lambda pupil: chart.positions[pupil].seat is None):
        free = [index for index, holder in enumerate(seats) if holder is None]
        own = chart.positions[pupil].seat
        if free:
            # Their own seat, or else one that a pupil has just left, or else a bot's.
            seats[min(free, key=lambda index: (index != own, game.seats[index] is None))] = pupil
        else:
            seats.append(pupil)
    if fewest is None:
        return tuple(seats)
    people = [pupil for pupil in seats if pupil is not None]
    return (*people, *[None] * (fewest - len(people)))
