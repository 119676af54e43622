"""Game tables, the matches played at them, and the processes that serve them."""

from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, Table, Text

from addends.store.schema import Id, metadata


def _table_id() -> Column[int]:
    return Column("table_id", Id, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", Id, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("game", Text, nullable=False),
    Column("lesson", Text, index=True),
    Column("phase", Text, nullable=False),
    Column("match", Integer, nullable=False),
    Column("setup", Text, nullable=False),  # JSON, without the seats
    Column("changed", Float, nullable=False),
    # Results outlive their table and carry its id, so an id is never used twice.
    sqlite_autoincrement=True,
)

# The only place where a saved game holds a seated player's name.
seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("match", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("device", Text, index=True),
    Column("learner", Text, index=True),
    Column("details", Text, nullable=False),  # JSON
    Column("against", Text),  # once the match is over: the level of its best bot
    Column("won", Boolean),
)

matches = Table(
    "matches",
    metadata,
    _table_id(),
    Column("match", Integer, primary_key=True),
    Column("first_step", Integer, nullable=False),
    Column("opening", Text, nullable=False),  # JSON: every option, and the deal
    Column("started", Float, nullable=False),
)

# Each change to a table takes the next number, so this key decides races between processes.
steps = Table(
    "steps",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer),  # NULL for a change to the set-up
    Column("move", Text),  # NULL for a step that only has notes
    Column("draws", Text),  # JSON: the chance outcomes that the move used
    Column("notes", Text),  # JSON: what tutors remember, and whom bots wait for
    Column("command", Text),  # the id that the browser gave it; NULL for the table's own moves
    Column("clock", Float, nullable=False),  # seconds of play
    Column("at", Float, nullable=False),
    sqlite_with_rowid=False,
)

leases = Table(
    "leases",
    metadata,
    Column("process", Text, primary_key=True),
    Column("expires", Float, nullable=False),
)

# Who is connected to which table through which process. The oldest row runs bots and clocks.
attendance = Table(
    "attendance",
    metadata,
    _table_id(),
    Column(
        "process",
        Text,
        ForeignKey("leases.process", ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
    Column("visitors", Text, nullable=False),  # JSON
    Column("since", Float, nullable=False),
)
