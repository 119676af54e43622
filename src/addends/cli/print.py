"""`addends print`: a game's kit, as a PDF."""

from pathlib import Path
from typing import Annotated

import typer

from addends.cli.files import created
from addends.cli.options import HouseRulesOption, LanguageOption, PresetOption
from addends.games import GAMES, find_game
from addends.language import preferred, reading
from addends.paper import Ink, Paper, Size
from addends.paper.box import USUAL_TABLE, Box

app = typer.Typer()


@app.command("print")
def print_kit(
    game: Annotated[str, typer.Argument(help=f"One of {', '.join(GAMES)}.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.")],
    paper: Annotated[Size, typer.Option(case_sensitive=False)] = Size.A4,
    ink: Annotated[Ink, typer.Option(case_sensitive=False, help="Black saves ink.")] = Ink.COLOUR,
    duplex: Annotated[
        bool, typer.Option("--duplex", help="Add card backs, for printing on both sides.")
    ] = False,
    preset: PresetOption = "standard",
    option: HouseRulesOption = None,
    part: Annotated[
        list[str] | None,
        typer.Option(help="Only this part, or `all` to add the optional ones. Repeatable."),
    ] = None,
    players: Annotated[
        int | None, typer.Option(help="Players at a table.", show_default=str(USUAL_TABLE))
    ] = None,
    pupils: Annotated[int | None, typer.Option(help="Print enough for a class this size.")] = None,
    language: LanguageOption = "en",
) -> None:
    """Make a print-and-play kit."""
    chosen = find_game(game)
    box = Box.packed(
        chosen,
        players=players,
        pupils=pupils,
        preset=preset,
        changes=chosen.rules.options.assigned(option or ()),
        parts=part or (),
    )
    with reading(preferred(language)):
        pdf = box.pdf(Paper(paper, ink, duplex))
    with created(output) as file:
        file.write(pdf)
    typer.echo(f"{output}: {chosen.title} for {box.seating}")
    for printed in box.parts:
        typer.echo(f"  {box.copies(printed)} × {printed.title} (--part {printed.name})")
    if box.things:
        typer.echo(f"Gather: {', '.join(map(str, box.things))}")
