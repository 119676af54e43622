"""`addends roster`: shows the pupils that a class list would give."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from addends.classroom.rosters import MAX_BYTES, Roster, RosterError, read_roster
from addends.cli.files import contents
from addends.engine.errors import excerpt

app = typer.Typer()


@app.command()
def roster(
    file: Annotated[Path, typer.Argument(help="CSV, TSV, XLSX or plain text; - reads a pipe.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    answer: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="Answer a question on the list.")
    ] = None,
) -> None:
    """Preview a class list: its pupils, and the rows skipped. Nothing is saved."""
    answers = dict(item.partition("=")[::2] for item in answer or ())
    found = read_roster(contents(file, MAX_BYTES), answers)
    taken = {question.key: question.chosen for question in found.questions}
    for key, value in answers.items():
        if taken.get(key) != value:
            raise RosterError(f"{excerpt(f'{key}={value}')} answers no question on this list")
    print(_json(found) if as_json else _text(found))


def _json(found: Roster) -> str:
    return json.dumps(
        {
            "pupils": [{"name": pupil.name} for pupil in found.pupils],
            "skipped": [asdict(row) for row in found.skipped],
            "questions": [asdict(question) for question in found.questions],
        }
    )


def _text(found: Roster) -> str:
    lines = [f"{len(found.pupils)} pupil{'' if len(found.pupils) == 1 else 's'}"]
    lines += [f"  {pupil.name}" for pupil in found.pupils]
    if found.skipped:
        lines += ["", "Skipped"]
        lines += [f"  row {row.row}: {row.text} ({row.reason})" for row in found.skipped]
    for question in found.questions:
        lines += ["", question.text]
        lines += [
            f"  --answer {question.key}={value}  {label}"
            + (" (used above)" if value == question.chosen else "")
            for value, label in question.choices.items()
        ]
    return "\n".join(lines)
