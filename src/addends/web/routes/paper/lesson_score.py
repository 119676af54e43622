"""The score keeper at a lesson's table, where a finished game counts toward credit."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from msgspec import Meta

from addends.classroom.credit.lesson_scores import MOST_GAMES, LessonTable, rules_in
from addends.classroom.lessons.planning import by_table, game_of
from addends.engine.errors import AddendsError
from addends.paper.score_keeping import standing
from addends.store import lessons, pupils
from addends.store.lessons import Lesson
from addends.web.bodies import posted
from addends.web.guards import as_id, check_csrf, class_run_by, pupils_of, staff_of
from addends.web.routes.paper.score import Entered, worked
from addends.web.services import ServicesDep
from addends.web.templating import render

router = APIRouter()


class TableSheet(Entered, kw_only=True):
    table: int
    pupils: list[int]
    game: Annotated[int, Meta(ge=1, le=MOST_GAMES)] | None = None
    """Its number at this table. None asks for the next."""
    credited: bool = False
    """It was over before this change, which may have opened it again."""


@dataclass(frozen=True)
class Scorer:
    lesson: Lesson
    tables: dict[int, LessonTable]
    """Those that they may keep the score of, by number."""
    is_staff: bool


async def _scorer(lesson_id: str, request: Request, services: ServicesDep) -> Scorer:
    """Staff may enter any table's sheet, even later. Pupils keep their own, during the lesson."""
    refusal = HTTPException(404, "This score sheet belongs to another lesson.")
    lesson = await services.db.read(lessons.by_id, as_id(lesson_id))
    if lesson is None:
        raise refusal
    places = await services.db.read(lessons.places_in, lesson.id)
    seating = by_table({pupil: place.table_number for pupil, place in places.items()})
    member = await staff_of(request, services)
    is_staff = bool(member and await services.db.read(class_run_by, member, lesson.class_id))
    if not is_staff:
        here = {pupil.id for pupil in await pupils_of(request, services)}
        seating = {number: seated for number, seated in seating.items() if here & {*seated}}
        if not (seating and lesson.plan.real_cards):
            raise refusal
    if lesson.ended is not None and not (is_staff and member and member.teacher):
        raise HTTPException(403, "This lesson has ended. Your teacher can still enter the scores.")
    await check_csrf(request)
    tables = {number: LessonTable(lesson, number, seated) for number, seated in seating.items()}
    return Scorer(lesson, tables, is_staff)


ScorerDep = Annotated[Scorer, Depends(_scorer)]


@router.get("/score/lesson/{lesson_id}")
async def lesson_keeper_page(
    request: Request, services: ServicesDep, scorer: ScorerDep, table: int | None = None
) -> Response:
    lesson = scorer.lesson
    game = game_of(lesson.plan)
    if not game:
        raise HTTPException(404, "This lesson has no game to keep the score of.")
    members = await services.db.read(pupils.of_class, lesson.class_id)
    names = {pupil.id: pupil.short_name for pupil in members}
    tables = {
        number: [
            {"id": member.id, "name": names[member.id], "avatar": member.avatar}
            for member in members
            if member.id in each.pupil_ids
        ]
        for number, each in scorer.tables.items()
    }
    if len(tables) == 1:
        [table] = tables
    back = f"/teacher/classes/{lesson.class_id}/lesson" if scorer.is_staff else "/class"
    if table not in tables:
        return render(request, "paper/tables.html", game=game, tables=tables, back=back)
    here = {"id": lesson.id, "table": table, "pupils": tables[table], "csrf": request.state.csrf}
    return render(
        request, "paper/keeper.html", game=game, lesson=here, back=back, is_staff=scorer.is_staff
    )


@router.post("/api/score/lesson/{lesson_id}")
async def work_out_and_credit(
    request: Request, services: ServicesDep, scorer: ScorerDep
) -> dict[str, Any]:
    sheet = await posted(request, TableSheet, "a score sheet")
    table = scorer.tables.get(sheet.table)
    if table is None:
        raise HTTPException(404, "That is somebody else's table.")
    players = len(sheet.pupils)
    if len(set(sheet.pupils)) != players:
        raise AddendsError("A pupil can be on a score sheet only once.")
    game, options = rules_in(scorer.lesson, players)
    keeping = game.score_keeping(options, players)
    result = standing(keeping, players, sheet.rounds, stopped=sheet.stopped)
    number = sheet.game or await services.db.read(table.next_game)
    if result.winners:
        await services.db.write(table.credit, number, sheet.pupils, result, services.now())
    elif sheet.credited:
        await services.db.write(table.withdraw, number)
    return worked(keeping, result) | {"game": number}
