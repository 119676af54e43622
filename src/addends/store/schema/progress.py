"""What pupils did, and the credit that it earns.

`learner` and `lesson` are a table's opaque ids, with no foreign key: a move must not fail because
its player was erased a moment ago. `store.erasure.sweep` removes what such a move leaves.
"""

from sqlalchemy import Boolean, Column, Float, Index, Integer, Table, Text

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
    # The rest is worked out from the evidence, for reports to count by.
    Column("kind", Text, nullable=False),
    Column("correct", Boolean, nullable=False),
    Column("unaided", Boolean, nullable=False),
    Column("terms", Integer, nullable=False),  # Addends, wilds included.
    Column("largest", Integer, nullable=False),
    Column("fact", Integer),  # 307 is 3 + 7.
    Column("digits", Integer),  # 1247, if the addends are different digits with no wild.
    Column("millis", Integer),
    # Holds every column that a report reads, so one class's year is one run of pages on disk
    # however many other classes played in between.
    Index(
        "attempts_by_learner",
        *("learner", "at", "kind", "correct", "unaided", "terms", "largest", "fact", "digits"),
        *("millis", "game"),
    ),
    Index("attempts_by_lesson", "lesson"),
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
