"""The `addends` command. Each subcommand is a module here that defines a Typer `app`."""

import io
import sys
from collections.abc import Sequence
from typing import Annotated, Final, Literal, get_args

import typer

from addends.engine.errors import AddendsError

Command = Literal[
    "serve",
    "print",
    "kakuro",
    "sums",
    "replay",
    "simulate",
    "roster",
    "teacher",
    "backup",
    "restore",
]
COMMANDS: Final[tuple[Command, ...]] = get_args(Command)


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing  # Slow to import, and only a bundled program needs it here.

        multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows may have an encoding that lacks a pupil's name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("--help", "--version")):
        words.insert(0, "serve")
    try:
        status = _app(words[0])(words, prog_name="addends", standalone_mode=False)
    except AddendsError as error:
        return _fail(str(error), 1)
    except typer.TyperException as error:
        return _fail(error.format_message(), 2)
    except typer.Abort:
        return 130
    return status if isinstance(status, int) else 0


def _app(wanted: str) -> typer.Typer:
    # Rich's help writes <bool> after every switch, as though it took a value.
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_overview)
    for name in [name for name in COMMANDS if name == wanted] or COMMANDS:
        app.add_typer(_load(name))
    return app


def _load(command: Command) -> typer.Typer:
    """Importing only the wanted command keeps `addends sums` from loading a web server."""
    match command:
        case "serve":
            from addends.cli.serve import app
        case "print":
            from addends.cli.print import app
        case "kakuro":
            from addends.cli.kakuro import app
        case "sums":
            from addends.cli.sums import app
        case "replay":
            from addends.cli.replay import app
        case "simulate":
            from addends.cli.simulate import app
        case "roster":
            from addends.cli.roster import app
        case "teacher":
            from addends.cli.teacher import app
        case "backup":
            from addends.cli.backup import app
        case "restore":
            from addends.cli.restore import app
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"Addends {version('addends')}")
        raise typer.Exit


def _overview(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the release and exit.")
    ] = False,
) -> None:
    """Five addition games for children. With no command, serves them and opens the browser."""


def _fail(message: str, status: int) -> int:
    # Here the name `print` may mean the subcommand's module.
    sys.stderr.write(f"addends: {' '.join(message.split())}\n")
    return status
