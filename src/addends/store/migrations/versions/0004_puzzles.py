"""Kakuro puzzles, work on them, and what practice remembers."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "kakuro_puzzles",
        sa.Column("size", sa.Integer, primary_key=True),
        sa.Column("level", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("answer", sa.Text, nullable=False),
    )
    op.create_table(
        "kakuro_work",
        sa.Column("pupil_id", Id, sa.ForeignKey("pupils.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("size", sa.Integer, primary_key=True),
        sa.Column("level", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        sa.Column("work", sa.Text, nullable=False),
        sa.Column("ledger", sa.Text, nullable=False),
        sa.Column("updated", sa.Float, nullable=False),
    )
    op.create_table(
        "practice_memory",
        sa.Column("pupil_id", Id, sa.ForeignKey("pupils.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("memory", sa.Text, nullable=False),
        sa.Column("updated", sa.Float, nullable=False),
    )
