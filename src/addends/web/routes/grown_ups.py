"""The one door for adults: what each child at home should play, and their settings and data."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from pydantic import BaseModel, Field

from addends.classroom.household import AGES, save_child
from addends.classroom.privacy.erasing import erase_guests
from addends.classroom.privacy.export import export_guests
from addends.classroom.privacy.retention import GUEST_MONTHS
from addends.classroom.tonight import evenings
from addends.engine.errors import FieldError
from addends.language import listed, tr
from addends.learning.skills import RANGES
from addends.learning.support import HELP_LEVELS, READ_ALOUD, HelpLevel, ReadAloud, Support
from addends.store.database import StoreUnavailable
from addends.store.learners import guests
from addends.store.learners.guests import Guest
from addends.tables.avatars import AVATARS
from addends.tables.model import MAX_NAME
from addends.web.access.at_home import HouseholdDep, household_of, playing_as
from addends.web.access.guards import check_csrf
from addends.web.forms import go_to
from addends.web.services import ServicesDep
from addends.web.templating import download, render

router = APIRouter(prefix="/grown-ups", dependencies=[Depends(check_csrf)])


class ChildForm(BaseModel):
    name: str = Field("", max_length=MAX_NAME)
    avatar: int = Field(0, ge=0, lt=len(AVATARS))
    age: int | None = Field(None, ge=AGES[0], le=AGES[-1])
    within: int = 0
    """0 leaves it to the child's age and progress."""
    help: HelpLevel = "request"
    read_aloud: ReadAloud = "automatic"
    score_yourself: bool = False
    how_much_more: bool = False

    def applied_to(self, child: Guest) -> Guest:
        if self.within not in (0, *RANGES):
            raise FieldError("within", tr("Choose {choices}.", choices=listed(RANGES, "or")))
        child = child._replace(age=self.age, within=self.within or None)
        if child.is_passing:
            return child
        read_aloud = READ_ALOUD[self.read_aloud]
        support = Support(self.help, read_aloud, self.score_yourself, self.how_much_more)
        return child._replace(name=self.name, avatar=self.avatar, support=support)


async def _own_child(child: str, services: ServicesDep, here: HouseholdDep) -> Guest:
    for each in (*here.children, await services.db.read(here.guest)):
        if each.key == child:
            return each
    raise HTTPException(404, tr("That child is not on this device."))


ChildDep = Annotated[Guest, Depends(_own_child)]


async def _learners(child: ChildDep, services: ServicesDep, here: HouseholdDep) -> list[str]:
    """The guest stands for all who have played here without picking an animal."""
    theirs = await services.db.read(guests.passing_on, here.device) if child.is_passing else [child]
    return [each.learner for each in theirs]


LearnersDep = Annotated[list[str], Depends(_learners)]


@router.get("")
async def door(request: Request, services: ServicesDep) -> Response:
    try:
        here = await household_of(request)
        planned = await services.db.read(evenings, here, services.now())
    except StoreUnavailable:
        # Rules, printing and the score keeper need no database, and this page leads to them.
        return render(request, "home/grown_ups.html", here=None)
    return render(
        request,
        "home/grown_ups.html",
        here=here,
        evenings=planned,
        ages=AGES,
        ranges=RANGES,
        helps=HELP_LEVELS,
        longest=MAX_NAME,
        months=GUEST_MONTHS,
    )


@router.post("/{child}")
async def change(
    services: ServicesDep, here: HouseholdDep, own: ChildDep, form: Annotated[ChildForm, Form()]
) -> Response:
    await services.db.write(save_child, here.device, form.applied_to(own), services.now())
    return go_to(f"/grown-ups?saved={own.key}#child-{own.key}")


@router.post("/{child}/play")
async def play(
    request: Request, own: ChildDep, to: Annotated[str, Form(pattern=r"^/new/")]
) -> Response:
    return playing_as(None if own.is_passing else own, request, go_to(to))


@router.get("/{child}/export")
async def export(services: ServicesDep, learners: LearnersDep) -> Response:
    held = await services.db.read(export_guests, learners, services.now())
    return download(held, "addends-child.json")


@router.post("/{child}/erase")
async def erase(services: ServicesDep, learners: LearnersDep) -> Response:
    await erase_guests(services.db, services.tables, learners)
    return go_to("/grown-ups?erased")
