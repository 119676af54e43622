"""Rounds of sums, guests who answer them, and what sets a child's range."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    for table, column in (
        ("classes", sa.Column("my_sums", sa.Boolean, nullable=False, server_default=sa.true())),
        ("classes", sa.Column("year", sa.Integer)),
        ("pupils", sa.Column("within", sa.Integer)),
    ):
        op.add_column(table, column)
    op.create_table(
        "guests",
        sa.Column("learner", sa.Text, primary_key=True),
        sa.Column("device", sa.Text, nullable=False, index=True),
        sa.Column("age", sa.Integer),
        sa.Column("within", sa.Integer),
        sa.Column("seen", sa.Float, nullable=False),
    )
    op.create_table(
        "sum_rounds",
        sa.Column("learner", sa.Text, primary_key=True),
        sa.Column("pupil_id", Id, sa.ForeignKey("pupils.id", ondelete="CASCADE"), index=True),
        sa.Column(
            "guest", sa.Text, sa.ForeignKey("guests.learner", ondelete="CASCADE"), index=True
        ),
        sa.Column("round", sa.Text, nullable=False),
        sa.Column("updated", sa.Float, nullable=False),
    )
