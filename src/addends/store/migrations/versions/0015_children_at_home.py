"""A guest may have a name, an animal and help of their own."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("guests", sa.Column("name", sa.Text))
    op.add_column("guests", sa.Column("avatar", sa.Integer))
    op.add_column("guests", sa.Column("support", sa.Text, nullable=False, server_default="{}"))
