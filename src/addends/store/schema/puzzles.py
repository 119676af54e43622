"""Kakuro puzzles made in advance, and each child's place in puzzles and practice."""

from sqlalchemy import Column, Float, ForeignKey, Integer, Table, Text, UniqueConstraint

from addends.store.schema import Id, metadata

kakuro_puzzles = Table(
    "kakuro_puzzles",
    metadata,
    Column("size", Integer, primary_key=True),
    Column("level", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("answer", Text, nullable=False),
)

# A row of this, and of the next, belongs to a pupil or to a child at home, and goes when they do.
kakuro_work = Table(
    "kakuro_work",
    metadata,
    Column("pupil_id", Id, ForeignKey("pupils.id", ondelete="CASCADE")),
    Column("guest", Text, ForeignKey("guests.learner", ondelete="CASCADE")),
    Column("size", Integer, nullable=False),
    Column("level", Text, nullable=False),
    Column("number", Integer, nullable=False),
    # Kept here too, so that the work outlives a change to the starter puzzles.
    Column("answer", Text, nullable=False),
    Column("work", Text, nullable=False),  # JSON, as is the ledger.
    Column("ledger", Text, nullable=False),
    Column("updated", Float, nullable=False),
    UniqueConstraint("pupil_id", "size", "level"),
    UniqueConstraint("guest", "size", "level"),
)

practice_memory = Table(
    "practice_memory",
    metadata,
    Column("pupil_id", Id, ForeignKey("pupils.id", ondelete="CASCADE"), unique=True),
    Column("guest", Text, ForeignKey("guests.learner", ondelete="CASCADE"), unique=True),
    Column("memory", Text, nullable=False),  # JSON, as is the round.
    Column("updated", Float, nullable=False),
    Column("round", Text),
)
