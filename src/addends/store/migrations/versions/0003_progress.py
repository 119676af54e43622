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
    op.create_table(
        "credit_rules",
        sa.Column("class_id", Id, _owner("classes"), primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("per_game", sa.Integer, nullable=False),
        sa.Column("per_puzzle", sa.Integer, nullable=False),
        sa.Column("per_sum", sa.Integer, nullable=False),
        sa.Column("per_partner", sa.Integer, nullable=False),
        sa.Column("cap", sa.Integer),
    )
    op.create_table(
        "adjustments",
        sa.Column("id", Id, primary_key=True),
        sa.Column("pupil_id", Id, _owner("pupils"), nullable=False, index=True),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "retention",
        sa.Column("class_id", Id, _owner("classes"), primary_key=True),
        sa.Column("months", sa.Integer, nullable=False),
        sa.Column("renewed", sa.Float, nullable=False),
    )
    op.create_table(
        "expiry_warnings",
        sa.Column("pupil_id", Id, _owner("pupils"), primary_key=True),
        sa.Column("since", sa.Float, nullable=False),
    )


def _owner(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
