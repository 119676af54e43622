"""What pupils did, and the credit that it earns.

`learner` and `lesson` are a table's opaque ids, with no foreign key: a move must not fail because
its player was erased a moment ago. `store.erasure.sweep` removes what such a move leaves.
"""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Float, ForeignKey, Index, Integer, Table, Text

from addends.store.schema import Id, metadata

attempts = Table(
    "attempts",
    metadata,
    Column("id", Id, primary_key=True),
    Column("learner", Text, nullable=False),
    Column("lesson", Text),
    Column("game", Text, nullable=False),
    Column("match", Text, nullable=False),
    Column("at", Float, nullable=False),
    Column("evidence", Text, nullable=False),  # The whole Attempt, as JSON.
    # The rest is worked out from that by `learning.evidence`, for reports to count by.
    Column("correct", Boolean, nullable=False),
    Column("unaided", Boolean, nullable=False),
    Column("judged", Boolean, nullable=False),
    Column("combination", Text),
    Column("kind", Text, nullable=False),
    Column("operation", Text, nullable=False),
    Column("terms", Integer, nullable=False),
    Column("wild", Boolean, nullable=False),
    Column("within", Integer),
    Column("smaller", Integer),
    Column("larger", Integer),
    # Holds every column that a report reads, so one class's year is one run of pages on disk
    # however many other classes played in between.
    Index(
        "attempts_by_learner",
        *("learner", "at", "kind", "terms", "correct", "unaided", "operation", "wild", "judged"),
        *("within", "smaller", "larger", "combination", "game"),
    ),
    Index("attempts_by_lesson", "lesson"),
    Index("attempts_in_order", "learner", "id", "at"),
)

model_snapshots = Table(
    "model_snapshots",
    metadata,
    Column("learner", Text, primary_key=True),
    Column("page", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("attempts", Integer, nullable=False),  # How many it has taken in.
    Column("last_id", BigInteger, nullable=False),  # With `at`, the last of them.
    Column("at", Float, nullable=False),
    Column("model", Text, nullable=False),  # A ChildModel, as JSON.
)

results = Table(
    "results",
    metadata,
    Column("match", Text, primary_key=True),
    Column("learner", Text, primary_key=True),
    Column("source", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("lesson", Text),
    Column("at", Float, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("score", Integer),
    Column("won", Boolean, nullable=False),
    Index("results_by_learner", "learner", "at"),
    Index("results_by_lesson", "lesson"),
)


def _owner(name: str, table: str, **options: Any) -> Column[int]:
    return Column(name, Id, ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


# Points are in hundredths.
credit_rules = Table(
    "credit_rules",
    metadata,
    _owner("class_id", "classes", primary_key=True),
    Column("title", Text, nullable=False),
    Column("per_game", Integer, nullable=False),
    Column("per_puzzle", Integer, nullable=False),
    Column("per_sum", Integer, nullable=False),
    Column("per_partner", Integer, nullable=False),
    Column("cap", Integer),
    Column("per_homework", Integer, nullable=False, server_default="100"),
)

adjustments = Table(
    "adjustments",
    metadata,
    Column("id", Id, primary_key=True),
    _owner("pupil_id", "pupils", nullable=False, index=True),
    Column("at", Float, nullable=False),
    Column("points", Integer, nullable=False),
    Column("note", Text, nullable=False),
    sqlite_autoincrement=True,
)

retention = Table(
    "retention",
    metadata,
    _owner("class_id", "classes", primary_key=True),
    Column("months", Integer, nullable=False),
    Column("renewed", Float, nullable=False),  # When a teacher last chose to keep everything.
)

expiry_warnings = Table(
    "expiry_warnings",
    metadata,
    _owner("pupil_id", "pupils", primary_key=True),
    Column("since", Float, nullable=False),
)
