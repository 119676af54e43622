"""A lesson has groups, which rotate. An earlier plan becomes one group."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("lessons", sa.Column("turn", sa.Integer, nullable=False, server_default="0"))
    op.add_column(
        "lessons", sa.Column("rotating", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "group_members",
        sa.Column("id", Id, primary_key=True),
        sa.Column("lesson_id", Id, _key_of("lessons"), index=True),
        sa.Column("saved_lesson_id", Id, _key_of("saved_lessons"), index=True),
        sa.Column("pupil_id", Id, _key_of("pupils"), nullable=False, index=True),
        sa.Column("group_number", sa.Integer, nullable=False),
    )
    connection = op.get_bind()
    for name in ("lessons", "saved_lessons"):
        table = sa.table(name, sa.column("id"), sa.column("plan"))
        for row in connection.execute(sa.select(table)).all():
            plan = _as_one_group(row.plan)
            connection.execute(sa.update(table).where(table.c.id == row.id).values(plan=plan))


def _key_of(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")


def _as_one_group(plan: str) -> str:
    centre = json.loads(plan)
    goal = centre.pop("goal", 200)
    centre["forgiving"] = centre.pop("kind", True)
    return json.dumps({"groups": [{"starts_at": centre}], "goal": goal})
