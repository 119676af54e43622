"""`addends simulate`: how long a game takes, who wins it and which sums come up."""

import csv
import json
import math
import os
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Annotated, Final

import typer
from rich.console import Console
from rich.progress import track

from addends.cli.files import created
from addends.cli.options import HouseRulesOption, PresetOption
from addends.engine.errors import AddendsError, excerpt
from addends.games import GAMES, find_game
from addends.lab import output
from addends.lab.results import Results
from addends.lab.simulation import MOST_MOVES, Simulation, assumed_seconds_per_move

app = typer.Typer()

_PLOT_KINDS: Final = ("png", "svg", "pdf")


@app.command()
def simulate(
    game: Annotated[str, typer.Argument(help=f"{', '.join(GAMES)}.")],
    players: Annotated[int, typer.Option(help="How many seats.")] = 2,
    games: Annotated[int, typer.Option(min=1, max=10**8, help="How many games to play.")] = 1000,
    bots: Annotated[
        str, typer.Option(help="random, easy, medium or hard, with commas. They rotate seats.")
    ] = "medium",
    preset: PresetOption = "standard",
    option: HouseRulesOption = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes. The default is one a core.")
    ] = None,
    max_moves: Annotated[
        int, typer.Option(min=1, max=10**6, help="A longer game counts as unfinished.")
    ] = MOST_MOVES,
    seconds_per_move: Annotated[
        float | None,
        typer.Option(min=0.1, max=600, help="A child's pace. Each game has its own default."),
    ] = None,
    csv_file: Annotated[Path | None, typer.Option("--csv", help="Write a row a game.")] = None,
    plot_file: Annotated[
        Path | None, typer.Option("--plot", help="Draw a .png, .svg or .pdf.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")] = False,
) -> None:
    """Have bots play many games, and report length, wins and sums."""
    found = find_game(game)
    if seconds_per_move and math.isnan(seconds_per_move):
        raise AddendsError("--seconds-per-move must be a number")
    simulation = Simulation(
        game,
        players,
        games,
        tuple(level.strip().lower() for level in bots.split(",")),
        found.preset(preset, players) | found.rules.options.assigned(option or ()),
        seconds_per_move or assumed_seconds_per_move(game, preset),
        seed,
        max_moves,
    )
    plot_kind = _plot_kind(plot_file) if plot_file else ""
    with ExitStack() as files:
        # Both are opened first, so that a bad path does not waste a long run.
        rows = picture = None
        if csv_file:
            rows = files.enter_context(created(csv_file, "w", newline="", encoding="utf-8"))
        if plot_file:
            picture = files.enter_context(created(plot_file))
        results = _run(simulation, jobs or os.cpu_count() or 1, rows)
        if picture:
            output.plot(results, picture, plot_kind)
    if as_json:
        print(json.dumps(results.report()))
    else:
        Console(highlight=False).print(output.summary(results.report()))


def _run(simulation: Simulation, jobs: int, rows: IO[str] | None) -> Results:
    results, console = Results(simulation), Console(stderr=True)
    playings = track(
        simulation.run(jobs),
        "Playing",
        total=simulation.games,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    for index, playing in enumerate(playings):
        results.add(playing)
        if rows:
            row = output.csv_row(simulation, index, playing)
            csv.writer(rows).writerows([row.values()] if index else [row.keys(), row.values()])
    return results


def _plot_kind(path: Path) -> str:
    kind = path.suffix[1:].lower()
    if kind not in _PLOT_KINDS:
        raise AddendsError(f"--plot writes .png, .svg or .pdf, not {excerpt(path.name)}")
    if not find_spec("matplotlib"):
        raise AddendsError("--plot needs matplotlib, in the extra [plot]: see docs/installing.md")
    return kind
