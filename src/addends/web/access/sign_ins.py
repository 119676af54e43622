"""A browser is signed in for an adult or for pupils, and never for both."""

from typing import Final

from fastapi import Request, Response

from addends.classroom.accounts import keys, teachers
from addends.store.school import pupils, staff
from addends.web.access.guards import STAFF_COOKIE, pupils_of
from addends.web.forms import go_to, with_cookie
from addends.web.services import Services

KEY_COOKIE: Final = "addends_key"
"""A first-teacher link or an invitation, between opening it and making the account."""


async def sign_in_adult(request: Request, services: Services, secret: str) -> Response:
    response = await sign_out_adult(request, services, go_to("/teacher"))
    if children := await pupils_of(request, services):
        await services.db.write(pupils.sign_out, [child.id for child in children])
    return with_cookie(response, request, STAFF_COOKIE, secret, teachers.DAY)


async def sign_out_adult(request: Request, services: Services, response: Response) -> Response:
    if secret := request.cookies.get(STAFF_COOKIE):
        await services.db.write(staff.remove_sign_ins, digest=keys.digest(secret))
    for cookie in {STAFF_COOKIE, KEY_COOKIE} & request.cookies.keys():
        response.delete_cookie(cookie)
    return response


async def takes_passwords(request: Request, services: Services) -> bool:
    """Anyone on a school's network could read a password sent over plain HTTP."""
    if request.url.scheme == "https" or services.network.is_host_machine(request):
        return True
    # A proxy that ends TLS may not say so, but the browser says which page it is on.
    page = request.headers.get("origin") or f"https://{request.url.netloc}"
    if page.startswith("https:") and page == services.network.public_url:
        return True
    return await services.db.read(staff.is_on, teachers.PLAIN_HTTP)
