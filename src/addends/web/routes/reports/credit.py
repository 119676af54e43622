"""Extra credit: the rules, each pupil's points, adjustments and the files for a gradebook."""

import asyncio
from typing import Final

from fastapi import APIRouter, HTTPException, Request, Response
from sqlalchemy import Connection

from addends.classroom.credit.exports import as_csv, as_xlsx, canvas_table, credit_table
from addends.classroom.credit.points import Earned, as_points, earned, parse_points
from addends.classroom.reports.period import Period
from addends.classroom.rosters import clean_name
from addends.engine.errors import AddendsError
from addends.store import credit, pupils
from addends.store.credit import Rules
from addends.store.pupils import Pupil
from addends.web.forms import FormDep, go_to
from addends.web.guards import ClassDep, as_id
from addends.web.routes.reports.shared import (
    CLASS,
    PeriodDep,
    base_of,
    class_page,
    download,
    names_of,
)
from addends.web.services import ServicesDep

router = APIRouter()

RATES: Final = {
    "per_game": "A finished game",
    "per_puzzle": "A puzzle or practice",
    "per_sum": "A right sum",
    "per_partner": "A new partner",
}
LONGEST_TEXT: Final = 100
_CSV: Final = "text/csv; charset=utf-8"
_XLSX: Final = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_FILES: Final = {
    "credit.csv": (credit_table, as_csv, _CSV),
    "credit.xlsx": (credit_table, as_xlsx, _XLSX),
    "canvas.csv": (canvas_table, as_csv, _CSV),
}


def _standing(
    connection: Connection, class_id: int, period: Period
) -> tuple[Rules, list[tuple[Pupil, Earned]]]:
    members = pupils.of_class(connection, class_id)
    rules = credit.rules_of(connection, class_id)
    points = earned(connection, rules, [pupil.id for pupil in members], period)
    return rules, [(pupil, points[pupil.id]) for pupil in members]


@router.get(f"{CLASS}/credit")
async def credit_page(
    request: Request, services: ServicesDep, school_class: ClassDep, period: PeriodDep
) -> Response:
    rules, rows = await services.db.read(_standing, school_class.id, period)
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
    rules, rows = await services.db.read(_standing, school_class.id, period)
    content = await asyncio.to_thread(encode, lay_out(rules.title, rows))
    return download(content, f"addends-{file}", media_type)


@router.post(f"{CLASS}/credit")
async def set_rules(
    services: ServicesDep, school_class: ClassDep, period: PeriodDep, form: FormDep
) -> Response:
    cap = form.text("cap").strip()
    rules = Rules(
        title=_short(form.text("title"), "The gradebook column") or Rules().title,
        cap=parse_points(cap, "The cap") if cap else None,
        **{name: parse_points(form.text(name), label) for name, label in RATES.items()},
    )
    await services.db.write(credit.set_rules, school_class.id, rules)
    return go_to(f"{base_of(school_class)}/credit{period.query}")


@router.post(f"{CLASS}/credit/adjustments")
async def adjust(
    services: ServicesDep, school_class: ClassDep, period: PeriodDep, form: FormDep
) -> Response:
    ids = [pupil.id for pupil in await services.db.read(pupils.of_class, school_class.id)]
    if "remove" in form:
        await services.db.write(credit.remove_adjustment, ids, as_id(form.text("remove")))
    else:
        pupil_id = as_id(form.text("pupil"))
        if pupil_id not in ids:
            raise AddendsError("Choose a pupil of this class.")
        points = parse_points(form.text("points"), "The adjustment", signed=True)
        if not points:
            raise AddendsError("Give the points to add, or with a minus sign to take away.")
        # Dated within the period on show, so that last term's credit can still be corrected.
        scope = period.scope(())
        at = min(max(services.now(), scope.start), scope.end - 1)
        note = _short(form.text("note"), "The note")
        await services.db.write(credit.adjust, pupil_id, at, points, note)
    return go_to(f"{base_of(school_class)}/credit{period.query}#adjustments")


def _short(text: str, label: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise AddendsError(f"{label} can have at most {LONGEST_TEXT} characters.")
    return clean_name(text)
