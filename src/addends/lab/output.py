"""Showing a simulation: tables for the terminal, a row a game for CSV, and a plot."""

from collections.abc import Iterator, Sequence
from typing import IO, Any

from rich.console import Group
from rich.table import Table

from addends.lab.playing import Playing
from addends.lab.results import Results
from addends.lab.simulation import Simulation


def summary(report: dict[str, Any]) -> Group:
    options = ", ".join(f"{k}={str(value).lower()}" for k, value in report["options"].items())
    heading = (
        f"{report['game']}, {report['players']} players, {report['games']:,} games ({options})\n"
        f"{report['unfinished']:,} unfinished after {report['max_moves']:,} moves. "
        f"Minutes assume {report['seconds_per_move']:g} seconds a move. Seat 0 starts."
    )
    lengths = [
        (unit, f"{found['median']:,}", f"{found['p95']:,}")
        for unit, found in report["length"].items()
    ]
    seats = [
        (str(seat), *wins, f"{report['sums_by_seat'][seat]:.1f}")
        for seat, wins in enumerate(_wins(report, "seat"))
    ]
    bots = [(bot, *wins) for bot, wins in zip(report["bots"], _wins(report, "bot"), strict=True)]
    sums = [(text, f"{share:.1%}") for text, share in report["commonest_sums"].items()]
    return Group(
        heading,
        _table(("Length", "Median", "95th percentile"), lengths),
        _table(("Seat", "Wins", "95% interval", "Sums a game"), seats),
        _table(("Bot", "Wins", "95% interval"), bots),
        _table(("Commonest sums", "Share"), sums),
    )


def _wins(report: dict[str, Any], by: str) -> Iterator[tuple[str, str]]:
    for share, (low, high) in zip(report[f"wins_by_{by}"], report[f"wins_by_{by}_95"], strict=True):
        yield f"{share:.1%}", f"{low:.1%} to {high:.1%}"


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    table = Table(headings[0])
    for heading in headings[1:]:
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(*row)
    return table


def csv_row(simulation: Simulation, index: int, playing: Playing) -> dict[str, object]:
    row: dict[str, object] = {
        "game": index,
        "finished": int(bool(playing.winners)),
        "moves": playing.moves,
        "turns": playing.turns,
        "rounds": playing.rounds,
        "minutes": round(playing.steps * simulation.seconds_per_move / 60, 1),
    }
    for seat, score in enumerate(playing.scores):
        row[f"bot_{seat}"] = simulation.bots[simulation.bot_at(seat, index)]
        row[f"score_{seat}"] = score
        row[f"won_{seat}"] = round(1 / len(playing.winners), 4) if seat in playing.winners else 0
        row[f"sums_{seat}"] = sum(claim.seat == seat for claim in playing.sums)
    return row


def plot(results: Results, file: IO[bytes], kind: str) -> None:
    """Needs matplotlib. `kind` is png, svg or pdf."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    report, seconds = results.report(), results.lengths["seconds"]
    figure = Figure(figsize=(12, 3.8), layout="constrained")
    figure.suptitle(f"{report['game']}: {report['players']} players, {report['games']:,} games")
    lengths, by_seat, by_bot = figure.subplots(1, 3)
    minutes = [value / 60 for value in seconds]
    lengths.hist(minutes, weights=list(seconds.values()), bins=20, color="#7043bf")
    lengths.set(xlabel=f"Minutes, at {report['seconds_per_move']:g} s a move", ylabel="Games")
    for axes, by, labels in (
        (by_seat, "seat", range(report["players"])),
        (by_bot, "bot", report["bots"]),
    ):
        shares = report[f"wins_by_{by}"]
        lows, highs = zip(*report[f"wins_by_{by}_95"], strict=True)
        places = range(len(shares))
        axes.bar(places, shares, tick_label=[str(label) for label in labels], color="#4fd1b5")
        axes.vlines(places, lows, highs, color="#33254a")
        axes.set(xlabel=by.title(), ylabel="Wins, with 95% interval")
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.savefig(file, format=kind)
