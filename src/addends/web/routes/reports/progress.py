"""A class's report, a pupil's, and the answers behind them."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response

from addends.classroom.goals.tracking import tracks_of
from addends.classroom.reports.answers import answers
from addends.classroom.reports.findings import findings_of, findings_on
from addends.classroom.reports.period import Period
from addends.classroom.reports.report import pupil_report, pupil_reports, report
from addends.classroom.reports.subjects import SUBJECTS, Subject
from addends.engine.errors import excerpt
from addends.language import tr
from addends.learning.skills import Skill
from addends.store.school import pupils
from addends.store.school.pupils import Pupil
from addends.web.access.guards import ClassDep, ClassPupilDep
from addends.web.routes.reports.shared import CLASS, PeriodDep, class_page, names_of
from addends.web.services import Services, ServicesDep

router = APIRouter()


async def _subject(about: str = "") -> Subject | None:
    if about and about not in SUBJECTS:
        raise HTTPException(404, tr("Reports have no skill or fact {name}.", name=excerpt(about)))
    return SUBJECTS.get(about)


SubjectDep = Annotated[Subject | None, Depends(_subject)]


@router.get(f"{CLASS}/report")
async def class_report(
    request: Request, services: ServicesDep, school_class: ClassDep, period: PeriodDep
) -> Response:
    members = await services.db.read(pupils.of_class, school_class.id)
    names, today = names_of(members), date.fromtimestamp(services.now())
    found = await services.db.read(report, list(names), period)
    tracks = await services.db.read(tracks_of, [pupil.id for pupil in members], today)
    shown = {"report": found, "tracks": [each for each in tracks if not each.goal.ended]}
    return await class_page(request, services, "class.html", names=names, period=period, **shown)


@router.get(f"{CLASS}/verdicts")
async def class_by_verdict(
    request: Request,
    services: ServicesDep,
    school_class: ClassDep,
    period: PeriodDep,
    subject: SubjectDep,
) -> Response:
    names = names_of(await services.db.read(pupils.of_class, school_class.id))
    findings = await services.db.read(findings_of, list(names), period)
    shown = {"names": names, "findings": findings, "subject": subject or Skill.COUNT_ON}
    return await class_page(request, services, "verdicts.html", period=period, **shown)


@router.get(f"{CLASS}/standards")
async def class_standards(
    request: Request, services: ServicesDep, school_class: ClassDep, period: PeriodDep
) -> Response:
    members = await services.db.read(pupils.of_class, school_class.id)
    return await _standards_page(request, services, members, period)


@router.get(f"{CLASS}/standards/{{pupil_id}}")
async def pupil_standards(
    request: Request, services: ServicesDep, pupil: ClassPupilDep, period: PeriodDep
) -> Response:
    return await _standards_page(request, services, [pupil], period)


@router.get(f"{CLASS}/report/{{pupil_id}}")
async def one_pupils_report(
    request: Request, services: ServicesDep, pupil: ClassPupilDep, period: PeriodDep
) -> Response:
    # An archived pupil is no longer of the class, but still has a report.
    names = names_of([*await services.db.read(pupils.of_class, pupil.class_id), pupil])
    found = await services.db.read(pupil_report, pupil.learner, period)
    shown = {"names": names, "learner": pupil.learner, "report": found}
    return await class_page(request, services, "pupil.html", period=period, **shown)


@router.get(f"{CLASS}/answers/{{pupil_id}}")
async def answers_behind_a_verdict(
    request: Request,
    services: ServicesDep,
    pupil: ClassPupilDep,
    period: PeriodDep,
    subject: SubjectDep,
    skip: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Response:
    findings = await services.db.read(findings_on, pupil.learner, period)
    found = await services.db.read(answers, pupil.learner, period, subject, skip)
    shown = {"pupil": pupil, "subject": subject, "findings": findings, "answers": found}
    return await class_page(request, services, "answers.html", period=period, **shown)


async def _standards_page(
    request: Request, services: Services, members: Sequence[Pupil], period: Period
) -> Response:
    names = names_of(members)
    found = await services.db.read(pupil_reports, list(names), period)
    return await class_page(
        request, services, "standards.html", names=names, period=period, reports=found
    )
