"""A goal for one child, and its weekly probes."""

from sqlalchemy import Column, Float, ForeignKey, Index, Integer, Table, Text, text

from addends.store.schema import Id, metadata

goals = Table(
    "goals",
    metadata,
    Column("id", Id, primary_key=True),
    Column("pupil_id", Id, ForeignKey("pupils.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("skill", Text, nullable=False),
    Column("within", Integer, nullable=False),
    Column("target", Integer, nullable=False),  # Sums right without help, in one probe.
    Column("due", Text, nullable=False),  # 2027-03-31
    Column("earlier", Text, nullable=False),  # JSON: the targets and dates that it had before.
    Column("started", Float, nullable=False),
    Column("ended", Float),
    # Partial in PostgreSQL too. Saying so here would load its dialect in every server.
    Index("one_open_goal", "pupil_id", unique=True, sqlite_where=text("ended IS NULL")),
    sqlite_autoincrement=True,
)

probes = Table(
    "probes",
    metadata,
    Column("id", Id, primary_key=True),
    Column("goal_id", Id, ForeignKey("goals.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("began", Float, nullable=False),
    Column("at", Float, nullable=False),  # The latest answer.
    Column("answered", Integer, nullable=False),
    Column("alone", Integer, nullable=False),  # Right, without help.
    Column("helped", Integer, nullable=False),  # With help, right or not.
    sqlite_autoincrement=True,
)
