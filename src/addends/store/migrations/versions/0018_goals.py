"""A goal for one child, and its weekly probes."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _owner(name: str, table: str) -> sa.Column[int]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, Id, owner, nullable=False, index=True)


def upgrade() -> None:
    op.create_table(
        "goals",
        sa.Column("id", Id, primary_key=True),
        _owner("pupil_id", "pupils"),
        sa.Column("skill", sa.Text, nullable=False),
        sa.Column("within", sa.Integer, nullable=False),
        sa.Column("target", sa.Integer, nullable=False),
        sa.Column("due", sa.Text, nullable=False),
        sa.Column("earlier", sa.Text, nullable=False),
        sa.Column("started", sa.Float, nullable=False),
        sa.Column("ended", sa.Float),
        sqlite_autoincrement=True,
    )
    is_open = sa.text("ended IS NULL")
    op.create_index(
        "one_open_goal",
        "goals",
        ["pupil_id"],
        unique=True,
        sqlite_where=is_open,
        postgresql_where=is_open,
    )
    op.create_table(
        "probes",
        sa.Column("id", Id, primary_key=True),
        _owner("goal_id", "goals"),
        sa.Column("began", sa.Float, nullable=False),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("answered", sa.Integer, nullable=False),
        sa.Column("alone", sa.Integer, nullable=False),
        sa.Column("helped", sa.Integer, nullable=False),
        sqlite_autoincrement=True,
    )
