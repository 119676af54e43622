"""Teachers, classes, pupils and lessons."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from addends.store.schema import Id

revision = "0002"
down_revision = "0001"


def _belongs(name: str, owner: str, **options: Any) -> sa.Column[int]:
    return sa.Column(name, Id, sa.ForeignKey(f"{owner}.id", ondelete="CASCADE"), **options)


def upgrade() -> None:
    op.create_table(
        "teachers",
        sa.Column("id", Id, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("login", sa.Text, nullable=False, unique=True),
        sa.Column("password", sa.Text, nullable=False),
        sa.Column("guesses", sa.Integer, nullable=False),
        sa.Column("next_guess", sa.Float, nullable=False),
        sa.Column("created", sa.Float, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "classes",
        sa.Column("id", Id, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("door", sa.Text, nullable=False, unique=True),
        sa.Column("open_until", sa.Float, nullable=False),
        sa.Column("cards_address", sa.Text),
        sa.Column("created", sa.Float, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "class_teachers",
        _belongs("class_id", "classes", primary_key=True),
        _belongs("teacher_id", "teachers", primary_key=True, index=True),
    )
    op.create_table(
        "pupils",
        sa.Column("id", Id, primary_key=True),
        _belongs("class_id", "classes", nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("given", sa.Text, nullable=False),
        sa.Column("family", sa.Text, nullable=False),
        sa.Column("ids", sa.Text, nullable=False),
        sa.Column("avatar", sa.Integer, nullable=False),
        sa.Column("help", sa.Text, nullable=False),
        sa.Column("read_aloud", sa.Boolean, nullable=False),
        sa.Column("pictures", sa.Text, nullable=False),
        sa.Column("card", sa.Text, nullable=False, unique=True),
        sa.Column("guesses", sa.Integer, nullable=False),
        sa.Column("next_guess", sa.Float, nullable=False),
        sa.Column("created", sa.Float, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "kept_apart",
        _belongs("pupil_id", "pupils", primary_key=True),
        _belongs("other_id", "pupils", primary_key=True, index=True),
    )
    op.create_table(
        "pupil_sign_ins",
        _belongs("pupil_id", "pupils", primary_key=True),
        sa.Column("device", sa.Text, nullable=False, index=True),
        sa.Column("started", sa.Float, nullable=False),
        sa.Column("expires", sa.Float, nullable=False),
    )
    op.create_table(
        "saved_lessons",
        sa.Column("id", Id, primary_key=True),
        _belongs("class_id", "classes", nullable=False, index=True),
        sa.Column("plan", sa.Text, nullable=False),
        sa.Column("created", sa.Float, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "lessons",
        sa.Column("id", Id, primary_key=True),
        _belongs("class_id", "classes", nullable=False, index=True),
        sa.Column("running_for", Id, unique=True),
        sa.Column("plan", sa.Text, nullable=False),
        sa.Column("paused", sa.Boolean, nullable=False),
        sa.Column("finishing", sa.Boolean, nullable=False),
        sa.Column("busy_until", sa.Float, nullable=False),
        sa.Column("discussion", sa.Text, nullable=False),
        sa.Column("started", sa.Float, nullable=False),
        sa.Column("ended", sa.Float),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "places",
        _belongs("lesson_id", "lessons", primary_key=True),
        _belongs("pupil_id", "pupils", primary_key=True, index=True),
        sa.Column("table_number", sa.Integer, nullable=False),
        sa.Column("table_code", sa.Text),
        sa.Column("hand_raised", sa.Boolean, nullable=False),
        sa.Column("moved_from", sa.Integer),
        sa.Column("seen", sa.Float),
        sa.Column("working_since", sa.Float),
    )
    op.create_table(
        "staff_keys",
        sa.Column("id", Id, primary_key=True),
        sa.Column("digest", sa.Text, nullable=False, unique=True),
        sa.Column("kind", sa.Text, nullable=False),
        _belongs("teacher_id", "teachers", index=True),
        _belongs("class_id", "classes", index=True),
        _belongs("saved_lesson_id", "saved_lessons", index=True),
        sa.Column("starts", sa.Float, nullable=False),
        sa.Column("expires", sa.Float, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "staff_sign_ins",
        sa.Column("digest", sa.Text, primary_key=True),
        _belongs("teacher_id", "teachers", index=True),
        _belongs("pass_id", "staff_keys", index=True),
        sa.Column("paired", sa.Boolean, nullable=False),
        sa.Column("expires", sa.Float, nullable=False),
    )
    op.create_table(
        "classroom_switches",
        sa.Column("name", sa.Text, primary_key=True),
    )
