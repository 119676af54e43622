"""`addends replay`: tell a record move by move, or give its result as JSON."""

import json
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

import addends
from addends.cli.files import expanded
from addends.engine.errors import AddendsError, RefusedRecord
from addends.engine.events import Event, seen_by
from addends.engine.match import Match
from addends.engine.record import Record
from addends.games import find_game

app = typer.Typer()


@app.command()
def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Game records.")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a file.")] = False,
) -> None:
    """Tell each record move by move. Exits 1 if any is refused or invalid."""
    report = _print_result if as_json else _tell
    outcomes = [report(file) for file in expanded(map(Path, files))]
    if not all(outcomes):
        raise typer.Exit(1)


def _print_result(path: Path) -> bool:
    result: dict[str, object]
    try:
        match = addends.replay(path)
        result = {
            "over": match.outcome is not None,
            "scores": match.scores,
            "winners": match.outcome.winners if match.outcome else [],
            "waiting": match.waiting,
        }
    except RefusedRecord as error:
        result = {"refused": error.index, "message": error.refusal.message}
    except AddendsError as error:
        result = {"invalid": str(error)}
    print(json.dumps(result))
    return "over" in result


def _tell(path: Path) -> bool:
    try:
        record = Record.read(path)
        match = Match.at_start_of(find_game(record.game), record)

        def tell_move(events: list[Event]) -> None:
            _say(f"{len(match.moves) - 1:4}  {_story(match, events)}")

        _say(f"{match.game.title}: {', '.join(match.players)}")
        _say(f"      {_story(match, match.opening_events)}")
        match.follow(record, tell_move)
    except AddendsError as error:
        sys.stdout.flush()
        print(_printable(f"addends: {path}: {error}"), file=sys.stderr)
        return False
    scores = zip(match.players, match.scores, strict=True)
    _say(f"Scores: {', '.join(f'{name} {score}' for name, score in scores)}")
    if match.waiting:
        _say(f"Waiting for {', '.join(match.players[seat] for seat in match.waiting)}.")
    return True


def _story(match: Match, events: list[Event]) -> str:
    sentences = match.tell(seen_by(None, events))
    if sentences or not match.moves:
        return " ".join(sentences)
    seat, move = match.moves[-1]
    return f"{match.players[seat]}: {move}."


def _say(line: str) -> None:
    if line.strip():
        print(_printable(line))


def _printable(text: str) -> str:
    """A name in a record must not be able to send control codes to the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)
