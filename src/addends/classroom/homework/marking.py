"""What comes back on paper. Marking again replaces what was marked before."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from sqlalchemy import Connection

from addends.classroom.homework.assigning import Checklist
from addends.engine.errors import AddendsError
from addends.games import GAMES
from addends.language import tr
from addends.store.learners import teacher_marks
from addends.store.learners.progress import save_result, withdraw_result
from addends.store.learners.teacher_marks import TeacherMark
from addends.store.school import homework
from addends.store.school.homework import Assignment, Homework
from addends.store.school.pupils import Pupil


def marks_on(connection: Connection, checklist: Checklist) -> dict[int, Mapping[int, TeacherMark]]:
    """By pupil, and then by a sum's place on their sheet. A blank has no mark."""
    learners = [pupil.learner for pupil, _ in checklist.rows]
    found = teacher_marks.on_sheet(connection, learners, _key(checklist.assignment))
    return {pupil.id: found[pupil.learner] for pupil, _ in checklist.rows}


def mark(
    connection: Connection,
    pupil: Pupil,
    assignment: Assignment,
    wrong: Collection[int],
    blank: Collection[int],
    now: float,
) -> None:
    """The rest are right. A blank is no evidence: the child may never have seen that sum."""
    work = homework.take(connection, assignment, pupil.id)
    if work.sheet is None:
        raise AddendsError(tr("Print this pupil’s sheet before you mark it."))
    marks: dict[int, TeacherMark | None] = {
        place: None if place in blank else "wrong" if place in wrong else "right"
        for place in range(len(work.sheet.sums))
    }
    teacher_marks.save(
        connection, pupil.learner, _key(assignment), work.sheet.sums, marks, now, marked="homework"
    )
    _settle(connection, pupil, replace(work, marked=True), now)


def unmark(connection: Connection, pupil: Pupil, assignment: Assignment, now: float) -> None:
    work = homework.take(connection, assignment, pupil.id)
    if work.sheet:
        sums = work.sheet.sums
        nothing = dict.fromkeys(range(len(sums)))
        teacher_marks.save(connection, pupil.learner, _key(assignment), sums, nothing, now)
    _settle(connection, pupil, replace(work, marked=False), now)


def game_to_play(work: Homework) -> str | None:
    """With real cards or dice."""
    if work.sheet:
        return work.sheet.game
    return work.assignment.activity if work.assignment.activity in GAMES else None


def tick_game(
    connection: Connection, pupil: Pupil, assignment: Assignment, played: bool, now: float
) -> None:
    """It counts as a finished game."""
    work = homework.take(connection, assignment, pupil.id)
    match, game = f"{_key(assignment)}.{pupil.learner}", game_to_play(work)
    if not played:
        withdraw_result(connection, match)
    elif game is None:
        raise AddendsError(tr("Print this pupil’s sheet before you mark it."))
    elif not work.played:
        player = (pupil.learner, False, None, False)
        save_result(connection, match, game, None, now, True, [player], source="home")
    _settle(connection, pupil, replace(work, played=played), now)


def _settle(connection: Connection, pupil: Pupil, work: Homework, now: float) -> None:
    """A sheet that came back untouched is not done. A correction keeps the first date."""
    answered = teacher_marks.on_sheet(connection, [pupil.learner], _key(work.assignment))
    returned = (work.returned or now) if work.played or answered[pupil.learner] else None
    homework.change_for(connection, work, marked=work.marked, played=work.played, returned=returned)


def _key(assignment: Assignment) -> str:
    return f"home.{assignment.id}"
