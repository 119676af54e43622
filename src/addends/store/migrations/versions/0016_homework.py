"""Assignments, each pupil's share of them, and the credit that doing one earns."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column(
        "credit_rules", sa.Column("per_homework", sa.Integer, nullable=False, server_default="100")
    )
    op.create_table(
        "assignments",
        sa.Column("id", Id, primary_key=True),
        sa.Column("class_id", Id, _owner("classes"), nullable=False, index=True),
        sa.Column("activity", sa.Text, nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("ends", sa.Float, nullable=False),
        sa.Column("created", sa.Float, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "homework",
        sa.Column("assignment_id", Id, _owner("assignments"), primary_key=True),
        sa.Column("pupil_id", Id, _owner("pupils"), primary_key=True, index=True),
        sa.Column("withdrawn", sa.Boolean, nullable=False),
        sa.Column("to_go", sa.Integer, nullable=False),
        sa.Column("finished", sa.Float),
        sa.Column("sheet", sa.Text),
        sa.Column("marked", sa.Boolean, nullable=False),
        sa.Column("played", sa.Boolean, nullable=False),
        sa.Column("returned", sa.Float),
    )


def _owner(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
