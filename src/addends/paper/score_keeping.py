"""Keeping the score of a game that is played with real cards or dice.

The score keeper and the printed score sheet follow a game's `ScoreKeeping`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final

import msgspec

from addends.engine.errors import AddendsError
from addends.engine.options import Options
from addends.language import Phrase, tr
from addends.paper.kit import Part
from addends.paper.typesetter import TEMPLATES

MOST_ROUNDS: Final = 500

Round = Sequence[Sequence[int]]
"""For each player, a number for each entry."""


class InvalidScore(AddendsError):
    """A round that the game could not have produced."""


class Entry(msgspec.Struct, frozen=True):
    """A number that each player reports after a round."""

    label: str
    highest: int
    """An entry that is only ever 0 or 1 is shown as a tick."""


@dataclass(frozen=True)
class ScoreKeeping:
    how: str
    """Tells the players how to count up a round."""
    goal: str
    """When the game ends, and who wins."""
    entries: Sequence[Entry]
    ending: Callable[[int, Sequence[int]], str | None]
    """The engine's own rule: from the rounds played and the totals, why the game is over."""
    points: Callable[..., int] = lambda only: only
    """From one player's entries."""
    best: Callable[[Sequence[int]], int] = max
    objection: Callable[[Round], str | None] = lambda entered: None
    """Why a round is impossible, though each of its numbers is in range."""
    in_rounds: bool = True
    """False for a game that is counted up once, at its end."""


class Standing(msgspec.Struct, frozen=True):
    points: list[list[int]]
    """By round and player. Rounds after the one that ended the game are left out."""
    totals: list[list[int]]
    """Likewise, running."""
    winners: list[int]
    """Empty while the game goes on. A tie is a shared win."""


def standing(
    keeping: ScoreKeeping, players: int, rounds: Sequence[Round], *, stopped: bool = False
) -> Standing:
    """Work a sheet out from its first round, so that any round can be corrected.

    `stopped` ends the game as it stands: the clock has run out, or the lesson has.
    """
    if len(rounds) > MOST_ROUNDS:
        raise InvalidScore(tr("A sheet holds at most {most} rounds.", most=MOST_ROUNDS))
    sheet = Standing([], [], [])
    totals = [0] * players
    over = stopped and bool(rounds)
    for number, entered in enumerate(rounds, 1):
        _check(keeping, players, entered)
        points = [keeping.points(*entries) for entries in entered]
        totals = [total + more for total, more in zip(totals, points, strict=True)]
        sheet.points.append(points)
        sheet.totals.append(totals)
        if keeping.ending(number, totals):
            over = True
            break
    if over:
        winning = keeping.best(totals)
        sheet.winners.extend(seat for seat, total in enumerate(totals) if total == winning)
    return sheet


def score_sheet(
    declare: Callable[[Any, int], ScoreKeeping], rounds: Callable[[Any], int]
) -> Part[Any]:
    """The same sheet on paper. `rounds` gives the number of rows, from the options."""

    def data(options: Options, players: int) -> dict[str, object]:
        keeping = declare(options, players)
        worked_from = [entry.label for entry in keeping.entries] if keeping.entries[1:] else []
        return {
            "how": keeping.how,
            "goal": keeping.goal,
            "columns": [*worked_from, tr("Round"), tr("Total")],
            "players": players,
            "rounds": rounds(options),
        }

    return Part("scores", Phrase("Score sheet"), TEMPLATES / "score-sheet.typ", data)


def _check(keeping: ScoreKeeping, players: int, entered: Round) -> None:
    if len(entered) != players or any(len(each) != len(keeping.entries) for each in entered):
        raise InvalidScore(tr("A round needs a score for every player."))
    for numbers in entered:
        for entry, number in zip(keeping.entries, numbers, strict=True):
            if not 0 <= number <= entry.highest:
                raise InvalidScore(
                    tr(
                        "“{entry}” must be from 0 to {most}, not {number}.",
                        entry=entry.label,
                        most=entry.highest,
                        number=number,
                    )
                )
    if objection := keeping.objection(entered):
        raise InvalidScore(objection)
