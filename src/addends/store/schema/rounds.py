"""Each learner's round of sums, and the learners who have no account."""

from sqlalchemy import Column, Float, ForeignKey, Integer, Table, Text

from addends.store.schema import Id, metadata

guests = Table(
    "guests",
    metadata,
    Column("learner", Text, primary_key=True),
    Column("device", Text, nullable=False, index=True),
    Column("age", Integer),
    Column("within", Integer),  # The range that an adult chose.
    Column("seen", Float, nullable=False),
    Column("name", Text),  # With the avatar, NULL for a passing guest.
    Column("avatar", Integer),
    Column("support", Text, nullable=False, server_default="{}"),  # JSON
)

# A row belongs to a pupil or to a guest, and goes when they do.
sum_rounds = Table(
    "sum_rounds",
    metadata,
    Column("learner", Text, primary_key=True),
    Column("pupil_id", Id, ForeignKey("pupils.id", ondelete="CASCADE"), index=True),
    Column("guest", Text, ForeignKey("guests.learner", ondelete="CASCADE"), index=True),
    Column("round", Text, nullable=False),  # JSON
    Column("updated", Float, nullable=False),
)
