"""Combination practice. What a pupil missed is kept here, and a guest's in their browser."""

import secrets
from random import Random
from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Connection

from addends.kakuro import practice
from addends.kakuro.practice import LENGTHS, Cards, Kind, Ruling, Turn
from addends.learning.attempts import Attempt
from addends.store import puzzles
from addends.web.guards import Solo
from addends.web.routes.kakuro.player import Message, SoloDep, credit, read, reply
from addends.web.services import Services, ServicesDep
from addends.web.templating import render

router = APIRouter()

_Mix = Kind | Literal["mix"]


class Practising(Message, kw_only=True):
    memory: dict[str, Annotated[int, msgspec.Meta(ge=practice.MISSED, le=10**6)]] = msgspec.field(
        default_factory=dict
    )
    """A guest's."""


class Starting(Practising):
    cards: Annotated[int, msgspec.Meta(ge=LENGTHS[0], le=LENGTHS[-1])]
    kind: _Mix


class Asking(Practising):
    round: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    turn: Turn


class Answering(Asking):
    cards: Cards
    is_last: bool = False
    millis: Annotated[int, msgspec.Meta(ge=0, le=2**53)] | None = None


@router.get("/practice")
async def choose(request: Request, solo: SoloDep) -> Response:
    return render(request, "kakuro/choose_practice.html", solo=solo, lengths=LENGTHS)


@router.get("/practice/play")
async def play(
    request: Request,
    solo: SoloDep,
    cards: Annotated[int, Query(ge=LENGTHS[0], le=LENGTHS[-1])] = 4,
    kind: Literal["mix", "make", "missing", "every"] = "mix",
) -> Response:
    return render(request, "kakuro/practice.html", solo=solo, cards=cards, kind=kind)


@router.post("/api/practice/round")
async def start_round(request: Request, services: ServicesDep, solo: SoloDep) -> Response:
    asked = await read(request, solo, Starting)
    memory = await services.db.read(puzzles.memory_of, solo.pupil.id) if solo else asked.memory
    kind = None if asked.kind == "mix" else asked.kind
    questions = practice.new_round(memory, asked.cards, kind, Random())
    return reply({"round": secrets.token_hex(8), "questions": questions})


@router.post("/api/practice/answer")
async def answer(request: Request, services: ServicesDep, solo: SoloDep) -> Response:
    sent = await read(request, solo, Answering)
    ruling = practice.judge(sent.turn, sent.cards)
    attempt = practice.evidence(sent.turn, sent.cards, ruling, sent.millis)
    memory = await _note(services, solo, sent, ruling, attempt, sent.is_last and ruling.done)
    return reply({"ruling": ruling, "memory": memory})


@router.post("/api/practice/hint")
async def hint(request: Request, services: ServicesDep, solo: SoloDep) -> Response:
    sent = await read(request, solo, Asking)
    turn = sent.turn
    step = turn.hints % practice.HELP_STEPS + 1
    attempt = Attempt("hint", turn.unfound()[0], turn.question.total, False, answer=step)
    memory = await _note(services, solo, sent, None, attempt, False)
    return reply({"help": practice.next_help(turn), "memory": memory})


async def _note(
    services: Services,
    solo: Solo | None,
    sent: Asking,
    ruling: Ruling | None,
    attempt: Attempt,
    finished: bool,
) -> dict[str, int] | None:
    """Keep what happened for a pupil. For a guest, return the memory for their browser to keep."""
    if solo is None:
        return practice.remembered(sent.memory, sent.turn, ruling)

    def keep(connection: Connection, now: float) -> None:
        memory = practice.remembered(
            puzzles.memory_of(connection, solo.pupil.id), sent.turn, ruling
        )
        puzzles.remember(connection, solo.pupil.id, memory, now)
        credit(connection, solo, "practice", sent.round, now, [attempt], finished=finished)

    await services.db.write(keep, services.now())
    return None
