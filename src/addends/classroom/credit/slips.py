"""Take-home slips. Each one that the teacher ticks off counts as a finished game."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection

from addends.engine.errors import FieldError
from addends.games.game import Game
from addends.language import tr
from addends.store import tallies
from addends.store.progress import save_result, withdraw_result
from addends.store.pupils import Pupil


@dataclass(frozen=True)
class ReturnedSlip:
    key: str
    game: str
    day: date


def tick_off(connection: Connection, pupils: Iterable[Pupil], game: Game, now: float) -> None:
    """A pupil's slip for one game counts once a day, so a form sent twice does no harm."""
    if game.take_home is None:
        raise FieldError("game", tr("{game} has no take-home sheet", game=game.title))
    for pupil in pupils:
        key = f"home.{pupil.id}.{game.name}.{date.fromtimestamp(now)}"
        player = (pupil.learner, False, None, False)
        save_result(connection, key, game.name, None, now, True, [player], source="home")


def returned_by(connection: Connection, pupils: Sequence[Pupil]) -> dict[str, list[ReturnedSlip]]:
    """By learner, oldest first."""
    slips = defaultdict(list)
    scope = tallies.Scope([pupil.learner for pupil in pupils])
    for result in tallies.results_of(connection, scope):
        if result.source == "home":
            slip = ReturnedSlip(result.match, result.game, date.fromtimestamp(result.at))
            slips[result.learner].append(slip)
    return dict(slips)


def take_back(connection: Connection, pupils: Sequence[Pupil], key: str) -> None:
    """Undo a tick, if it is one of these pupils'."""
    if key.startswith(tuple(f"home.{pupil.id}." for pupil in pupils)):
        withdraw_result(connection, key)
