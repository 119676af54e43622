"""Pupils move between classes, classes are archived, and the oldest account administers."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _refers(name: str, table: str, ondelete: str = "CASCADE", **options: Any) -> sa.Column[int]:
    return sa.Column(name, Id, sa.ForeignKey(f"{table}.id", ondelete=ondelete), **options)


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def upgrade() -> None:
    op.add_column("pupils", _flag("departed"))
    op.add_column("classes", sa.Column("archived", sa.Float))
    op.add_column("teachers", _flag("administrator"))
    op.execute("UPDATE teachers SET administrator = true WHERE id = (SELECT min(id) FROM teachers)")
    op.create_table(
        "histories",
        sa.Column("learner", sa.Text, primary_key=True),
        sa.Column("child", sa.Text, nullable=False, index=True),
        _refers("pupil_id", "pupils", "SET NULL", index=True),
        sa.Column("joined", sa.Float, nullable=False),
        _flag("was_listed"),
    )
    op.create_table(
        "transfers",
        sa.Column("id", Id, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("class_id", Id, nullable=False),
        sa.Column("sender_id", Id, nullable=False),
        _refers("receiver_id", "teachers", nullable=False),
        sa.Column("created", sa.Float, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("year", sa.Integer),
        sa.ForeignKeyConstraint(
            ["class_id", "sender_id"],
            ["class_teachers.class_id", "class_teachers.teacher_id"],
            ondelete="CASCADE",
        ),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "transfer_pupils",
        _refers("transfer_id", "transfers", primary_key=True),
        _refers("pupil_id", "pupils", primary_key=True),
    )
    op.create_table(
        "notices",
        sa.Column("id", Id, primary_key=True),
        _refers("teacher_id", "teachers", nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("seen", sa.Boolean, nullable=False),
        sa.Column("actor", sa.Text, nullable=False),
        sa.Column("class_name", sa.Text, nullable=False),
        sa.Column("colleague", sa.Text, nullable=False),
        _refers("pupil_id", "pupils", index=True),
        sqlite_autoincrement=True,
    )
    op.create_table("last_backup", sa.Column("made", sa.Float, primary_key=True))
