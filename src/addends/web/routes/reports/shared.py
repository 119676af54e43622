"""The date filter, and how these pages are rendered."""

import asyncio
from collections.abc import Sequence
from datetime import date
from typing import Annotated, Final

from fastapi import Depends, Request, Response

from addends.classroom.reports.findings import headcount
from addends.classroom.reports.period import Period, usual_periods
from addends.classroom.reports.report import COMBINATIONS
from addends.classroom.reports.subjects import FactForm
from addends.learning.child.belief import Verdict
from addends.learning.standards import STANDARDS, standards_with
from addends.store.school.classes import SchoolClass
from addends.store.school.pupils import Pupil
from addends.web.services import Services
from addends.web.templating import TEMPLATES, render

CLASS: Final = "/teacher/classes/{class_id}"

# Globals, since imported macros cannot see a page's variables.
TEMPLATES.globals.update(
    Verdict=Verdict,
    FactForm=FactForm,
    STANDARDS=STANDARDS,
    headcount=headcount,
    COMBINATIONS=COMBINATIONS,
    standards_with=standards_with,
)


async def _period(request: Request) -> Period:
    return Period.parse(request.query_params.get("from", ""), request.query_params.get("to", ""))


PeriodDep = Annotated[Period, Depends(_period)]


async def class_page(
    request: Request, services: Services, template: str, /, **context: object
) -> Response:
    """Rendered in a thread, as a class's report has thousands of cells."""
    school_class: SchoolClass = request.state.school_class
    presets = usual_periods(date.fromtimestamp(services.now()))
    base = CLASS.format(class_id=school_class.id)
    context |= {"school_class": school_class, "base": base, "presets": presets}
    return await asyncio.to_thread(
        lambda: render(request, f"reports/{template}", status_code=200, **context)
    )


def names_of(members: Sequence[Pupil]) -> dict[str, str]:
    return {pupil.learner: pupil.name for pupil in members}
