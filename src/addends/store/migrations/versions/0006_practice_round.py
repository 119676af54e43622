"""A pupil's round of practice, so that it and its hints outlast a reload."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("practice_memory", sa.Column("round", sa.Text))
