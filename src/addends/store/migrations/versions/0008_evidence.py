"""An attempt names its operation and its fact, and a subtraction has a negative addend."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_ADDED: dict[str, Any] = {
    "operation": sa.Text,
    "wild": sa.Boolean,
    "judged": sa.Boolean,
    "within": sa.Integer,
    "smaller": sa.Integer,
    "larger": sa.Integer,
    "combination": sa.Text,
}


def upgrade() -> None:
    op.drop_index("attempts_by_learner", "attempts")
    for name, kind in _ADDED.items():
        op.add_column("attempts", sa.Column(name, kind))
    _describe_attempts()
    _sign_subtractions()
    with op.batch_alter_table("attempts") as attempts:
        for name in ("operation", "wild", "judged"):
            attempts.alter_column(name, nullable=False)
        for name in ("largest", "fact", "digits", "millis"):
            attempts.drop_column(name)
    counted_by = ["kind", "terms", "correct", "unaided", *_ADDED, "game"]
    op.create_index("attempts_by_learner", "attempts", ["learner", "at", *counted_by])
    _rewrite_discussions()
    _rewrite_tutors()


def _describe_attempts() -> None:
    op.execute(
        """
        UPDATE attempts SET
          operation = 'add',
          wild = evidence LIKE '%"wilds"%',
          judged = kind = 'missing'
            OR (terms > 1 AND kind IN ('claim', 'challenge', 'total', 'difference')),
          terms = CASE WHEN kind = 'missing' THEN terms + 1 ELSE terms END,
          "within" = CASE WHEN largest <= 10 THEN 10 WHEN largest <= 20 THEN 20
            WHEN largest <= 100 THEN 100 END,
          smaller = fact / 100,
          larger = fact - fact / 100 * 100,
          combination = CASE WHEN kind = 'claim' AND correct THEN CAST(digits AS TEXT) END
        """
    )


def _sign_subtractions() -> None:
    """Only its numbers show that a hint was about one."""
    connection = op.get_bind()
    candidates = sa.text(
        'SELECT id, evidence, "within" FROM attempts'
        " WHERE kind = 'difference' OR (kind = 'hint' AND terms = 2 AND game = 'constructens')"
    )
    changes = []
    for row in connection.execute(candidates).all():
        attempt = json.loads(row.evidence)
        (whole, part), left = attempt["addends"], attempt["total"]
        if whole - part == left:
            attempt = _signed(attempt | {"addends": [whole, -part]})
            is_fact = attempt["kind"] == "total" and 1 <= part <= 10 and 1 <= left <= 10
            changes.append(
                {
                    "id": row.id,
                    "evidence": _json(attempt),
                    "kind": attempt["kind"],
                    "within": row.within if left >= 0 else None,
                    "smaller": min(part, left) if is_fact else None,
                    "larger": max(part, left) if is_fact else None,
                }
            )
    if changes:
        update = sa.text(
            "UPDATE attempts SET operation = 'subtract', evidence = :evidence, kind = :kind,"
            ' "within" = :within, smaller = :smaller, larger = :larger WHERE id = :id'
        )
        connection.execute(update, changes)


def _rewrite_discussions() -> None:
    connection = op.get_bind()
    lessons = sa.text("SELECT id, discussion FROM lessons WHERE discussion LIKE '%difference%'")
    for lesson in connection.execute(lessons).all():
        sums = _json([_signed(each) for each in json.loads(lesson.discussion)])
        update = sa.text("UPDATE lessons SET discussion = :sums WHERE id = :id")
        connection.execute(update, {"sums": sums, "id": lesson.id})


def _rewrite_tutors() -> None:
    connection = op.get_bind()
    steps = sa.text("SELECT table_id, number, notes FROM steps WHERE notes LIKE '%difference%'")
    update = sa.text("UPDATE steps SET notes = :notes WHERE table_id = :table AND number = :number")
    for step in connection.execute(steps).all():
        notes = json.loads(step.notes)
        for seat, saved in notes["tutors"].items():
            notes["tutors"][seat] = saved and _json(_remembered(json.loads(saved)))
        connection.execute(
            update, {"notes": _json(notes), "table": step.table_id, "number": step.number}
        )


def _remembered(memory: dict[str, Any]) -> dict[str, Any]:
    closed, quiz = memory.get("closed", {}), memory.get("quiz", {})
    if "difference" in closed:
        closed["total"] = max(closed.pop("difference"), closed.get("total", 0))
    if "key" in quiz:
        quiz["key"] = quiz["key"].replace("difference", "total")
    for slip in memory.get("tally", {}).get("slips", ()):
        if slip[0] == "difference":
            slip[0], slip[1][1] = "total", -slip[1][1]
    return memory


def _signed(problem: dict[str, Any]) -> dict[str, Any]:
    if problem["kind"] != "difference":
        return problem
    whole, part = problem["addends"]
    return problem | {"kind": "total", "addends": [whole, -abs(part)]}


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
