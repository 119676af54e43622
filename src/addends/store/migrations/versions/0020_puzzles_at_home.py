"""A puzzle or a round of practice may belong to a child at home, as well as to a pupil."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    for table, key in (("kakuro_work", ["size", "level"]), ("practice_memory", [])):
        with op.batch_alter_table(table) as batch:
            batch.drop_constraint(f"pk_{table}", type_="primary")
            batch.alter_column("pupil_id", nullable=True)
            batch.add_column(sa.Column("guest", sa.Text))
            batch.create_foreign_key(
                f"fk_{table}_guest", "guests", ["guest"], ["learner"], ondelete="CASCADE"
            )
            for owner in ("pupil_id", "guest"):
                batch.create_unique_constraint("_".join(["uq", table, owner, *key]), [owner, *key])
