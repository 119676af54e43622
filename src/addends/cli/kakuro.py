"""`addends kakuro`: makes, solves and prints puzzles."""

import json
import secrets
import sys
from pathlib import Path
from typing import Annotated

import typer

from addends.cli.files import contents, created, expanded
from addends.cli.options import LanguageOption
from addends.engine.errors import AddendsError
from addends.kakuro import solver
from addends.kakuro.generator import generate
from addends.kakuro.grid import Puzzle
from addends.kakuro.search import SearchTooLong
from addends.kakuro.techniques import Level
from addends.kakuro.text import MAX_BYTES, decode, format_puzzle, parse
from addends.kakuro.worksheet import MAX_PAGES, per_page, worksheets
from addends.language import preferred, reading
from addends.paper import Ink, Paper, Size

app = typer.Typer(name="kakuro", help="Make, solve and print Kakuro puzzles.")

SizeOption = Annotated[int, typer.Option(help="4 to 12, counting the row and column of clues.")]
LevelOption = Annotated[Level, typer.Option(help="The techniques that it needs.")]
SeedOption = Annotated[int | None, typer.Option(help="The same seed gives the same result.")]


@app.command()
def new(size: SizeOption = 6, level: LevelOption = "easy", seed: SeedOption = None) -> None:
    """Print a new puzzle that has one solution and needs no guessing."""
    puzzle, _ = generate(size, level, _or_random(seed))
    print(format_puzzle(puzzle))


@app.command()
def solve(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="- reads a pipe.")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a file.")] = False,
    max_guesses: Annotated[
        int, typer.Option(min=0, help="The bound on the search.")
    ] = solver.MAX_GUESSES,
) -> None:
    """Say whether each puzzle has no solution, one or several. Exits 1 if one gets no answer."""
    unanswered = False
    files = list(expanded(files))
    for file in files:
        try:
            puzzle = parse(decode(contents(file, MAX_BYTES, "it")))
            solutions = solver.solve(puzzle, max_guesses).solutions
        except AddendsError as error:
            unanswered = True
            advice = "; raise it with --max-guesses" * isinstance(error, SearchTooLong)
            print(" ".join(f"addends: {file}: {error}{advice}".split()), file=sys.stderr)
            # Keeps the other files' lines in step with their names.
            if as_json and len(files) > 1:
                print(json.dumps({"error": str(error)}), flush=True)
            continue
        report = _json(puzzle, solutions) if as_json else f"{file}: {_text(puzzle, solutions)}"
        print(report, flush=True)
    if unanswered:
        raise typer.Exit(1)


@app.command("print")
def print_worksheets(
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.")],
    size: SizeOption = 6,
    level: LevelOption = "easy",
    pages: Annotated[int, typer.Option(min=1, max=MAX_PAGES, help="Pages of puzzles.")] = 1,
    seed: SeedOption = None,
    paper: Size = Size.A4,
    ink: Ink = Ink.COLOUR,
    language: LanguageOption = "en",
) -> None:
    """Write worksheets as a PDF, followed by an answer key."""
    first = _or_random(seed)
    puzzles = [generate(size, level, first + n) for n in range(pages * per_page(size))]
    with reading(preferred(language)):
        pdf = worksheets(puzzles, level, first, Paper(paper, ink))
    with created(output) as file:
        file.write(pdf)
    print(f"Wrote {len(puzzles)} puzzles and their answers to {output}")


def _or_random(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed


def _json(puzzle: Puzzle, solutions: tuple[tuple[int, ...], ...]) -> str:
    grid = puzzle.grid(solutions[0]) if solutions else None
    return json.dumps({"solutions": len(solutions), "grid": grid})


def _text(puzzle: Puzzle, solutions: tuple[tuple[int, ...], ...]) -> str:
    if not solutions:
        across, down = (
            sum(run.total for run in puzzle.runs if run.direction == direction)
            for direction in ("across", "down")
        )
        if across != down and all(run.total for run in puzzle.runs):
            return f"no solution. The clues across add up to {across}, and those down to {down}."
        return "no solution"
    grid = format_puzzle(puzzle, solutions[0])
    if len(solutions) == 1:
        return f"one solution\n{grid}"
    (row, column), _, other = next(
        cell for cell in zip(puzzle.cells, *solutions, strict=True) if cell[1] != cell[2]
    )
    where = f"row {row + 1}, column {column + 1}"
    return f"several solutions. Here is one; another has {other} in {where}.\n{grid}"
