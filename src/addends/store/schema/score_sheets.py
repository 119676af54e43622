"""The score sheets of a lesson that is played with real cards."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, Table, Text, UniqueConstraint

from addends.store.schema import Id, metadata

score_sheets = Table(
    "score_sheets",
    metadata,
    Column("id", Id, primary_key=True),
    Column("lesson_id", Id, ForeignKey("lessons.id", ondelete="CASCADE"), nullable=False),
    Column("table_number", Integer, nullable=False),
    Column("game", Integer, nullable=False),  # Counted from 1 at each table.
    Column("revision", Integer, nullable=False),
    Column("stopped", Boolean, nullable=False),
    UniqueConstraint("lesson_id", "table_number", "game"),
)

score_columns = Table(
    "score_columns",
    metadata,
    Column("sheet_id", Id, ForeignKey("score_sheets.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    # An erased pupil's column stays as nobody's, since the others' result depends on it.
    Column("pupil_id", Id, ForeignKey("pupils.id", ondelete="SET NULL"), index=True),
    Column("rounds", Text, nullable=False),  # JSON: the numbers entered for each round
)
