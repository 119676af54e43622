"""Export, erasure and expiry of a class's data, and the data sheet for school IT."""

from fastapi import APIRouter, Request, Response

from addends.classroom.accounts import admission, teachers
from addends.classroom.privacy import retention
from addends.classroom.privacy.erasing import erase_class, erase_pupils
from addends.classroom.privacy.export import export
from addends.classroom.rosters import clean_name
from addends.engine.errors import AddendsError
from addends.store import pupils
from addends.store.backup import BACKUP_DAYS, DAILY_BACKUPS
from addends.tables.limits import DAY
from addends.web.forms import FormDep, go_to
from addends.web.guards import AccountDep, ClassDep, ClassPupilDep, TeacherDep
from addends.web.routes.reports.shared import CLASS, base_of, class_page, download, names_of
from addends.web.services import Services, ServicesDep
from addends.web.templating import render

router = APIRouter()


def _terms(services: Services) -> dict[str, object]:
    return {
        "backup_days": BACKUP_DAYS,
        "daily_backups": DAILY_BACKUPS,
        "on_sqlite": services.db.is_sqlite,
        "table_days": round(services.tables.house.limits.table_seconds / DAY),
        "month_choices": retention.MONTHS,
        "default_months": retention.DEFAULT_MONTHS,
        "warning_days": retention.WARNING_DAYS,
    }


@router.get(f"{CLASS}/privacy")
async def privacy_page(request: Request, services: ServicesDep, school_class: ClassDep) -> Response:
    return await class_page(
        request,
        services,
        "privacy.html",
        names=names_of(await services.db.read(pupils.of_class, school_class.id)),
        months=await services.db.read(retention.months_kept, school_class.id),
        expiry=await services.db.read(retention.expiring, school_class.id, services.now()),
        **_terms(services),
    )


@router.post(f"{CLASS}/privacy")
async def set_retention(services: ServicesDep, school_class: ClassDep, form: FormDep) -> Response:
    renewed = services.now() if "renew" in form else None
    months = form.number("months", "The number of months")
    await services.db.write(retention.keep_for, school_class.id, months, renewed)
    return go_to(f"{base_of(school_class)}/privacy?done=saved")


@router.get(f"{CLASS}/export")
async def export_class(services: ServicesDep, school_class: ClassDep) -> Response:
    members = await services.db.read(pupils.of_class, school_class.id)
    content = await services.db.read(export, school_class, members, services.now())
    return download(content, f"addends-class-{school_class.id}.json", "application/json")


@router.get(f"{CLASS}/export/{{pupil_id}}")
async def export_pupil(
    services: ServicesDep, school_class: ClassDep, pupil: ClassPupilDep
) -> Response:
    content = await services.db.read(export, school_class, [pupil], services.now())
    return download(content, f"addends-pupil-{pupil.id}.json", "application/json")


@router.post(f"{CLASS}/erase/{{pupil_id}}")
async def erase_one(
    services: ServicesDep, school_class: ClassDep, pupil: ClassPupilDep, _: AccountDep
) -> Response:
    await erase_pupils(services.db, services.tables, [pupil.id])
    return go_to(f"{base_of(school_class)}/privacy?done=erased")


@router.post(f"{CLASS}/erase")
async def erase_all(
    services: ServicesDep, school_class: ClassDep, form: FormDep, _: AccountDep
) -> Response:
    if clean_name(form.text("name")).casefold() != clean_name(school_class.name).casefold():
        raise AddendsError("That is not the class's name, so nothing was erased.")
    await erase_class(services.db, services.tables, school_class.id)
    return go_to("/teacher")


@router.get("/teacher/data-sheet")
async def data_sheet(request: Request, services: ServicesDep, _: TeacherDep) -> Response:
    return render(
        request,
        "reports/data_sheet.html",
        status_code=200,
        folder=services.data,
        teacher_hours=teachers.SIGN_IN_SECONDS // 3600,
        pupil_hours=admission.SIGN_IN_SECONDS // 3600,
        **_terms(services),
    )
