"""The ways in for staff: a password, or a key from a link, a QR code or the keyboard.

A link holds its key after `#`, which browsers do not send, so the key reaches no log.
"""

from typing import Final

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from addends.classroom.accounts import keys, passwords, teachers
from addends.classroom.accounts.throttle import TooSoon
from addends.engine.errors import AddendsError
from addends.store import staff
from addends.store.database import StoreError
from addends.store.staff import Key
from addends.tables.codes import tidy_code
from addends.web.forms import FormDep, go_to, with_cookie
from addends.web.guards import STAFF_COOKIE, check_csrf, staff_of
from addends.web.services import Services, ServicesDep
from addends.web.templating import render

KEY_PAGE: Final = "/teacher/key"
_FIRST_COOKIE: Final = "addends_first"

router = APIRouter(prefix="/teacher", dependencies=[Depends(check_csrf)])


async def takes_passwords(request: Request, services: Services) -> bool:
    """Anyone on a school's network could read a password sent over plain HTTP."""
    if request.url.scheme == "https" or services.network.is_host_machine(request):
        return True
    # A proxy that ends TLS may not say so, but the browser says which page it is on.
    page = request.headers.get("origin") or f"https://{request.url.netloc}"
    if page.startswith("https:") and page == services.network.public_url:
        return True
    return await services.db.read(staff.is_on, teachers.PLAIN_HTTP)


async def require_safe_line(request: Request, services: ServicesDep) -> None:
    if not await takes_passwords(request, services):
        raise HTTPException(
            403, "Passwords are taken only on the computer that runs Addends, or over HTTPS."
        )


def status_for(error: AddendsError) -> int:
    """For a form that is shown again with its error."""
    if isinstance(error, StoreError):
        raise error
    return 429 if isinstance(error, TooSoon) else 400


@router.get("/sign-in")
async def sign_in_page(request: Request, services: ServicesDep) -> Response:
    if await staff_of(request, services):
        return go_to("/teacher")
    typed = request.cookies.get(_FIRST_COOKIE, "")
    if typed and (key := await services.db.read(teachers.find_key, typed, services.now())):
        return await _register_page(request, services, key, typed)
    page = await _sign_in_page(request, services)
    if typed:
        page.delete_cookie(_FIRST_COOKIE)
    return page


async def _sign_in_page(
    request: Request, services: Services, name: str = "", error: AddendsError | None = None
) -> Response:
    return render(
        request,
        "teacher/sign_in.html",
        status_code=status_for(error) if error else 200,
        any_teacher=await services.db.read(staff.any_teacher),
        takes_passwords=await takes_passwords(request, services),
        network=services.network,
        name=name,
        error=error,
    )


@router.post("/sign-in", dependencies=[Depends(require_safe_line)])
async def sign_in(request: Request, services: ServicesDep, form: FormDep) -> Response:
    name, password = form.text("name"), form.text("password")
    try:
        secret = await teachers.sign_in(services.db, name, password, services.now())
    except AddendsError as error:
        return await _sign_in_page(request, services, name, error)
    return await _signed_in(request, services, secret)


@router.post("/sign-out")
async def sign_out(request: Request, services: ServicesDep) -> Response:
    await end_sign_in(request, services)
    response = go_to("/teacher/sign-in")
    response.delete_cookie(STAFF_COOKIE)
    return response


async def end_sign_in(request: Request, services: Services) -> None:
    if secret := request.cookies.get(STAFF_COOKIE):
        await services.db.write(staff.remove_sign_ins, digest=keys.digest(secret))


@router.get("/key")
async def key_page(request: Request) -> Response:
    return render(request, "teacher/key.html", error=None)


@router.post("/key")
async def use_key(request: Request, services: ServicesDep, form: FormDep) -> Response:
    try:
        return await _use_key(request, services, form.text("key"), by_link=bool(form.text("link")))
    except AddendsError as error:
        return render(request, "teacher/key.html", status_code=status_for(error), error=error)


async def _use_key(request: Request, services: Services, typed: str, *, by_link: bool) -> Response:
    db, now = services.db, services.now()
    key = await db.read(teachers.find_key, typed, now)
    if key is None:
        raise teachers.BadKey
    if key.kind == "pairing":
        return await _signed_in(request, services, await db.write(teachers.pair, key, now))
    if key.kind == "pass":
        secret = await db.write(teachers.admit_substitute, key, now)
        return await _signed_in(request, services, secret)
    if key.kind == "first":
        # The server opens this link by itself, perhaps for a parent who only wants the games.
        onward = go_to("/" if by_link else "/teacher/sign-in")
        return with_cookie(onward, request, _FIRST_COOKIE, tidy_code(typed))
    member = await staff_of(request, services)
    if member and member.teacher and member.teacher.id != key.teacher_id and key.class_id:
        await db.write(teachers.accept_class, key, member.teacher.id)
        return go_to(f"/teacher/classes/{key.class_id}/pupils")
    return await _register_page(request, services, key, typed)


async def _register_page(
    request: Request,
    services: Services,
    key: Key,
    typed: str,
    name: str = "",
    error: AddendsError | None = None,
) -> Response:
    return render(
        request,
        "teacher/register.html",
        status_code=status_for(error) if error else 200,
        key=key,
        typed=typed,
        takes_passwords=await takes_passwords(request, services),
        network=services.network,
        shortest=passwords.SHORTEST,
        name=name,
        error=error,
    )


@router.post("/register", dependencies=[Depends(require_safe_line)])
async def register(request: Request, services: ServicesDep, form: FormDep) -> Response:
    typed, name = form.text("key"), form.text("name")
    key = await services.db.read(teachers.find_key, typed, services.now())
    if key is None or key.kind not in ("first", "invitation"):
        raise teachers.BadKey
    try:
        hashed = await passwords.hashed(form.text("password"))
        secret = await services.db.write(teachers.register, key, name, hashed, services.now())
    except AddendsError as error:
        return await _register_page(request, services, key, typed, name, error)
    return await _signed_in(request, services, secret)


async def _signed_in(request: Request, services: Services, secret: str) -> Response:
    await end_sign_in(request, services)
    response = go_to("/teacher")
    response.delete_cookie(_FIRST_COOKIE)
    return with_cookie(response, request, STAFF_COOKIE, secret, teachers.DAY)
