"""The ways in for staff: a password, or a key from a link, a QR code or the keyboard.

A link holds its key after `#`, which browsers do not send, so the key reaches no log.
"""

from typing import Annotated, Final

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response

from addends.classroom.accounts import passwords, teachers
from addends.language import tr
from addends.store.school import staff
from addends.tables.codes import tidy_code
from addends.web.access.guards import check_csrf, staff_of
from addends.web.access.sign_ins import KEY_COOKIE, sign_in_adult, sign_out_adult, takes_passwords
from addends.web.forms import concerning, go_to, with_cookie
from addends.web.services import ServicesDep
from addends.web.templating import render

KEY_PAGE: Final = "/teacher/key"

NameField = Annotated[str, Form(max_length=teachers.LONGEST_NAME)]
PasswordField = Annotated[str, Form(max_length=passwords.LONGEST)]
KeyField = Annotated[str, Form(max_length=60)]

router = APIRouter(prefix="/teacher", dependencies=[Depends(check_csrf)])


async def require_safe_line(request: Request, services: ServicesDep) -> None:
    if not await takes_passwords(request, services):
        raise HTTPException(
            403, tr("Passwords are taken only on the computer that runs Addends, or over HTTPS.")
        )


@router.get("/sign-in")
async def sign_in_page(request: Request, services: ServicesDep) -> Response:
    if await staff_of(request, services):
        return go_to("/teacher")
    any_teacher = await services.db.read(staff.any_teacher)
    if KEY_COOKIE in request.cookies and not any_teacher:
        return go_to("/teacher/register")
    return render(
        request,
        "teacher/sign_in.html",
        any_teacher=any_teacher,
        takes_passwords=await takes_passwords(request, services),
        network=services.network,
    )


@router.post("/sign-in", dependencies=[Depends(require_safe_line)])
async def sign_in(
    request: Request, services: ServicesDep, name: NameField, password: PasswordField
) -> Response:
    with concerning("password"):
        secret = await teachers.sign_in(services.db, name, password, services.now())
    return await sign_in_adult(request, services, secret)


@router.post("/sign-out")
async def sign_out(request: Request, services: ServicesDep) -> Response:
    return await sign_out_adult(request, services, go_to("/teacher/sign-in"))


@router.get("/key")
async def key_page(request: Request) -> Response:
    return render(request, "teacher/key.html")


@router.post("/key")
async def use_key(
    request: Request, services: ServicesDep, key: KeyField, link: Annotated[bool, Form()] = False
) -> Response:
    db, now = services.db, services.now()
    member = await staff_of(request, services)
    with concerning("key"):
        found = await db.read(teachers.known_key, key, now)
        if found.kind in ("pairing", "pass"):
            return await sign_in_adult(
                request, services, await db.write(teachers.admit, found, now)
            )
        if member and member.teacher and member.teacher.id != found.teacher_id and found.class_id:
            await db.write(teachers.accept_class, found, member.teacher.id)
            return go_to(f"/teacher/classes/{found.class_id}/pupils")
    # The server opens the first link by itself, perhaps for a parent who only wants the games.
    onward = go_to("/" if link and found.kind == "first" else "/teacher/register")
    return with_cookie(onward, request, KEY_COOKIE, tidy_code(key))


@router.get("/register")
async def register_page(request: Request, services: ServicesDep) -> Response:
    typed = request.cookies.get(KEY_COOKIE, "")
    key = await services.db.read(teachers.find_key, typed, services.now())
    if key is None:
        onward = go_to("/teacher/sign-in")
        onward.delete_cookie(KEY_COOKIE)
        return onward
    return render(
        request,
        "teacher/new_password.html" if key.kind == "reset" else "teacher/register.html",
        key=key,
        owner=await services.db.read(staff.find_teacher, id=key.teacher_id or 0),
        typed=typed,
        takes_passwords=await takes_passwords(request, services),
        network=services.network,
        shortest=passwords.SHORTEST,
    )


@router.post("/register", dependencies=[Depends(require_safe_line)])
async def register(
    request: Request, services: ServicesDep, key: KeyField, name: NameField, password: PasswordField
) -> Response:
    db, now = services.db, services.now()
    found = await db.read(teachers.known_key, key, now)
    with concerning("password"):
        hashed = await passwords.hashed(password)
    with concerning("name"):
        secret = await db.write(teachers.register, found, name, hashed, now)
    return await sign_in_adult(request, services, secret)


@router.post("/new-password", dependencies=[Depends(require_safe_line)])
async def choose_password(
    request: Request, services: ServicesDep, key: KeyField, password: PasswordField
) -> Response:
    db, now = services.db, services.now()
    found = await db.read(teachers.known_key, key, now)
    with concerning("password"):
        hashed = await passwords.hashed(password)
    secret = await db.write(teachers.choose_password, found, hashed, now)
    return await sign_in_adult(request, services, secret)
