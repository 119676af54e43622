"""A class's report, a pupil's, evidence by standard, and a pupil's own page."""

from collections.abc import Sequence

from fastapi import APIRouter, Request, Response

from addends.classroom.reports.period import Period
from addends.classroom.reports.report import pupil_progress, pupil_report, report
from addends.store import pupils
from addends.store.pupils import Pupil
from addends.web.guards import ClassDep, ClassPupilDep, OwnPupilDep
from addends.web.routes.reports.shared import CLASS, PeriodDep, class_page, names_of
from addends.web.services import Services, ServicesDep
from addends.web.templating import render

router = APIRouter()


@router.get(f"{CLASS}/report")
async def class_report(
    request: Request, services: ServicesDep, school_class: ClassDep, period: PeriodDep
) -> Response:
    members = await services.db.read(pupils.of_class, school_class.id)
    return await _report_page(request, services, "class.html", members, period)


@router.get(f"{CLASS}/standards")
async def class_standards(
    request: Request, services: ServicesDep, school_class: ClassDep, period: PeriodDep
) -> Response:
    members = await services.db.read(pupils.of_class, school_class.id)
    return await _report_page(request, services, "standards.html", members, period)


@router.get(f"{CLASS}/standards/{{pupil_id}}")
async def pupil_standards(
    request: Request, services: ServicesDep, pupil: ClassPupilDep, period: PeriodDep
) -> Response:
    return await _report_page(request, services, "standards.html", [pupil], period)


@router.get(f"{CLASS}/report/{{pupil_id}}")
async def one_pupils_report(
    request: Request, services: ServicesDep, pupil: ClassPupilDep, period: PeriodDep
) -> Response:
    found = await services.db.read(pupil_report, pupil, period)
    return await class_page(request, services, "pupil.html", period=period, report=found)


@router.get("/class/progress/{pupil_id}")
async def own_progress(request: Request, services: ServicesDep, pupil: OwnPupilDep) -> Response:
    progress = await services.db.read(pupil_progress, pupil.learner, Period())
    given = pupil.given if pupil.mark == 1 else pupil.short_name
    page = render(request, "reports/own.html", given=given, progress=progress)
    page.headers["Cache-Control"] = "no-store"  # The tablet's next child could press Back.
    return page


async def _report_page(
    request: Request, services: Services, template: str, members: Sequence[Pupil], period: Period
) -> Response:
    names = names_of(members)
    found = await services.db.read(report, list(names), period)
    return await class_page(request, services, template, names=names, period=period, report=found)
