"""Attempts, results, credit and retention."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "attempts",
        sa.Column("id", Id, primary_key=True),
        sa.Column("learner", sa.Text, nullable=False),
        sa.Column("lesson", sa.Text),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("match", sa.Text, nullable=False),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("evidence", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("correct", sa.Boolean, nullable=False),
        sa.Column("unaided", sa.Boolean, nullable=False),
        sa.Column("terms", sa.Integer, nullable=False),
        sa.Column("largest", sa.Integer, nullable=False),
        sa.Column("fact", sa.Integer),
        sa.Column("digits", sa.Integer),
        sa.Column("millis", sa.Integer),
        sa.Index(
            "attempts_by_learner",
            *("learner", "at", "kind", "correct", "unaided", "terms", "largest", "fact", "digits"),
            *("millis", "game"),
        ),
        sa.Index("attempts_by_lesson", "lesson"),
    )
    op.create_table(
        "results",
        sa.Column("match", sa.Text, primary_key=True),
        sa.Column("learner", sa.Text, primary_key=True),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("lesson", sa.Text),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Index("results_by_learner", "learner", "at"),
        sa.Index("results_by_lesson", "lesson"),
    )
