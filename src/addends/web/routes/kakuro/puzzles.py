"""Choosing and playing a puzzle. A pupil's work is kept here, and a guest's in their browser."""

import asyncio
from typing import Annotated, Final, Literal

import msgspec
from fastapi import APIRouter, HTTPException, Query, Request, Response
from sqlalchemy import Connection

from addends.engine.errors import AddendsError
from addends.kakuro import series
from addends.kakuro.generator import SIZES
from addends.kakuro.hints import Hint, hint
from addends.kakuro.techniques import Level
from addends.kakuro.work import Ledger, Work, check
from addends.store import puzzles
from addends.store.puzzles import Saved
from addends.sums.combinations import lettered
from addends.web.guards import Solo
from addends.web.routes.kakuro.player import Message, SoloDep, credit, read, reply
from addends.web.services import ServicesDep
from addends.web.templating import render

router = APIRouter()

SizeQuery = Annotated[int, Query(ge=SIZES[0], le=SIZES[-1])]
_Size = Annotated[int, msgspec.Meta(ge=SIZES[0], le=SIZES[-1])]
_Number = Annotated[int, msgspec.Meta(ge=1, le=series.LAST + 1)]
_GONE: Final = "That puzzle is not open any more. Please reload the page."


class Opening(Message):
    size: _Size
    level: Level
    number: _Number | None = None
    """None carries on with a pupil's open puzzle, or else starts at the first."""


class Working(Message):
    size: _Size
    level: Level
    number: _Number
    work: Work
    wants: Literal["save", "check", "hint"]


@router.get("/kakuro")
async def choose(request: Request, solo: SoloDep) -> Response:
    return render(request, "kakuro/choose.html", solo=solo, sizes=SIZES)


@router.get("/kakuro/play")
async def play(
    request: Request, solo: SoloDep, size: SizeQuery = 5, level: Level = "easy"
) -> Response:
    return render(request, "kakuro/puzzle.html", solo=solo, size=size, level=level)


@router.post("/api/kakuro/open")
async def open_puzzle(request: Request, services: ServicesDep, solo: SoloDep) -> Response:
    asked = await read(request, solo, Opening)
    size, level, number = asked.size, asked.level, asked.number
    saved = await services.db.read(puzzles.saved_by, solo.pupil.id, size, level) if solo else None
    if saved and number is None:
        number = saved.number + saved.ledger.solved
    if saved is None or saved.number != number:
        number, answer = await services.shelf.take(size, level, number or 1)
        empty = (0,) * len(series.unpack(answer)[1])
        saved = Saved(number, answer, Work(empty, empty), Ledger())
        if solo:
            await services.db.write(puzzles.save, solo.pupil.id, size, level, saved, services.now())
    puzzle, _ = series.unpack(saved.answer)
    runs = [
        {
            "direction": run.direction,
            "clueAt": run.clue_at,
            "cells": run.cells,
            "total": run.total,
            "ways": lettered(run.total, len(run.cells)),
        }
        for run in puzzle.runs
    ]
    shown = {"size": size, "number": saved.number, "cells": puzzle.cells, "runs": runs}
    return reply({"puzzle": shown | {"crossings": puzzle.crossings}, "work": saved.work})


@router.post("/api/kakuro/work")
async def work_on_puzzle(request: Request, services: ServicesDep, solo: SoloDep) -> Response:
    sent = await read(request, solo, Working)
    if solo:
        kept = (await services.db.read(_still_open, solo, sent)).answer
    elif not (kept := await services.shelf.find(sent.size, sent.level, sent.number) or ""):
        raise HTTPException(409, _GONE)
    puzzle, answer = series.unpack(kept)
    if not sent.work.fits(puzzle):
        raise AddendsError("that work does not fit this puzzle")
    entries = sent.work.entries
    given = await asyncio.to_thread(hint, puzzle, answer, entries) if sent.wants == "hint" else None
    if solo:
        await services.db.write(_keep, solo, sent, given, services.now())
    checked = check(puzzle, answer, entries) if sent.wants == "check" else None
    return reply({"check": checked, "hint": given})


def _still_open(connection: Connection, solo: Solo, sent: Working) -> Saved:
    saved = puzzles.saved_by(connection, solo.pupil.id, sent.size, sent.level)
    if saved is None or saved.number != sent.number:
        raise HTTPException(409, _GONE)
    return saved


def _keep(
    connection: Connection, solo: Solo, sent: Working, given: Hint | None, now: float
) -> None:
    saved = _still_open(connection, solo, sent)
    ledger = saved.ledger
    if ledger.solved:
        return
    puzzle, answer = series.unpack(saved.answer)
    guided = solo.pupil.help == "guided"
    attempts = ledger.claims(puzzle, sent.work, checking=sent.wants != "save", guided=guided)
    if given:
        attempts += ledger.note_hint(puzzle, answer, given)
    saved.work = sent.work
    ledger.solved = sent.work.entries == answer
    puzzles.save(connection, solo.pupil.id, sent.size, sent.level, saved, now)
    name = f"{sent.size}.{sent.level}.{sent.number}"
    credit(connection, solo, "kakuro", name, now, attempts, finished=ledger.solved)
