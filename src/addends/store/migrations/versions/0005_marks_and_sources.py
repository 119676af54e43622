"""Pupils keep the mark that tells namesakes apart, can be archived, and have IDs by source."""

import json
import re
import unicodedata
from collections import Counter

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("pupils", sa.Column("mark", sa.Integer, nullable=False, server_default="1"))
    op.add_column("pupils", sa.Column("archived", sa.Float))
    op.add_column(
        "classes", sa.Column("retired_mark", sa.Integer, nullable=False, server_default="1")
    )
    connection = op.get_bind()
    seen: Counter[tuple[int, str]] = Counter()
    pupils = sa.text("SELECT id, class_id, given, family, ids FROM pupils ORDER BY id")
    for pupil in connection.execute(pupils).all():
        namesakes = (pupil.class_id, _shown(pupil.given, pupil.family).casefold())
        seen[namesakes] += 1
        ids = json.loads(pupil.ids)
        # Release 1.0.0 exported such a number as Canvas's, and any other as the school's.
        if "id" in ids and ids.keys() & {"sis_id", "login", "section"}:
            ids["canvas"] = ids.pop("id")
        connection.execute(
            sa.text("UPDATE pupils SET mark = :mark, ids = :ids WHERE id = :id"),
            {"mark": seen[namesakes], "ids": json.dumps(ids), "id": pupil.id},
        )


def _shown(given: str, family: str) -> str:
    """The name that release 1.0.0 numbered, in order of id, when two pupils had it."""
    if len(given) > 17:
        given = re.split(r"(?<=.)[ -]", given)[0][:17]
    for place, letter in enumerate(family):
        if letter.isalpha():
            accent = family[place + 1 : place + 2]
            is_accent = accent and unicodedata.category(accent).startswith("M")
            return f"{given} {letter.title()}{accent if is_accent else ''}."
    return given
