"""Game tables and their moves."""

import sqlalchemy as sa
from alembic import op

from addends.store.schema import Id

revision = "0001"
down_revision = None


def _table_id() -> sa.Column[int]:
    return sa.Column(
        "table_id", Id, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", Id, primary_key=True),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("lesson", sa.Text, index=True),
        sa.Column("phase", sa.Text, nullable=False),
        sa.Column("match", sa.Integer, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("changed", sa.Float, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seats",
        _table_id(),
        sa.Column("match", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("device", sa.Text, index=True),
        sa.Column("learner", sa.Text, index=True),
        sa.Column("details", sa.Text, nullable=False),
        sa.Column("against", sa.Text),
        sa.Column("won", sa.Boolean),
    )
    op.create_table(
        "matches",
        _table_id(),
        sa.Column("match", sa.Integer, primary_key=True),
        sa.Column("first_step", sa.Integer, nullable=False),
        sa.Column("opening", sa.Text, nullable=False),
        sa.Column("started", sa.Float, nullable=False),
    )
    op.create_table(
        "steps",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer),
        sa.Column("move", sa.Text),
        sa.Column("draws", sa.Text),
        sa.Column("notes", sa.Text),
        sa.Column("command", sa.Text),
        sa.Column("clock", sa.Float, nullable=False),
        sa.Column("at", sa.Float, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "leases",
        sa.Column("process", sa.Text, primary_key=True),
        sa.Column("expires", sa.Float, nullable=False),
    )
    op.create_table(
        "attendance",
        _table_id(),
        sa.Column(
            "process",
            sa.Text,
            sa.ForeignKey("leases.process", ondelete="CASCADE"),
            primary_key=True,
            index=True,
        ),
        sa.Column("visitors", sa.Text, nullable=False),
        sa.Column("since", sa.Float, nullable=False),
    )
