"""Extra credit: the rules, each pupil's points, adjustments and the files for a gradebook."""

import asyncio
from typing import Annotated, Final

from fastapi import APIRouter, Form, HTTPException, Request, Response
from pydantic import BaseModel, Field

from addends.classroom.credit.exports import as_csv, as_xlsx, canvas_table, credit_table
from addends.classroom.credit.points import (
    as_points,
    class_credit,
    parse_points,
    with_credit,
)
from addends.engine.errors import FieldError
from addends.language import Phrase, tr
from addends.language.typed_names import clean_name
from addends.store.school import credit
from addends.store.school.credit import CreditRules
from addends.web.access.guards import ClassDep
from addends.web.forms import IdField, go_to
from addends.web.routes.reports.shared import CLASS, PeriodDep, class_page, names_of
from addends.web.routes.teacher.classes import class_path
from addends.web.services import ServicesDep
from addends.web.templating import download

router = APIRouter()

RATES: Final = {
    "per_game": Phrase("A finished game"),
    "per_puzzle": Phrase("A puzzle or practice"),
    "per_sum": Phrase("A right sum"),
    "per_partner": Phrase("A new partner"),
    "per_homework": Phrase("Homework done"),
}
LONGEST_TEXT: Final = 100
_CSV: Final = "text/csv; charset=utf-8"
_XLSX: Final = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_FILES: Final = {
    "credit.csv": (credit_table, as_csv, _CSV),
    "credit.xlsx": (credit_table, as_xlsx, _XLSX),
    "canvas.csv": (canvas_table, as_csv, _CSV),
}


@router.get(f"{CLASS}/credit")
async def credit_page(
    request: Request, services: ServicesDep, school_class: ClassDep, period: PeriodDep
) -> Response:
    rules, rows = await services.db.read(class_credit, school_class.id, period)
    return await class_page(
        request,
        services,
        "credit.html",
        period=period,
        rules=rules,
        rows=rows,
        names=names_of([pupil for pupil, _ in rows]),
        points=as_points,
        rates=RATES,
        longest=LONGEST_TEXT,
    )


@router.get(f"{CLASS}/credit/{{file}}")
async def credit_file(
    file: str, services: ServicesDep, school_class: ClassDep, period: PeriodDep
) -> Response:
    if file not in _FILES:
        raise HTTPException(404)
    lay_out, encode, media_type = _FILES[file]
    rules, rows = await services.db.read(class_credit, school_class.id, period)
    content = await asyncio.to_thread(encode, lay_out(rules.title, rows))
    return download(content, f"addends-{file}", media_type)


Typed = Annotated[str, Field(max_length=LONGEST_TEXT)]


class RulesForm(BaseModel):
    title: Typed = ""
    cap: Typed = ""
    per_game: Typed = ""
    per_puzzle: Typed = ""
    per_sum: Typed = ""
    per_partner: Typed = ""
    per_homework: Typed = ""


class AdjustmentForm(BaseModel):
    pupil: int
    points: Typed
    note: Typed = ""


@router.post(f"{CLASS}/credit")
async def set_rules(
    services: ServicesDep,
    school_class: ClassDep,
    period: PeriodDep,
    form: Annotated[RulesForm, Form()],
) -> Response:
    rules = CreditRules(
        title=clean_name(form.title) or CreditRules().title,
        cap=parse_points("cap", form.cap) if form.cap.strip() else None,
        **{name: parse_points(name, text) for name, text in form if name in RATES},
    )
    await services.db.write(credit.set_rules, school_class.id, rules)
    return go_to(class_path(school_class, f"credit{period.query}"))


@router.post(f"{CLASS}/credit/adjustments")
async def adjust(
    services: ServicesDep,
    school_class: ClassDep,
    period: PeriodDep,
    form: Annotated[AdjustmentForm, Form()],
) -> Response:
    members = await services.db.read(with_credit, school_class.id)
    if form.pupil not in [pupil.id for pupil in members]:
        raise FieldError("pupil", tr("Choose a pupil of this class."))
    points = parse_points("points", form.points, signed=True)
    if not points:
        raise FieldError("points", tr("Give the points to add, or with a minus sign to take away."))
    # Dated within the period on show, so that last term's credit can still be corrected.
    scope = period.scope(())
    at = min(max(services.now(), scope.start), scope.end - 1)
    await services.db.write(credit.adjust, form.pupil, at, points, clean_name(form.note))
    return go_to(class_path(school_class, f"credit{period.query}#adjustments"))


@router.post(f"{CLASS}/credit/adjustments/remove")
async def remove_adjustment(
    services: ServicesDep, school_class: ClassDep, period: PeriodDep, adjustment: IdField
) -> Response:
    members = await services.db.read(with_credit, school_class.id)
    await services.db.write(credit.remove_adjustment, [pupil.id for pupil in members], adjustment)
    return go_to(class_path(school_class, f"credit{period.query}#adjustments"))
