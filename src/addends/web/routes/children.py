"""Who's playing: a child at home picks their animal, or adds themselves."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response
from pydantic import BaseModel, Field

from addends.classroom.household import AGES, add_child
from addends.classroom.listeners import listeners_at
from addends.tables.avatars import AVATARS, animal_name
from addends.tables.model import MAX_NAME
from addends.web.access.at_home import HouseholdDep, playing_as
from addends.web.access.guards import check_csrf
from addends.web.access.readers import door_of
from addends.web.forms import go_to
from addends.web.services import ServicesDep
from addends.web.templating import as_json, render

router = APIRouter(prefix="/who", dependencies=[Depends(check_csrf)])


class NewChildForm(BaseModel):
    avatar: int = Field(ge=0, lt=len(AVATARS))
    name: str = Field("", max_length=MAX_NAME)
    age: int = Field(ge=AGES[0], le=AGES[-1])


@router.post("")
async def choose(
    request: Request, here: HouseholdDep, child: Annotated[str, Form()] = ""
) -> Response:
    chosen = next((each for each in here.children if each.key == child), None)
    return playing_as(chosen, request, go_to("/"))


@router.get("/new")
async def new_child_page(request: Request, here: HouseholdDep) -> Response:
    animals = {avatar: animal_name(avatar) for avatar in here.free_avatars}
    if not animals:
        return go_to("/")
    return render(request, "home/new_child.html", animals=animals, ages=AGES, longest=MAX_NAME)


@router.post("/new")
async def add(
    request: Request,
    services: ServicesDep,
    here: HouseholdDep,
    form: Annotated[NewChildForm, Form()],
) -> Response:
    wanted = (form.name, form.avatar, form.age)
    child = await services.db.write(add_child, here.device, *wanted, services.now())
    return playing_as(child, request, go_to("/"))


@router.get("/listeners")
async def listeners(request: Request, services: ServicesDep, here: HouseholdDep) -> Response:
    """Tells a page that has found a voice whether to use it."""
    return as_json(await services.db.read(listeners_at, here, door_of(request)))
