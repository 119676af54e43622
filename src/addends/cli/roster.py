"""`addends roster`: shows the pupils that a class list would give."""

import json
from pathlib import Path
from typing import Annotated, Final

import typer

from addends.classroom.rosters import MAX_BYTES, RosterError, read_roster
from addends.classroom.rosters.roster import Decision, Decisions, Roster
from addends.cli.files import contents
from addends.engine.errors import excerpt

app = typer.Typer()

_MORE: Final = {"no": "No", "yes": "Yes, list every other setting"}


@app.command()
def roster(
    file: Annotated[
        Path, typer.Argument(help="CSV, TSV, XLSX, XLS, ODS or plain text; - reads a pipe.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    answer: Annotated[
        list[str] | None, typer.Option(metavar="KEY=CHOICE", help="Answer a question on the list.")
    ] = None,
) -> None:
    """Preview a class list: its pupils, and the rows skipped. Nothing is saved."""
    answers = dict(item.partition("=")[::2] for item in answer or ())
    found = read_roster(contents(file, MAX_BYTES), answers)
    # Settled decisions wait behind one question, so that those in doubt stand out.
    decisions = Decisions(answers, dict(found.decisions))
    show_all = decisions.decide("more", "Is anything else wrong?", _MORE, "no", doubtful=True)
    for key, value in answers.items():
        if key not in decisions.made or decisions.made[key].chosen != value:
            raise RosterError(f"{excerpt(f'{key}={value}')} answers no question on this list")
    if found.problem and show_all == "no":
        raise RosterError(f"{found.problem} To read it another way, see --answer more=yes.")
    questions = [
        each
        for each in decisions.made.values()
        if each.doubtful or each.key in answers or show_all == "yes"
    ]
    print(_json(found, questions) if as_json else _text(found, questions))
    if found.problem:
        raise RosterError(found.problem)


def _skipped(found: Roster) -> list[dict[str, object]]:
    return [
        {"row": entry.row.number, "text": entry.pupil.name, "reason": entry.remark or "As answered"}
        for entry in found.entries
        if not entry.taken
    ]


def _json(found: Roster, questions: list[Decision]) -> str:
    return json.dumps(
        {
            "pupils": [{"name": pupil.name} for pupil in found.pupils],
            "skipped": _skipped(found),
            "questions": [
                {"key": each.key, "text": each.text, "choices": each.choices, "chosen": each.chosen}
                for each in questions
            ],
        }
    )


def _text(found: Roster, questions: list[Decision]) -> str:
    lines = [f"{len(found.pupils)} pupil{'' if len(found.pupils) == 1 else 's'}"]
    lines += [f"  {pupil.name}" for pupil in found.pupils]
    if skipped := _skipped(found):
        lines += ["", "Skipped", *("  row {row}: {text} ({reason})".format(**s) for s in skipped)]
    for question in questions:
        lines += ["", question.text]
        lines += [
            f"  --answer {question.key}={value}  {label}"
            + (" (used above)" if value == question.chosen else "")
            for value, label in question.choices.items()
        ]
    return "\n".join(lines)
