"""`addends backup`"""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from addends.cli.options import DatabaseOption, DataOption
from addends.store.backup import back_up
from addends.store.database import StoreError
from addends.store.folder import DataFolder
from addends.store.opening import connect, require_sound

app = typer.Typer()


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the backup.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Copy all games and classes to one file. This works while serving."""
    folder = DataFolder.prepared(data)
    if not database and not folder.database.exists():
        raise StoreError(f"there is no database in {folder.path} to back up")
    if str(file.resolve()).startswith(str(folder.database.resolve())):
        raise StoreError(f"{file} would overwrite the database itself; name another file")
    with closing(connect(folder, database)) as source:
        if source.is_sqlite:
            require_sound(folder)
        back_up(source, file)
    print(f"Backed up to {file}")
