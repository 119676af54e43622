"""`addends restore`"""

from pathlib import Path
from typing import Annotated

import typer

from addends.cli.options import DatabaseOption, DataOption
from addends.store import backup
from addends.store.folder import DataFolder

app = typer.Typer()


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file written by `addends backup`.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Replace all games and classes with a backup. Stop the server first."""
    kept = backup.restore(file, DataFolder.prepared(data), database)
    print(f"Restored {file}")
    if kept:
        print(f"What it replaced is in {kept}")
