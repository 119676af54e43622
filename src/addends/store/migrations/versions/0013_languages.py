"""A class, a pupil and a pupil's family may each have a language."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("classes", sa.Column("language", sa.Text))
    op.add_column("pupils", sa.Column("language", sa.Text))
    op.add_column("pupils", sa.Column("family_language", sa.Text))
