"""Snapshots of each child's model. The server builds them from the attempts, once it is running."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "model_snapshots",
        sa.Column("learner", sa.Text),
        sa.Column("page", sa.Integer),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("last_id", sa.BigInteger, nullable=False),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("model", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("learner", "page", name="pk_model_snapshots"),
    )
    op.create_index("attempts_in_order", "attempts", ["learner", "id", "at"])
