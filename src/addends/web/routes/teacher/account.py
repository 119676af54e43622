"""A teacher's own account: the password, paired tablets and notices."""

from fastapi import APIRouter, Request, Response

from addends.classroom.accounts import news, passwords, teachers
from addends.store.school import notices, staff
from addends.store.school.staff import KeyKind
from addends.web.access.guards import STAFF_COOKIE, AccountDep, TeacherDep
from addends.web.forms import IdField, concerning, go_to
from addends.web.routes.teacher.access import KEY_PAGE, PasswordField, require_safe_line
from addends.web.services import Services, ServicesDep
from addends.web.templating import render

router = APIRouter(prefix="/teacher/account")


@router.get("")
async def account_page(request: Request, services: ServicesDep, teacher: TeacherDep) -> Response:
    db, now = services.db, services.now()
    return render(
        request,
        "teacher/account.html",
        teacher=teacher,
        elsewhere=await db.read(staff.count_sign_ins, teacher.id, now) - 1,
        administrators=await db.read(staff.administrators),
        news=await db.read(news.news_for, teacher.id),
        shortest=passwords.SHORTEST,
    )


@router.post("/password")
async def change_password(
    request: Request,
    services: ServicesDep,
    teacher: AccountDep,
    old_password: PasswordField,
    new_password: PasswordField,
) -> Response:
    await require_safe_line(request, services)
    with concerning("old_password"):
        await teachers.confirm_password(services.db, teacher, old_password, services.now())
    with concerning("new_password"):
        hashed = await passwords.hashed(new_password)
    secret = request.cookies[STAFF_COOKIE]
    await services.db.write(teachers.set_password, teacher.id, hashed, secret)
    return go_to("/teacher/account?done=password")


@router.post("/sign-out-elsewhere")
async def sign_out_elsewhere(
    request: Request, services: ServicesDep, teacher: AccountDep
) -> Response:
    await services.db.write(teachers.sign_out_elsewhere, teacher.id, request.cookies[STAFF_COOKIE])
    return go_to("/teacher/account")


@router.post("/pair")
async def pair_tablet(request: Request, services: ServicesDep, teacher: AccountDep) -> Response:
    await services.db.write(staff.remove_keys, teacher_id=teacher.id, kind="pairing")
    now = services.now()
    key = await services.db.write(teachers.issue_key, "pairing", now, teacher_id=teacher.id)
    return show_key(request, services, "pairing", key)


@router.post("/seen")
async def mark_seen(services: ServicesDep, teacher: TeacherDep, newest: IdField) -> Response:
    await services.db.write(notices.mark_seen, teacher.id, newest)
    return go_to("/teacher")


def show_key(
    request: Request, services: Services, kind: KeyKind, key: str, back: str = "/teacher"
) -> Response:
    network = services.network
    return render(
        request,
        "teacher/new_key.html",
        kind=kind,
        key=key,
        back=back,
        address=network.base_url(request) + KEY_PAGE,
        unshared=network.is_host_machine(request) and not network.shared,
    )
