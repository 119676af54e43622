"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        help="The folder for the database and its backups.",
        show_default="your user data folder",
    ),
]
PresetOption = Annotated[str, typer.Option("--preset", help="starter, quick or standard.")]
HouseRulesOption = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="A house rule. May be repeated."),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option("--database", metavar="URL", help="Use PostgreSQL at postgresql://…, not SQLite."),
]
