"""Combination practice."""

from functools import partial
from random import Random
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from addends.classroom.solo.practising import practise
from addends.classroom.solo.pupil import may_hint, require_hints
from addends.kakuro.exercises import LENGTHS, Cards, Length
from addends.kakuro.practice import Practice, RoundKind
from addends.web.routes.kakuro.player import FromPlayer, SoloDep
from addends.web.services import ServicesDep
from addends.web.templating import as_json, render

router = APIRouter()


class Practising(FromPlayer):
    kept: Practice = Field(default_factory=Practice)
    """A guest's."""


class Starting(Practising):
    longest: Length
    kind: RoundKind


class Acting(Practising):
    seen: tuple[str, int]
    """The name of the round on the page, and its count of actions."""


class Answering(Acting):
    cards: Cards
    millis: Annotated[int, Field(ge=0, le=2**53)] | None = None


@router.get("/practice")
async def choose(request: Request, solo: SoloDep) -> Response:
    return render(request, "kakuro/choose_practice.html", solo=solo, lengths=LENGTHS)


@router.get("/practice/play")
async def play(
    request: Request, solo: SoloDep, cards: Length = 4, kind: RoundKind = "mix"
) -> Response:
    return render(request, "kakuro/practice.html", solo=solo, cards=cards, kind=kind)


@router.post("/api/practice/round")
async def open_round(sent: Starting, services: ServicesDep, solo: SoloDep) -> Response:
    act = partial(Practice.resume, longest=sent.longest, kind=sent.kind, random=Random())
    return as_json(await practise(services.db, sent.sender(solo), sent.kept, act))


@router.post("/api/practice/answer")
async def answer(sent: Answering, services: ServicesDep, solo: SoloDep) -> Response:
    act = partial(
        Practice.answer,
        seen=sent.seen,
        cards=sent.cards,
        millis=sent.millis,
        may_hint=may_hint(solo),
    )
    return as_json(await practise(services.db, sent.sender(solo), sent.kept, act))


@router.post("/api/practice/hint")
async def hint(sent: Acting, services: ServicesDep, solo: SoloDep) -> Response:
    require_hints(solo)
    act = partial(Practice.hint, seen=sent.seen)
    return as_json(await practise(services.db, sent.sender(solo), sent.kept, act))
