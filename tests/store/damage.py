import sqlite3
from contextlib import closing


def zero_an_index(file):
    """As a failing disk might. Most queries go on working."""
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        where = "name = 'ix_seats_learner'"
        (page,) = connection.execute(f"SELECT rootpage FROM sqlite_master WHERE {where}").fetchone()
    with file.open("r+b") as stream:
        stream.seek((page - 1) * 4096)
        stream.write(bytes(4096))
