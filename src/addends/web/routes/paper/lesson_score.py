"""The score keeper at a lesson's table, where a finished game counts toward credit."""

from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import Field

from addends.classroom.credit.lesson_scores import PaperTable, enter, paper_tables
from addends.classroom.lessons.planning import rules_query
from addends.games import find_game
from addends.language import tr
from addends.store.school import lessons, pupils
from addends.store.school.lessons import Lesson
from addends.store.school.score_sheets import ScoreSheet
from addends.web.access.guards import as_id, check_csrf, class_run_by, pupils_of, staff_of
from addends.web.routes.paper.score import EnteredRounds, worked
from addends.web.services import ServicesDep
from addends.web.templating import render

router = APIRouter()


class TableSheet(EnteredRounds):
    table: int
    game: Annotated[int, Field(ge=1)]
    pupils: list[int | None]
    revision: Annotated[int, Field(ge=0, lt=2**30)]


@dataclass(frozen=True)
class Scorer:
    lesson: Lesson
    tables: dict[int, PaperTable]
    """Those that they may keep the score of, by number."""
    is_staff: bool

    def table(self, number: int) -> PaperTable:
        if number not in self.tables:
            raise HTTPException(404, tr("That is somebody else's table."))
        return self.tables[number]


async def _scorer(lesson_id: str, request: Request, services: ServicesDep) -> Scorer:
    """Staff may enter any table's sheet, even later. Pupils keep their own, during the lesson."""
    refusal = HTTPException(404, tr("This score sheet belongs to another lesson."))
    lesson = await services.db.read(lessons.by_id, as_id(lesson_id))
    if lesson is None:
        raise refusal
    tables = await services.db.read(paper_tables, lesson)
    member = await staff_of(request, services)
    is_staff = bool(member and await services.db.read(class_run_by, member, lesson.class_id))
    if not is_staff:
        here = {pupil.id for pupil in await pupils_of(request, services)}
        tables = {n: t for n, t in tables.items() if t.centre.real_cards and here & {*t.seated}}
    elif on_paper := {n: table for n, table in tables.items() if table.centre.real_cards}:
        tables = on_paper
    if not tables:
        raise refusal
    if lesson.ended is not None and not (is_staff and member and member.teacher):
        raise HTTPException(
            403, tr("This lesson has ended. Your teacher can still enter the scores.")
        )
    await check_csrf(request)
    return Scorer(lesson, tables, is_staff)


ScorerDep = Annotated[Scorer, Depends(_scorer)]


@router.get("/score/lesson/{lesson_id}")
async def lesson_keeper_page(
    request: Request,
    services: ServicesDep,
    scorer: ScorerDep,
    table: int | None = None,
    game: int | None = None,
) -> Response:
    db, tables = services.db, scorer.tables
    members = {pupil.id: pupil for pupil in await db.read(pupils.ever_in, scorer.lesson.class_id)}
    chosen = next(iter(tables.values())) if len(tables) == 1 else tables.get(table or 0)
    winners = {
        each.number: await db.read(each.winners)
        for each in ([chosen] if chosen else tables.values())
    }
    shared: dict[str, Any] = {
        "scorer": scorer,
        "members": members,
        "winners": winners,
    }
    if chosen is None:
        return render(request, "paper/tables.html", **shared)
    sheet = chosen.sheet(game)
    lesson = {
        "id": scorer.lesson.id,
        "nextGame": chosen.next_game,
        "table": sheet.table,
        "game": sheet.game,
        "pupils": [
            {"id": pupil.id, "name": pupil.short_name, "avatar": pupil.avatar}
            for pupil in members.values()
            if pupil.id in (*chosen.seated, *sheet.pupils)
        ],
    }
    return render(
        request,
        "paper/keeper.html",
        lesson=lesson,
        game=find_game(chosen.centre.activity),
        rules_query=rules_query(chosen.centre),
        **shared,
    )


@router.get("/api/score/lesson/{lesson_id}")
async def read_sheet(scorer: ScorerDep, table: int, game: int) -> dict[str, Any]:
    return _shown(scorer.table(table), scorer.table(table).sheet(game))


@router.post("/api/score/lesson/{lesson_id}")
async def change_sheet(
    services: ServicesDep, scorer: ScorerDep, sent: TableSheet
) -> dict[str, Any]:
    table, changed = scorer.table(sent.table), ScoreSheet(**sent.model_dump())
    sheet, overtaken = await services.db.write(enter, scorer.lesson, changed, services.now())
    return _shown(table, sheet) | {"overtaken": overtaken}


def _shown(table: PaperTable, sheet: ScoreSheet) -> dict[str, Any]:
    return worked(*table.worked_out(sheet)) | {"sheet": msgspec.to_builtins(sheet)}
