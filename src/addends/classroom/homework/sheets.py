"""Choosing what goes on each pupil's sheet. Once chosen, it is kept."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from random import Random
from typing import Final

from sqlalchemy import Connection

from addends.classroom.reports.findings import Findings, findings_of
from addends.classroom.reports.suggestions import suggestion_for
from addends.games import GAMES
from addends.learning.asking.questions import Question, next_question
from addends.learning.asking.sum_sets import questions_in
from addends.store.school import homework
from addends.store.school.homework import HomeSheet, Homework
from addends.store.school.pupils import Pupil

SUMS: Final = 12
_FOR_THE_NEED: Final = 4
"""The rest are chosen as My sums are, so that most come out right."""
HOME_GAMES: Final = {name: game for name, game in GAMES.items() if game.take_home}


def choose_missing(
    connection: Connection, rows: Sequence[tuple[Pupil, Homework]], random: Random
) -> list[tuple[Homework, HomeSheet]]:
    """This only reads, so that no move waits while a class's models are worked out."""
    unprinted = {pupil.learner: work for pupil, work in rows if work.sheet is None}
    children = findings_of(connection, unprinted)
    return [
        (work, sheet_for(children[learner], work.assignment.activity, random))
        for learner, work in unprinted.items()
    ]


def keep(connection: Connection, chosen: Sequence[tuple[Homework, HomeSheet]]) -> None:
    for work, sheet in chosen:
        homework.keep_sheet(connection, work, sheet)


def sheet_for(child: Findings, activity: str, random: Random) -> HomeSheet:
    """Its game is the one that was assigned, if household dice or cards can play that."""
    games = [HOME_GAMES[activity]] if activity in HOME_GAMES else list(HOME_GAMES.values())
    fitting = suggestion_for([child], games=games, household=True, seed=random.getrandbits(32))
    need = next(iter(child.to_work_on()), None)
    first = questions_in(need, child.within, _FOR_THE_NEED, random) if need else []
    sums = _filled(first, child, random)
    [(commonest, _)] = Counter(each.skill for each in sums).most_common(1)
    return HomeSheet(list(sums), fitting.game.name, fitting.offer.options, need or commonest)


def _filled(first: Sequence[Question], child: Findings, random: Random) -> list[Question]:
    """Paper cannot wait for an answer, so each next sum follows as if the last was right."""
    sums, imagined = list(dict.fromkeys(first)), deepcopy(child.model)
    while len(sums) < SUMS:
        question = next_question(imagined, child.within, random)
        imagined.observe(question.attempt(question.answer))
        if question not in sums:
            sums.append(question)
    random.shuffle(sums)
    return sums
