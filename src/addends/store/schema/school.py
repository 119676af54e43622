"""What teachers are told of each other's acts, and the upkeep that processes share."""

from sqlalchemy import Boolean, Column, Float, ForeignKey, Table, Text

from addends.store.schema import Id, metadata

notices = Table(
    "notices",
    metadata,
    Column("id", Id, primary_key=True),
    Column("teacher_id", Id, ForeignKey("teachers.id", ondelete="CASCADE"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("at", Float, nullable=False),
    Column("seen", Boolean, nullable=False),
    # Names, since a notice outlasts the account or class that it tells of.
    Column("actor", Text, nullable=False),
    Column("class_name", Text, nullable=False),
    Column("colleague", Text, nullable=False),
    # A child's name is never copied here, and the notice goes when they do.
    Column("pupil_id", Id, ForeignKey("pupils.id", ondelete="CASCADE"), index=True),
    sqlite_autoincrement=True,
)

# One row, on PostgreSQL alone: its processes may each have a data folder of their own.
last_backup = Table("last_backup", metadata, Column("made", Float, primary_key=True))
