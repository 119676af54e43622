"""What a class was given to do by a day, and how far each pupil has got."""

from sqlalchemy import Boolean, Column, Date, Float, ForeignKey, Integer, Table, Text

from addends.store.schema import Id, metadata

assignments = Table(
    "assignments",
    metadata,
    Column("id", Id, primary_key=True),
    Column(
        "class_id", Id, ForeignKey("classes.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    Column("activity", Text, nullable=False),  # A game's name, or "sums".
    Column("day", Date, nullable=False),
    Column("ends", Float, nullable=False),  # When that day ends at the school.
    Column("created", Float, nullable=False),
    sqlite_autoincrement=True,  # Evidence refers to the id.
)

homework = Table(
    "homework",
    metadata,
    Column("assignment_id", Id, ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "pupil_id", Id, ForeignKey("pupils.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    # The row stays, since its sheet may still come back.
    Column("withdrawn", Boolean, nullable=False),
    Column("to_go", Integer, nullable=False),  # Games, or rounds of sums, on screen.
    Column("finished", Float),
    Column("sheet", Text),  # JSON: what was printed.
    Column("marked", Boolean, nullable=False),  # The marks themselves are attempts.
    Column("played", Boolean, nullable=False),  # With real cards or dice.
    Column("returned", Float),  # Since when something on paper has counted.
)
