"""A goal for one child."""

from datetime import date
from typing import Annotated, Final

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from pydantic import BaseModel, Field

from addends.classroom.goals import setting
from addends.classroom.goals.chart import chart_of
from addends.classroom.goals.probes import PROBE_SUMS
from addends.classroom.goals.tracking import tracks_of
from addends.classroom.reports.findings import TEACHING_ORDER, Findings, findings_on
from addends.language import tr
from addends.learning.skills import Skill
from addends.store.school import goals
from addends.store.school.goals import Aim, PupilGoal
from addends.store.school.pupils import Pupil
from addends.web.access.guards import ClassPupilDep, as_id, require_class
from addends.web.forms import go_to
from addends.web.routes.reports.shared import CLASS, class_page
from addends.web.services import ServicesDep

router = APIRouter(dependencies=[Depends(require_class)])

_PAGE: Final = f"{CLASS}/goals/{{pupil_id}}"


class AimForm(BaseModel):
    target: Annotated[int, Field(ge=1, le=PROBE_SUMS)]
    due: date

    @property
    def aim(self) -> Aim:
        return Aim(self.target, self.due)


class GoalForm(AimForm):
    skill: Skill


async def _findings(services: ServicesDep, pupil: ClassPupilDep) -> Findings:
    return await services.db.read(findings_on, pupil.learner)


async def _goal(goal_id: str, services: ServicesDep, pupil: ClassPupilDep) -> PupilGoal:
    for goal in await services.db.read(goals.of_pupils, [pupil.id]):
        if goal.id == as_id(goal_id):
            return goal
    raise HTTPException(404, tr("This pupil has no such goal."))


FindingsDep = Annotated[Findings, Depends(_findings)]
GoalDep = Annotated[PupilGoal, Depends(_goal)]


@router.get(_PAGE)
async def goal_page(
    request: Request,
    services: ServicesDep,
    pupil: ClassPupilDep,
    findings: FindingsDep,
    goal: str = "",
) -> Response:
    """The goal that is named, or else the open one, or else the form for a new one."""
    today = date.fromtimestamp(services.now())
    tracks = await services.db.read(tracks_of, [pupil.id], today)
    named = [each for each in tracks if each.goal.id == as_id(goal)]
    track = next(iter(named or [each for each in tracks if not each.goal.ended]), None)
    return await class_page(
        request,
        services,
        "goal.html",
        pupil=pupil,
        tracks=tracks,
        track=track,
        chart=chart_of(track) if track else None,
        findings=findings,
        skills=TEACHING_ORDER,
        sums=PROBE_SUMS,
        usual=Aim(setting.USUAL_TARGET, today + setting.USUAL_LENGTH),
    )


@router.post(_PAGE)
async def set_a_goal(
    services: ServicesDep,
    pupil: ClassPupilDep,
    findings: FindingsDep,
    form: Annotated[GoalForm, Form()],
) -> Response:
    await services.db.write(
        setting.set_goal, pupil.id, form.skill, findings.within, form.aim, services.now()
    )
    return go_to(_page_of(pupil))


@router.post(f"{_PAGE}/{{goal_id}}")
async def change_a_goal(
    services: ServicesDep, pupil: ClassPupilDep, goal: GoalDep, form: Annotated[AimForm, Form()]
) -> Response:
    await services.db.write(setting.change_goal, goal, form.aim, services.now())
    return go_to(_page_of(pupil))


@router.post(f"{_PAGE}/{{goal_id}}/finish")
async def finish_a_goal(services: ServicesDep, pupil: ClassPupilDep, goal: GoalDep) -> Response:
    await services.db.write(setting.finish_goal, goal, services.now())
    return go_to(f"{_page_of(pupil)}?goal={goal.id}")


def _page_of(pupil: Pupil) -> str:
    return _PAGE.format(class_id=pupil.class_id, pupil_id=pupil.id)
