"""Gives each of a chart's tables the game, and the line-up, that its pupils call for."""

from collections.abc import Collection
from dataclasses import replace

from addends.classroom.lessons.chart import Chart, ChartPosition, TableGame


def with_games(chart: Chart) -> Chart:
    if chart.ended:
        return chart
    games = {}
    for number in filter(chart.is_on_screen, sorted({at.table for at in chart.positions.values()})):
        table = chart.tables.get(number, [])
        game = chart.games.get(number) or TableGame(None, paused=chart.paused)
        if not table and not (game.code and game.phase == "playing"):
            # A game under way is kept, in case the pupil who was taken out of it comes back.
            continue
        # The table may have begun another game, or ended its last, while they were on their way.
        is_shut = chart.free_seats(number) < 0 or chart.has_stopped(number)
        for pupil in reversed(table):
            if pupil not in game.seats and (is_shut or chart.shows_second_hand(pupil, number)):
                elsewhere = ChartPosition(chart.new_table(chart.rota.group_at(number)))
                return with_games(chart.placed({pupil: elsewhere}))
        if set(table) != set(game.seats) - {None}:
            fresh = game.code is None or not (game.phase == "playing" or chart.has_stopped(number))
            seats = _line_up(chart, game, table, chart.players(number)[0] if fresh else None)
            # A finished game keeps its players, so new ones get the next.
            game = replace(next_game(chart, game) if fresh else game, seats=seats)
        games[number] = replace(game, finishing=chart.is_last_round or game.finishing)
    return replace(chart, games=games)


def next_game(chart: Chart, game: TableGame) -> TableGame:
    if game.phase == "closed":
        return TableGame(None, paused=chart.paused)
    return replace(game, phase="playing", finishing=False, just_ended=False)


def _line_up(
    chart: Chart, game: TableGame, table: Collection[int], fewest: int | None
) -> tuple[int | None, ...]:
    """`fewest` is given for a new game, which has only the bots that it needs."""
    seats = [pupil if pupil in table else None for pupil in game.seats]
    own = {p: game.hands_seen.get(p, chart.positions[p].seat) for p in table if p not in seats}
    for pupil in sorted(own, key=lambda p: (p not in game.hands_seen, own[p] is None)):
        if free := [index for index, holder in enumerate(seats) if holder is None]:
            # Their own seat, or else one that a pupil has just left, or else a bot's.
            seats[min(free, key=lambda i: (i != own[pupil], game.seats[i] is None))] = pupil
        else:
            seats.append(pupil)
    if fewest is None:
        return tuple(seats)
    people = [pupil for pupil in seats if pupil is not None]
    return (*people, *[None] * (fewest - len(people)))
