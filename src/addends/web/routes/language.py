"""Choosing a language: for oneself, or as a teacher for a class, a pupil or a family."""

import re
from typing import Annotated, Final

from fastapi import APIRouter, Form, Request, Response
from pydantic import AfterValidator

from addends.store.school import classes, pupils
from addends.web.access.guards import ClassDep, ClassPupilDep, pupils_of
from addends.web.access.readers import LANGUAGE_COOKIE, on_offer
from addends.web.forms import go_to, with_cookie
from addends.web.services import ServicesDep

_YEAR: Final = 365 * 24 * 3600
_OWN_PAGE: Final = re.compile(r"/(?![/\\])[!-~]*")

router = APIRouter()


_Code = Annotated[str, Form(max_length=20), AfterValidator(on_offer)]


@router.post("/language")
async def choose(
    request: Request, services: ServicesDep, language: _Code, page: Annotated[str, Form()] = "/"
) -> Response:
    """A pupil's choice goes with them to other devices, and is not left for the next child."""
    back = go_to(page if _OWN_PAGE.fullmatch(page) else "/")
    if signed_in := await pupils_of(request, services):
        await services.db.write(pupils.change, signed_in[-1].id, language=language)
        return back
    return with_cookie(back, request, LANGUAGE_COOKIE, language, _YEAR)


@router.post("/teacher/classes/{class_id}/language")
async def set_for_class(
    services: ServicesDep, school_class: ClassDep, language: _Code = ""
) -> Response:
    await services.db.write(classes.change, school_class.id, language=language or None)
    return Response(status_code=204)


@router.post("/teacher/classes/{class_id}/pupils/{pupil_id}/language")
async def set_for_pupil(
    services: ServicesDep, pupil: ClassPupilDep, language: _Code = "", family_language: _Code = ""
) -> Response:
    await services.db.write(
        pupils.change, pupil.id, language=language or None, family_language=family_language or None
    )
    return Response(status_code=204)
