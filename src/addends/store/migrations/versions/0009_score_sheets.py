"""A lesson's score sheets. A game that only left a result gets a blank sheet with its players."""

from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

_PLAYERS_OF_EACH_GAME = """
    SELECT results.match, pupils.id FROM results
    JOIN lessons ON CAST(lessons.id AS TEXT) = results.lesson
    LEFT JOIN pupils ON CAST(pupils.id AS TEXT) = results.learner
    WHERE results.source = 'cards' ORDER BY results.match, results.learner
"""


def upgrade() -> None:
    sheets = op.create_table(
        "score_sheets",
        sa.Column("id", Id, primary_key=True),
        sa.Column("lesson_id", Id, sa.ForeignKey("lessons.id", ondelete="CASCADE"), nullable=False),
        sa.Column("table_number", sa.Integer, nullable=False),
        sa.Column("game", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("stopped", sa.Boolean, nullable=False),
        sa.UniqueConstraint("lesson_id", "table_number", "game"),
    )
    columns = op.create_table(
        "score_columns",
        sa.Column(
            "sheet_id", Id, sa.ForeignKey("score_sheets.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("pupil_id", Id, sa.ForeignKey("pupils.id", ondelete="SET NULL"), index=True),
        sa.Column("rounds", sa.Text, nullable=False),
    )
    connection = op.get_bind()
    played = connection.execute(sa.text(_PLAYERS_OF_EACH_GAME)).all()
    for match, players in groupby(played, lambda row: row.match):
        lesson, table, game = map(int, match.split(".")[1:])
        sheet = sheets.insert().values(
            lesson_id=lesson, table_number=table, game=game, revision=1, stopped=False
        )
        sheet_id = connection.scalar(sheet.returning(sheets.c.id))
        for seat, player in enumerate(players):
            column = {"sheet_id": sheet_id, "seat": seat, "pupil_id": player.id, "rounds": "[]"}
            connection.execute(columns.insert().values(column))
