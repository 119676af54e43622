"""Reading aloud is on, off, or left to the pupil's range. Until now, off meant "not chosen"."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    # SQLite can drop NOT NULL only by rebuilding the table, which many others refer to.
    op.alter_column("pupils", "read_aloud", new_column_name="was_read_to")
    op.add_column("pupils", sa.Column("read_aloud", sa.Boolean))
    op.execute("UPDATE pupils SET read_aloud = was_read_to WHERE was_read_to")
    op.drop_column("pupils", "was_read_to")
