"""Opening and working on a puzzle. A guest's work is kept in their browser, and others' here."""

import asyncio
from typing import Literal

from sqlalchemy import Connection

from addends.classroom.solo.pupil import OutOfDate, Soloist, require_hints
from addends.classroom.solo.shelf import Shelf
from addends.engine.errors import AddendsError
from addends.kakuro import series
from addends.kakuro.hints import PuzzleHint, hint
from addends.kakuro.messages import OpenedPuzzle, PuzzleReply
from addends.kakuro.techniques import Level
from addends.kakuro.work import Ledger, Work, check
from addends.language import tr
from addends.store.learners import puzzles
from addends.store.learners.puzzles import SavedPuzzle

Wish = Literal["save", "check", "hint"]


async def open_puzzle(
    shelf: Shelf, solo: Soloist | None, size: int, level: Level, number: int | None
) -> OpenedPuzzle:
    """With no `number`, carry on with the child's open puzzle, or else start at the first."""
    saved = await shelf.db.read(puzzles.saved_by, solo.learner, size, level) if solo else None
    if saved and number is None:
        number = saved.number + saved.ledger.solved
    if saved is None or saved.number != number:
        number, answer = await shelf.take(size, level, number or 1)
        empty = (0,) * len(series.unpack(answer)[1])
        saved = SavedPuzzle(number, answer, Work(empty, empty), Ledger())
        if solo:
            await shelf.db.write(puzzles.save, solo.learner, size, level, saved, solo.now)
    return OpenedPuzzle.of(saved.number, saved.answer, saved.work)


async def work_on(
    shelf: Shelf, solo: Soloist | None, which: tuple[int, Level, int], work: Work, wish: Wish
) -> PuzzleReply:
    """`which` is a size, a level and a number."""
    if solo:
        kept = (await shelf.db.read(_still_open, solo, *which)).answer
    elif not (kept := await shelf.find(*which) or ""):
        raise _put_away()
    puzzle, answer = series.unpack(kept)
    if not work.fits(puzzle):
        raise AddendsError(tr("That work does not fit this puzzle."))
    given = None
    if wish == "hint":
        require_hints(solo)
        given = await asyncio.to_thread(hint, puzzle, answer, work.entries)
    if solo:
        await shelf.db.write(_keep, solo, which, work, wish, given)
    return PuzzleReply(check(puzzle, answer, work.entries) if wish == "check" else None, given)


def _put_away() -> OutOfDate:
    return OutOfDate(tr("That puzzle is not open any more. Please reload the page."))


def _still_open(
    connection: Connection, solo: Soloist, size: int, level: Level, number: int
) -> SavedPuzzle:
    saved = puzzles.saved_by(connection, solo.learner, size, level)
    if saved is None or saved.number != number:
        raise _put_away()
    return saved


def _keep(
    connection: Connection,
    solo: Soloist,
    which: tuple[int, Level, int],
    work: Work,
    wish: Wish,
    given: PuzzleHint | None,
) -> None:
    size, level, number = which
    saved = _still_open(connection, solo, *which)
    ledger = saved.ledger
    if ledger.solved:
        return
    puzzle, answer = series.unpack(saved.answer)
    # Another page of the child's may have looked up what this one has not.
    saved.work = Work(work.entries, work.marks, work.looked_up | saved.work.looked_up)
    guided = solo.help == "guided"
    attempts = ledger.claims(puzzle, saved.work, checking=wish != "save", guided=guided)
    if given:
        attempts += ledger.note_hint(puzzle, answer, given)
    ledger.solved = work.entries == answer
    puzzles.save(connection, solo.learner, size, level, saved, solo.now)
    solo.credit(connection, "kakuro", f"{size}.{level}.{number}", attempts, finished=ledger.solved)
