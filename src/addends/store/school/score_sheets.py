"""Score sheets, by lesson, table and game."""

import json
from itertools import groupby

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select

from addends.store.schema.score_sheets import score_columns, score_sheets


class ScoreSheet(Struct, frozen=True):
    table: int
    game: int
    pupils: list[int | None]
    """By seat. None is a pupil who has been erased."""
    rounds: list[list[list[int]]] = []
    stopped: bool = False
    revision: int = 0
    """How often it has been saved."""


def of_lesson(connection: Connection, lesson_id: int) -> list[ScoreSheet]:
    rows = connection.execute(
        select(score_sheets, score_columns)
        .join_from(score_sheets, score_columns)
        .where(score_sheets.c.lesson_id == lesson_id)
        .order_by(score_sheets.c.table_number, score_sheets.c.game, score_columns.c.seat)
    )
    sheets = []
    for _, of_sheet in groupby(rows, lambda row: row.id):
        first, *_ = columns = list(of_sheet)
        pupils = [column.pupil_id for column in columns]
        by_round = zip(*(json.loads(column.rounds) for column in columns), strict=True)
        rounds = [list(entered) for entered in by_round]
        sheets.append(
            ScoreSheet(
                first.table_number, first.game, pupils, rounds, first.stopped, first.revision
            )
        )
    return sheets


def save(connection: Connection, lesson_id: int, sheet: ScoreSheet) -> None:
    which = {"lesson_id": lesson_id, "table_number": sheet.table, "game": sheet.game}
    connection.execute(delete(score_sheets).filter_by(**which))
    row = insert(score_sheets).values(**which, revision=sheet.revision, stopped=sheet.stopped)
    sheet_id = connection.scalar(row.returning(score_sheets.c.id))
    columns = [
        {
            "sheet_id": sheet_id,
            "seat": seat,
            "pupil_id": pupil,
            "rounds": json.dumps([entered[seat] for entered in sheet.rounds]),
        }
        for seat, pupil in enumerate(sheet.pupils)
    ]
    connection.execute(insert(score_columns), columns)
