"""A lesson remembers seats and who was taken out. Saved lessons and passes have names."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    for table, column in (
        ("places", sa.Column("seat", sa.Integer)),
        ("places", sa.Column("taken_out", sa.Boolean, nullable=False, server_default=sa.false())),
        ("places", sa.Column("spare_pictures", sa.Text)),
        ("saved_lessons", sa.Column("name", sa.Text, nullable=False, server_default="")),
        ("staff_keys", sa.Column("label", sa.Text, nullable=False, server_default="")),
    ):
        op.add_column(table, column)
