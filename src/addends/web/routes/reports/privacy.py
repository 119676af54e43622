"""Export, erasure and expiry of a class's data, and the data sheet for school IT."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from addends.classroom.accounts import admission, teachers
from addends.classroom.privacy import other_classes, retention
from addends.classroom.privacy.erasing import erase_class, erase_pupils
from addends.classroom.privacy.export import export
from addends.classroom.privacy.other_classes import Fate
from addends.classroom.year import moving
from addends.engine.errors import FieldError
from addends.language import tr
from addends.language.typed_names import clean_name
from addends.store.daily_backups import BACKUP_DAYS, DAILY_BACKUPS
from addends.store.school import pupils
from addends.tables.limits import DAY
from addends.web.access.guards import AccountDep, ClassDep, ClassPupilDep, KeptClassDep, TeacherDep
from addends.web.forms import go_to
from addends.web.routes.reports.shared import CLASS, class_page, names_of
from addends.web.routes.teacher.classes import class_path
from addends.web.services import Services, ServicesDep
from addends.web.templating import render

router = APIRouter()


class RetentionForm(BaseModel):
    months: int
    renew: bool = False


class ErasureForm(BaseModel):
    name: str = Field(max_length=200)
    history: Fate | None = None


def _terms(services: Services) -> dict[str, object]:
    return {
        "backup_days": BACKUP_DAYS,
        "daily_backups": DAILY_BACKUPS,
        "on_sqlite": services.db.is_sqlite,
        "table_days": round(services.limits.table_seconds / DAY),
        "month_choices": retention.MONTHS,
        "default_months": retention.DEFAULT_MONTHS,
        "warning_days": retention.WARNING_DAYS,
    }


@router.get(f"{CLASS}/privacy")
async def privacy_page(request: Request, services: ServicesDep, school_class: ClassDep) -> Response:
    members = await services.db.read(pupils.ever_in, school_class.id)
    return await class_page(
        request,
        services,
        "privacy.html",
        names=names_of(members),
        ever_elsewhere=await services.db.read(other_classes.ever_elsewhere, members),
        now_elsewhere=await services.db.read(other_classes.now_elsewhere, members),
        months=await services.db.read(retention.months_kept, school_class.id),
        expiry=await services.db.read(retention.expiring, school_class.id, services.now()),
        **_terms(services),
    )


@router.post(f"{CLASS}/privacy")
async def set_retention(
    services: ServicesDep, school_class: KeptClassDep, form: Annotated[RetentionForm, Form()]
) -> Response:
    renewed = services.now() if form.renew else None
    await services.db.write(retention.keep_for, school_class.id, form.months, renewed)
    return go_to(class_path(school_class, "privacy?done=saved"))


@router.get(f"{CLASS}/export")
async def export_class(services: ServicesDep, school_class: ClassDep) -> Response:
    ids = [pupil.id for pupil in await services.db.read(pupils.ever_in, school_class.id)]
    return _export(services, school_class.name, ids, f"addends-class-{school_class.id}.json")


@router.get(f"{CLASS}/export/{{pupil_id}}")
async def export_pupil(
    services: ServicesDep, school_class: ClassDep, pupil: ClassPupilDep
) -> Response:
    return _export(services, school_class.name, [pupil.id], f"addends-pupil-{pupil.id}.json")


def _export(services: Services, class_name: str, pupil_ids: list[int], file: str) -> Response:
    return StreamingResponse(
        export(services.db, class_name, pupil_ids, services.now()),
        headers={"Content-Disposition": f'attachment; filename="{file}"'},
        media_type="application/json",
    )


@router.get(f"{CLASS}/erase/{{pupil_id}}")
async def erasing_page(
    request: Request, services: ServicesDep, pupil: ClassPupilDep, _: AccountDep
) -> Response:
    others = await services.db.read(moving.other_classes, pupil)
    return render(request, "year/erase.html", pupil=pupil, others=others)


@router.post(f"{CLASS}/erase/{{pupil_id}}")
async def erase_one(
    services: ServicesDep,
    school_class: KeptClassDep,
    pupil: ClassPupilDep,
    teacher: AccountDep,
    history: Annotated[Fate | None, Form()] = None,
) -> Response:
    db, now = services.db, services.now()
    places = await db.write(other_classes.prepare_for_pupil, teacher, pupil, history, now)
    await erase_pupils(db, services.tables, places, hand_on=history == "hand-on")
    return go_to(class_path(school_class, "privacy?done=erased"))


@router.post(f"{CLASS}/erase")
async def erase_all(
    services: ServicesDep,
    school_class: KeptClassDep,
    form: Annotated[ErasureForm, Form()],
    teacher: AccountDep,
) -> Response:
    if clean_name(form.name).casefold() != clean_name(school_class.name).casefold():
        raise FieldError("name", tr("That is not the class’s name, so nothing was erased."))
    db, now = services.db, services.now()
    await db.write(other_classes.prepare_for_class, teacher, school_class.id, form.history, now)
    await erase_class(db, services.tables, school_class.id, hand_on=form.history == "hand-on")
    return go_to("/teacher")


@router.get("/teacher/data-sheet")
async def data_sheet(request: Request, services: ServicesDep, _: TeacherDep) -> Response:
    return render(
        request,
        "reports/data_sheet.html",
        status_code=200,
        folder=services.folder.path,
        teacher_hours=teachers.SIGN_IN_SECONDS // 3600,
        pupil_hours=admission.SIGN_IN_SECONDS // 3600,
        **_terms(services),
    )
