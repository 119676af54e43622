"""Which of a device's children is playing. A cookie says, and only that device's can be named."""

from typing import Annotated, Final

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from addends.classroom.household import Household
from addends.store.learners.guests import Guest
from addends.web.access import security
from addends.web.forms import with_cookie
from addends.web.services import device_of, services_of

CHILD_COOKIE: Final = "addends_child"
"""Scripts read it too, to keep each child's settings apart."""

_LONGEST_COOKIE: Final = 400 * 24 * 3600


async def household_of(browser: HTTPConnection) -> Household:
    services, chosen = services_of(browser), browser.cookies.get(CHILD_COOKIE)
    return await services.db.read(Household.read, device_of(browser), chosen, services.now())


HouseholdDep = Annotated[Household, Depends(household_of)]


def playing_as(child: Guest | None, request: Request, response: Response) -> Response:
    """It also renews the device's cookie, with which a child's garden would be lost."""
    if child:
        response.set_cookie(CHILD_COOKIE, child.key, _LONGEST_COOKIE)
        if token := request.cookies.get(security.COOKIE):
            with_cookie(response, request, security.COOKIE, token, _LONGEST_COOKIE)
    elif CHILD_COOKIE in request.cookies:
        response.delete_cookie(CHILD_COOKIE)
    return response
