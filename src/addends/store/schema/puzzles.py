"""Kakuro puzzles made in advance, and each pupil's place in puzzles and practice."""

from sqlalchemy import Column, Float, ForeignKey, Integer, Table, Text

from addends.store.schema import Id, metadata

kakuro_puzzles = Table(
    "kakuro_puzzles",
    metadata,
    Column("size", Integer, primary_key=True),
    Column("level", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("answer", Text, nullable=False),
)

kakuro_work = Table(
    "kakuro_work",
    metadata,
    Column("pupil_id", Id, ForeignKey("pupils.id", ondelete="CASCADE"), primary_key=True),
    Column("size", Integer, primary_key=True),
    Column("level", Text, primary_key=True),
    Column("number", Integer, nullable=False),
    # Kept here too, so that the work outlives a change to the starter puzzles.
    Column("answer", Text, nullable=False),
    Column("work", Text, nullable=False),  # JSON, as is the ledger.
    Column("ledger", Text, nullable=False),
    Column("updated", Float, nullable=False),
)

practice_memory = Table(
    "practice_memory",
    metadata,
    Column("pupil_id", Id, ForeignKey("pupils.id", ondelete="CASCADE"), primary_key=True),
    Column("memory", Text, nullable=False),  # JSON, as is the round.
    Column("updated", Float, nullable=False),
    Column("round", Text),
)
