"""The one place that saves a round of sums. Each function is one transaction."""

from random import Random
from typing import Final

from sqlalchemy import Connection

from addends.classroom.goals import probes
from addends.classroom.reports.findings import ranges_of
from addends.classroom.solo.answerer import Answerer
from addends.classroom.solo.pupil import OutOfDate
from addends.language import tr
from addends.learning.asking.rounds import Round, RoundView
from addends.learning.child.model import ChildModel
from addends.store.learners import progress, rounds
from addends.store.learners.child_models import working_model
from addends.store.school import homework

ACTIVITY: Final = "sums"
"""Stands where a game's name does, in a stored attempt."""


def open_round(
    connection: Connection, child: Answerer, random: Random, plant: str | None = None
) -> RoundView:
    """Carry on with the child's round, or begin their next, or one for another plant."""
    latest = rounds.take(connection, child.learner, child.now)
    model = working_model(connection, child.learner)
    if latest is None or latest.is_over or plant not in (None, latest.plant):
        latest = Round.begin(model, random, child.now, plant)
    latest.show_again()
    _move_on(connection, child, latest, model, random)
    rounds.save(connection, child.learner, latest)
    return latest.view(child.help)


def answer(
    connection: Connection,
    child: Answerer,
    random: Random,
    number: int,
    answer: int,
    millis: int | None,
) -> RoundView:
    learner = child.learner
    latest = _begun(connection, child)
    probe = latest.asked.probe if latest.asked else None
    if attempt := latest.answer(number, answer, millis, child.help):
        saved = (learner, child.lesson, ACTIVITY, f"{ACTIVITY}.{learner}", child.now, attempt)
        progress.save_attempts(connection, [saved])
        if latest.is_over and child.in_my_sums:
            homework.count_toward(connection, learner, homework.MY_SUMS, child.now)
        if probe and latest.asked is None:  # Otherwise the sum is to be tried again.
            probes.count(connection, probe, attempt, child.now)
        _move_on(connection, child, latest, working_model(connection, learner), random)
    rounds.save(connection, learner, latest)
    return latest.view(child.help, (number, answer))


def hint(connection: Connection, child: Answerer, number: int) -> RoundView:
    latest = _begun(connection, child)
    latest.hint(number, child.help)
    rounds.save(connection, child.learner, latest)
    return latest.view(child.help)


def _move_on(
    connection: Connection, child: Answerer, latest: Round, model: ChildModel, random: Random
) -> None:
    within = ranges_of(connection, {child.learner: model})[child.learner]
    latest.move_on(model, within, random, probes.next_sum(connection, child.learner, child.now))


def _begun(connection: Connection, child: Answerer) -> Round:
    latest = rounds.take(connection, child.learner, child.now)
    if latest is None:
        raise OutOfDate(tr("Those sums have been put away. Please reload the page."))
    return latest
