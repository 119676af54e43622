"""A child in several classes, and pupils on their way from one class to another."""

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKey,
    ForeignKeyConstraint,
    Integer,
    Table,
    Text,
    false,
)

from addends.store.schema import Id, metadata

# Each class has its own pupil, and so its own learner, for a child. Only a child who has been in
# more than one class has rows here.
histories = Table(
    "histories",
    metadata,
    Column("learner", Text, primary_key=True),
    Column("child", Text, nullable=False, index=True),
    # NULL once the class has let the pupil go, and left their sums to the child's other classes.
    Column("pupil_id", Id, ForeignKey("pupils.id", ondelete="SET NULL"), index=True),
    # When they were shared into it, and whether it had listed them already. A move keeps both.
    Column("joined", Float, nullable=False),
    Column("was_listed", Boolean, nullable=False, server_default=false()),
)

transfers = Table(
    "transfers",
    metadata,
    Column("id", Id, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("class_id", Id, nullable=False),
    Column("sender_id", Id, nullable=False),
    Column("receiver_id", Id, ForeignKey("teachers.id", ondelete="CASCADE"), nullable=False),
    Column("created", Float, nullable=False),
    # Proposed for a new class.
    Column("name", Text, nullable=False),
    Column("year", Integer),
    # A teacher's consent ends when they stop teaching the class.
    ForeignKeyConstraint(
        ["class_id", "sender_id"],
        ["class_teachers.class_id", "class_teachers.teacher_id"],
        ondelete="CASCADE",
    ),
    sqlite_autoincrement=True,
)

transfer_pupils = Table(
    "transfer_pupils",
    metadata,
    Column("transfer_id", Id, ForeignKey("transfers.id", ondelete="CASCADE"), primary_key=True),
    Column("pupil_id", Id, ForeignKey("pupils.id", ondelete="CASCADE"), primary_key=True),
)
