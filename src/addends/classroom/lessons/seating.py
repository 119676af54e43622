"""Who sits where in a lesson. `decide` takes a chart and actions and gives the new chart.

Nothing here does any I/O. `runner.py` saves the new chart and makes the live tables agree with it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from addends.classroom.lessons import grouping
from addends.classroom.lessons.activities import game_of
from addends.classroom.lessons.chart import Chart, ChartPosition
from addends.classroom.lessons.dealing import next_game, with_games
from addends.engine.errors import AddendsError
from addends.language import tr


@dataclass(frozen=True)
class Arrive:
    pupil: int
    by_teacher: bool = False
    """Only then does a pupil come back after being taken out, or join in the last round."""


@dataclass(frozen=True)
class TakeOut:
    pupil: int


@dataclass(frozen=True)
class MovePupil:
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
class PauseAll:
    paused: bool = True
    table: int | None = None
    """None for the whole class."""


@dataclass(frozen=True)
class PlayAgain:
    table: int


@dataclass(frozen=True)
class Regroup:
    pupil: int
    group: int


@dataclass(frozen=True)
class Rotate:
    turn: int
    """The one to move on from, so that a second tap does not move the groups twice."""
    at_once: bool = False
    """Without waiting for the tables to play out their round."""


@dataclass(frozen=True)
class Turn:
    """Completes a rotation that is due."""

    tables: Mapping[int, int]
    """Each pupil's table at their next centre."""


@dataclass(frozen=True)
class FinishAll:
    """Each table plays out its round, and stops."""


@dataclass(frozen=True)
class End:
    pass


_ForPupil = Arrive | TakeOut | MovePupil | Swap | Regroup | Share | AllowSharing
Action = _ForPupil | PauseAll | PlayAgain | Rotate | Turn | FinishAll | End


def decide(chart: Chart, *actions: Action) -> Chart:
    """With no actions, it completes a change that a crash or a race cut short."""
    for action in actions:
        chart = _apply(chart, action)
    return with_games(chart)


def allows(chart: Chart, action: Action) -> bool:
    try:
        return _apply(chart, action) != chart
    except AddendsError:
        return False


def _apply(chart: Chart, action: Action) -> Chart:
    match action:
        case Arrive(pupil, by_teacher):
            return _arrive(chart if by_teacher else _take_tablet(chart, pupil), action)
        case TakeOut(pupil) if pupil in chart.present:
            position = ChartPosition(chart.present[pupil], chart.seat_of(pupil), taken_out=True)
            return chart.placed({pupil: position})
        case MovePupil():
            return _move(chart, action)
        case Swap():
            return _swap(chart, action)
        case Regroup(pupil, group) if group in chart.rota.groups:
            return _regroup(chart, pupil, group)
        case Share(pupil) if pupil in chart.present:
            return _share(chart, pupil)
        case AllowSharing(pupil) if pupil in chart.present:
            sharing = (pupil, *chart.on_tablet_with(pupil))
            return chart.placed({p: replace(chart.positions[p], moved_from=None) for p in sharing})
        case PauseAll(paused, table):
            games = {
                number: replace(game, paused=paused) if table in (None, number) else game
                for number, game in chart.games.items()
            }
            return replace(chart, games=games, paused=chart.paused if table else paused)
        case PlayAgain(table) if table in chart.games and not chart.is_last_round:
            again = next_game(chart, chart.games[table])
            return replace(chart, games={**chart.games, table: again})
        case Rotate(chart.rota.turn) if len(chart.rota.groups) > 1 and not chart.finishing:
            if action.at_once:
                return replace(chart, rotating=True, games={})
            return replace(_apply(chart, PauseAll(False)), rotating=True)
        case Turn(tables) if chart.is_due_to_turn:
            return _turn(chart, tables)
        case FinishAll():
            # A paused table could not play out its round.
            return replace(_apply(chart, PauseAll(False)), finishing=True, rotating=False)
        case End():
            return replace(chart, ended=True, paused=False, rotating=False, games={})
    return chart


def _take_tablet(chart: Chart, pupil: int) -> Chart:
    """A tablet serves one group, so signing in on it signs out the group that had it before."""
    group = chart.rota.group_of(pupil)
    gone = [other for other in chart.signed_in_with(pupil) if chart.rota.group_of(other) != group]
    return _signed_out(chart, *gone)


def _signed_out(chart: Chart, *pupils: int) -> Chart:
    return replace(
        chart, devices={p: device for p, device in chart.devices.items() if p not in pupils}
    )


def _arrive(chart: Chart, action: Arrive) -> Chart:
    pupil, before = action.pupil, chart.positions.get(action.pupil)
    if pupil in chart.present or ((before or chart.finishing) and not action.by_teacher):
        return chart
    if before and before.table and _welcomes(chart, before.table, pupil):
        return chart.placed({pupil: replace(before, taken_out=False)})
    return _seated(chart, pupil)


def _seated(chart: Chart, pupil: int) -> Chart:
    """With their own group: beside a friend on their tablet, or at the smallest table with room."""
    group = chart.rota.group_of(pupil)
    if game_of(chart.rota.centre(group)) is None:
        return chart.placed({pupil: ChartPosition(0)})
    friends = {chart.present[other] for other in chart.on_tablet_with(pupil)}
    number = min(
        (number for number in chart.tables_of(group) if _welcomes(chart, number, pupil)),
        key=lambda number: (number not in friends, len(chart.tables[number])),
        default=chart.new_table(group),
    )
    return chart.placed({pupil: ChartPosition(number)})


def _welcomes(chart: Chart, number: int, pupil: int) -> bool:
    barred = chart.clashes(pupil, number) or chart.shows_second_hand(pupil, number)
    return chart.free_seats(number) > 0 and not barred


def _regroup(chart: Chart, pupil: int, group: int) -> Chart:
    if chart.rota.group_of(pupil) == group:
        return chart
    others = {other: at for other, at in chart.positions.items() if other != pupil}
    rota = chart.rota.regrouped(chart.rota.members | {pupil: group})
    after = replace(chart, positions=others, rota=rota)
    if chart.signed_in_with(pupil):
        after = _signed_out(after, pupil)
    if pupil in chart.present:
        return _seated(after, pupil)
    return (
        after.placed({pupil: ChartPosition(0, taken_out=True)})
        if pupil in chart.positions
        else after
    )


def _turn(chart: Chart, tables: Mapping[int, int]) -> Chart:
    positions = {
        pupil: ChartPosition(0, taken_out=True) if at.taken_out else ChartPosition(tables[pupil])
        for pupil, at in chart.positions.items()
    }
    chart = replace(
        chart, positions=positions, rota=chart.rota.next, games={}, benched=set(), rotating=False
    )
    for pupil in tables:
        chart = _share(chart, pupil)
    return chart


def _move(chart: Chart, action: MovePupil) -> Chart:
    _require_seated(chart, action.pupil)
    moving, home = chart.moving_with(action.pupil), chart.present[action.pupil]
    if action.table == home or (action.table is None and len(moving) == len(chart.tables[home])):
        return chart
    if action.table and action.table not in chart.tables:
        raise AddendsError(tr("Nobody is at table {number} now.", number=action.table))
    position = ChartPosition(action.table or chart.new_table(chart.rota.group_of(action.pupil)))
    return _moved(chart, dict.fromkeys(moving, position), keep_apart=action.keep_apart)


def _swap(chart: Chart, action: Swap) -> Chart:
    """In a game under way, each takes over the other's hand and score."""
    _require_seated(chart, action.pupil, action.other)
    if chart.present[action.pupil] == chart.present[action.other]:
        return chart
    moves: dict[int, ChartPosition] = {}
    for one, other in ((action.pupil, action.other), (action.other, action.pupil)):
        moves |= dict.fromkeys(chart.moving_with(one), ChartPosition(chart.present[other]))
        moves[one] = ChartPosition(chart.present[other], chart.seat_of(other))
    return _moved(chart, moves, keep_apart=action.keep_apart)


def _require_seated(chart: Chart, *pupils: int) -> None:
    if not all(pupil in chart.present for pupil in pupils):
        raise AddendsError(tr("Only a pupil who is in the lesson can change seats."))
    if not all(chart.present[pupil] for pupil in pupils):
        raise AddendsError(tr("This activity has no tables."))


def _moved(chart: Chart, moves: Mapping[int, ChartPosition], *, keep_apart: bool) -> Chart:
    after = chart.placed(moves)
    for pupil, position in moves.items():
        number = position.table
        if chart.rota.group_at(number) != chart.rota.group_of(pupil):
            raise AddendsError(tr("Table {number} is another group’s.", number=number))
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
        if after.shows_second_hand(pupil, number):
            raise AddendsError(
                tr(
                    "That would show a pupil a second hand at table {number}. Wait for its next "
                    "round, or give them back the seat that they had.",
                    number=number,
                )
            )
    if keep_apart and any(after.clashes(pupil, at.table) for pupil, at in moves.items()):
        # It must not say who is kept apart, or at which of the two tables.
        raise AddendsError(tr("Only the class’s own teacher can make that change. Try another."))
    return after


def _share(chart: Chart, pupil: int) -> Chart:
    group, home = chart.rota.group_of(pupil), chart.present[pupil]
    sharing = {pupil, *chart.on_tablet_with(pupil)}.intersection(chart.in_group(group))
    if not chart.is_on_screen(home) or chart.is_last_round or sharing & chart.benched:
        return chart
    tables, spare = chart.tables_of(group), chart.new_table(group)
    moves = grouping.bring_together(
        sharing,
        tables,
        movable=chart.present.keys() - chart.devices.keys(),
        free={number: chart.free_seats(number) for number in tables},
        most=chart.players(home)[-1],
        apart=chart.apart,
        spare_number=spare,
    )
    emptied = next((number for number, table in tables.items() if sharing.issuperset(table)), None)
    if emptied and spare in moves.values() and not chart.has_stopped(emptied):
        # As when a latecomer joins a table's tablet: they begin again where they sit.
        games = {number: game for number, game in chart.games.items() if number != emptied}
        chart = replace(chart, games=games)
        moves = {pupil: emptied for pupil in sharing if chart.present[pupil] != emptied}

    def left(pupil: int) -> int | None:
        seated = pupil in sharing and chart.seat_of(pupil) is not None
        return (chart.positions[pupil].moved_from or chart.present[pupil]) if seated else None

    return chart.placed(
        {p: ChartPosition(number, moved_from=left(p)) for p, number in moves.items()}
    )
