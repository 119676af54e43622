"""Kakuro puzzles made in advance, and each child's place in puzzles and practice."""

from dataclasses import dataclass

import msgspec
from sqlalchemy import Connection, func, select

from addends.kakuro.practice import Practice, PracticeRound
from addends.kakuro.work import Ledger, Work
from addends.store.database import put, upsert
from addends.store.learners.guests import owner_of
from addends.store.schema.puzzles import kakuro_puzzles, kakuro_work, practice_memory


@dataclass
class SavedPuzzle:
    """The puzzle of one size and level that a child has open."""

    number: int
    answer: str
    work: Work
    ledger: Ledger


def answer_of(connection: Connection, size: int, level: str, number: int) -> str | None:
    query = select(kakuro_puzzles.c.answer).filter_by(size=size, level=level, number=number)
    answer: str | None = connection.scalar(query)
    return answer


def last_number(connection: Connection, size: int, level: str) -> int:
    made = kakuro_puzzles.c
    query = select(func.max(made.number)).where(made.size == size, made.level == level)
    return connection.scalar(query) or 0


def add(connection: Connection, size: int, level: str, number: int, answer: str) -> None:
    """Another process may have made the same puzzle meanwhile."""
    row = {"size": size, "level": level, "number": number, "answer": answer}
    connection.execute(upsert(connection, kakuro_puzzles).values(row).on_conflict_do_nothing())


def saved_by(connection: Connection, learner: str, size: int, level: str) -> SavedPuzzle | None:
    query = select(kakuro_work).filter_by(**owner_of(learner), size=size, level=level)
    row = connection.execute(query).first()
    if row is None:
        return None
    work = msgspec.json.decode(row.work, type=Work)
    return SavedPuzzle(row.number, row.answer, work, msgspec.json.decode(row.ledger, type=Ledger))


def save(
    connection: Connection, learner: str, size: int, level: str, saved: SavedPuzzle, now: float
) -> None:
    values = {
        "number": saved.number,
        "answer": saved.answer,
        "work": _json(saved.work),
        "ledger": _json(saved.ledger),
        "updated": now,
    }
    put(connection, kakuro_work, {**owner_of(learner), "size": size, "level": level}, values)


def practice_of(connection: Connection, learner: str) -> Practice:
    query = select(*practice_memory.c["memory", "round"]).filter_by(**owner_of(learner))
    memory, latest = connection.execute(query.with_for_update()).first() or ("{}", None)
    return Practice(
        msgspec.json.decode(memory),
        msgspec.json.decode(latest, type=PracticeRound) if latest else None,
    )


def save_practice(connection: Connection, learner: str, practice: Practice, now: float) -> None:
    latest = practice.round and _json(practice.round)
    values = {"memory": _json(practice.memory), "round": latest, "updated": now}
    put(connection, practice_memory, owner_of(learner), values)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
