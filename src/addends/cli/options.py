"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from addends.language import languages


def _on_offer(typed: str) -> str:
    code = typed.lower().replace("_", "-")
    if not {code, code.partition("-")[0]} & languages().keys():
        raise typer.BadParameter(f"{typed!r} is not one of {', '.join(languages())}.")
    return code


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
LanguageOption = Annotated[
    str,
    typer.Option("--language", metavar="CODE", callback=_on_offer, help="en, or es for Spanish."),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option("--database", metavar="URL", help="Use PostgreSQL at postgresql://…, not SQLite."),
]
