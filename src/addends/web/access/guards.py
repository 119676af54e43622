"""Who may use a route. Each guard also checks the CSRF token of a request that changes something.

Guards leave what the layouts need in `request.state`: `csrf`, `staff` and `school_class`.
"""

import hmac
from typing import Annotated, Final

from fastapi import Depends, HTTPException, Request
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from addends.classroom.accounts.keys import digest
from addends.engine.errors import AddendsError
from addends.language import tr
from addends.store.school import classes, pupils, staff
from addends.store.school.classes import SchoolClass
from addends.store.school.pupils import Pupil
from addends.store.school.staff import Staff, Teacher
from addends.web.services import Services, ServicesDep, device_of

STAFF_COOKIE: Final = "addends_staff"
CSRF_FIELD: Final = "csrf"
CSRF_HEADER: Final = "X-CSRF-Token"
_MOST_FIELDS: Final = 5000
"""A class list's preview has a few for each pupil."""


def as_id(text: object) -> int:
    """A row's id from a path or a form, or 0, which no row has."""
    is_id = isinstance(text, str) and text.isascii() and text.isdigit() and len(text) < 18
    return int(str(text)) if is_id else 0


async def check_csrf(request: Request) -> None:
    # Made from two cookies that no other site can read, so there is nothing to store.
    token = digest(f"csrf {device_of(request)} {request.cookies.get(STAFF_COOKIE, '')}")
    request.state.csrf = token
    if request.method in ("GET", "HEAD"):
        return
    sent = request.headers.get(CSRF_HEADER) or (await request.form(max_fields=_MOST_FIELDS)).get(
        CSRF_FIELD
    )
    if not (isinstance(sent, str) and sent.isascii() and hmac.compare_digest(sent, token)):
        raise HTTPException(403, tr("That page was out of date. Go back, reload it and try again."))


async def staff_of(connection: HTTPConnection, services: Services) -> Staff | None:
    secret = connection.cookies.get(STAFF_COOKIE)
    if not secret:
        return None
    return await services.db.read(staff.signed_in, digest(secret), services.now())


async def pupils_of(connection: HTTPConnection, services: Services) -> list[Pupil]:
    """Those signed in on this device, who are all of one class."""
    return await services.db.read(pupils.on_device, device_of(connection), services.now())


def class_run_by(connection: Connection, member: Staff, class_id: int) -> SchoolClass | None:
    """The class, if this teacher or substitute may run its lessons."""
    if member.teacher:
        return classes.if_taught_by(connection, class_id, member.teacher.id)
    has_pass = member.substitute_pass and member.substitute_pass.class_id == class_id
    return classes.by_id(connection, class_id) if has_pass else None


def _turned_away(request: Request, way_in: str) -> HTTPException:
    if request.url.path.startswith("/api/"):
        return HTTPException(401, tr("Please sign in again."))
    return HTTPException(303, headers={"Location": way_in})


async def require_staff(request: Request, services: ServicesDep) -> Staff:
    member = await staff_of(request, services)
    if member is None:
        raise _turned_away(request, "/teacher/sign-in")
    request.state.staff = member
    await check_csrf(request)
    return member


StaffDep = Annotated[Staff, Depends(require_staff)]


async def require_teacher(member: StaffDep) -> Teacher:
    if member.teacher is None:
        raise HTTPException(403, tr("A substitute's pass opens only the lesson."))
    return member.teacher


TeacherDep = Annotated[Teacher, Depends(require_teacher)]


async def require_password(member: StaffDep, teacher: TeacherDep) -> Teacher:
    if member.paired:
        raise HTTPException(403, tr("A paired tablet cannot do this. Sign in with your password."))
    return teacher


AccountDep = Annotated[Teacher, Depends(require_password)]
"""A teacher who typed their password. Only they can let anyone else in."""


async def require_administrator(teacher: AccountDep) -> Teacher:
    if not teacher.administrator:
        raise HTTPException(403, tr("Only an administrator can do this."))
    return teacher


AdministratorDep = Annotated[Teacher, Depends(require_administrator)]


async def _reachable_class(
    class_id: str, request: Request, services: ServicesDep, member: StaffDep
) -> SchoolClass:
    school_class = await services.db.read(class_run_by, member, as_id(class_id))
    if school_class is None:
        raise HTTPException(404, tr("You have no such class."))
    request.state.school_class = school_class
    return school_class


_ReachableDep = Annotated[SchoolClass, Depends(_reachable_class)]


async def require_lesson_class(request: Request, school_class: _ReachableDep) -> SchoolClass:
    if school_class.archived and request.method not in ("GET", "HEAD"):
        raise AddendsError(tr("This class is archived. Bring it back first."))
    return school_class


LessonClassDep = Annotated[SchoolClass, Depends(require_lesson_class)]
"""The path's `{class_id}`, for its teachers or its substitute."""


async def require_class(_: TeacherDep, school_class: LessonClassDep) -> SchoolClass:
    return school_class


ClassDep = Annotated[SchoolClass, Depends(require_class)]
"""The path's `{class_id}`, for its teachers alone."""


async def require_kept_class(_: TeacherDep, school_class: _ReachableDep) -> SchoolClass:
    return school_class


KeptClassDep = Annotated[SchoolClass, Depends(require_kept_class)]
"""The same, for a change that even an archived class allows."""


async def require_class_pupil(
    pupil_id: str, services: ServicesDep, school_class: KeptClassDep
) -> Pupil:
    pupil = await services.db.read(pupils.by_id, as_id(pupil_id))
    if pupil is None or pupil.class_id != school_class.id:
        raise HTTPException(404, tr("This class has no such pupil."))
    return pupil


ClassPupilDep = Annotated[Pupil, Depends(require_class_pupil)]
"""The path's `{pupil_id}` in its `{class_id}`, for their teachers."""


async def require_pupils(request: Request, services: ServicesDep) -> list[Pupil]:
    signed_in = await pupils_of(request, services)
    if not signed_in:
        raise _turned_away(request, "/class")
    await check_csrf(request)
    return signed_in


PupilsDep = Annotated[list[Pupil], Depends(require_pupils)]
"""The one or more pupils signed in on this device."""


async def require_own_pupil(pupil_id: str, signed_in: PupilsDep) -> Pupil:
    for pupil in signed_in:
        if pupil.id == as_id(pupil_id):
            return pupil
    raise HTTPException(404, tr("That page is somebody else's."))


OwnPupilDep = Annotated[Pupil, Depends(require_own_pupil)]
"""The path's `{pupil_id}`, who is signed in on this device."""
