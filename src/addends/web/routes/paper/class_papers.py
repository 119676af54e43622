"""A class's Print page: kits, sign-in cards and reports to send home."""

from collections import Counter
from datetime import date
from typing import Annotated, Final
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response

from addends import paper as printing
from addends.classroom.credit.lesson_scores import rules_at
from addends.classroom.goals.tracking import tracks_of
from addends.classroom.lessons.rota import Rota
from addends.classroom.reports.conference import conference_pdf
from addends.classroom.reports.period import Period
from addends.classroom.reports.report import pupil_reports
from addends.language import tr
from addends.paper.box import MOST_PUPILS
from addends.store.school import classes, lessons, pupils
from addends.store.school.lessons import Lesson
from addends.store.school.pupils import Pupil
from addends.web.access.guards import ClassDep, as_id
from addends.web.pdf import PaperDep, in_print_queue, pdf_response
from addends.web.services import Services, ServicesDep
from addends.web.sign_in_cards import cards_pdf
from addends.web.templating import render

router = APIRouter()

_PAGE: Final = "/teacher/classes/{class_id}/print"


async def _members(services: ServicesDep, school_class: ClassDep) -> list[Pupil]:
    return await services.db.read(pupils.of_class, school_class.id)


MembersDep = Annotated[list[Pupil], Depends(_members)]


def _chosen(members: MembersDep, pupil: str = "") -> list[Pupil]:
    """The one pupil that the query names, or else the whole class."""
    chosen = [member for member in members if not pupil or member.id == as_id(pupil)]
    if not chosen:
        problem = (
            tr("This class has no such pupil.") if pupil else tr("This class has no pupils yet.")
        )
        raise HTTPException(404, problem)
    return chosen


ChosenDep = Annotated[list[Pupil], Depends(_chosen)]


@router.get(_PAGE)
async def class_print_page(
    request: Request,
    services: ServicesDep,
    school_class: ClassDep,
    members: MembersDep,
    paper: PaperDep,
) -> Response:
    names = [school_class.name, *(member.name for member in members)]
    lesson = await services.db.read(lessons.latest, school_class.id)
    return render(
        request,
        "paper/class.html",
        school_class=school_class,
        members=members,
        paper=paper,
        unprintable=await in_print_queue(printing.unprintable_names, names),
        lesson=lesson,
        lesson_kits=await _kits_for(services, lesson) if lesson else [],
        most_pupils=MOST_PUPILS,
        shared=services.network.shared,
    )


@router.get(f"{_PAGE}/cards.pdf")
async def sign_in_cards(
    request: Request,
    services: ServicesDep,
    school_class: ClassDep,
    chosen: ChosenDep,
    paper: PaperDep,
    pupil: str = "",
) -> Response:
    base = services.network.base_url(request)
    # The teacher is told when the address changes. One new card does not mend the others.
    if not pupil or school_class.cards_address is None:
        await services.db.write(classes.change, school_class.id, cards_address=base)
    pdf = await in_print_queue(cards_pdf, school_class, chosen, base, paper)
    return pdf_response(pdf, "sign-in cards")


@router.get(f"{_PAGE}/reports.pdf")
async def pages_for_families(
    services: ServicesDep,
    school_class: ClassDep,
    chosen: ChosenDep,
    paper: PaperDep,
    first: Annotated[str, Query(alias="from")] = "",
    last: Annotated[str, Query(alias="to")] = "",
) -> Response:
    learners = [pupil.learner for pupil in chosen]
    period = Period.parse(first, last)
    found = await services.db.read(pupil_reports, learners, period)
    today = date.fromtimestamp(services.now())
    tracks = await services.db.read(tracks_of, [pupil.id for pupil in chosen], today)
    pdf = await in_print_queue(
        conference_pdf, school_class.name, chosen, found, tracks, period, today, paper
    )
    return pdf_response(pdf, "reports")


async def _kits_for(services: Services, lesson: Lesson) -> list[tuple[str, str]]:
    """For each centre with real cards, the title and address of a kit with its very rules."""
    rota, present = Rota.of(lesson), await services.db.read(lessons.places_in, lesson.id)
    largest = max(Counter(map(rota.group_of, present)).values(), default=0)
    kits = []
    for centre in (group.starts_at for group in lesson.plan.groups if group.starts_at.real_cards):
        game, options = rules_at(centre, centre.table_size)
        query = {
            "players": centre.table_size,
            "pupils": max(largest, game.players[0]),
            "preset": centre.preset,
            "option": [f"{name}={value}" for name, value in options.values().items()],
        }
        kits.append((str(game.title), f"/print/{game.name}?{urlencode(query, doseq=True)}"))
    return kits
