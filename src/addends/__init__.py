"""Five classroom addition games. The names in `__all__` are the whole public library.

Every command imports this module, so the games and the learner model load only when needed.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from addends.engine.chance import Chance
from addends.engine.contract import Move, Outcome, View
from addends.engine.errors import (
    AddendsError,
    InvalidRecord,
    InvalidSetup,
    MalformedMove,
    Refusal,
    RefusedRecord,
)
from addends.engine.events import Event, seen_by
from addends.engine.match import Match
from addends.engine.record import Record

if TYPE_CHECKING:
    from addends.learning.asking.learner import Learner

__all__ = [
    "AddendsError",
    "Event",
    "InvalidRecord",
    "InvalidSetup",
    "Learner",
    "MalformedMove",
    "Match",
    "Move",
    "Outcome",
    "Record",
    "Refusal",
    "RefusedRecord",
    "View",
    "game_names",
    "new_game",
    "replay",
    "seen_by",
]


def __getattr__(name: str) -> "type[Learner]":
    if name != "Learner":
        raise AttributeError(f"module 'addends' has no attribute {name!r}")
    from addends.learning.asking.learner import Learner

    return Learner


def game_names() -> list[str]:
    from addends.games import GAMES

    return list(GAMES)


def new_game(
    game: str,
    players: Sequence[str],
    options: Mapping[str, int | bool] | None = None,
    *,
    preset: str = "standard",
    first: int | None = None,
    seed: int | None = None,
) -> Match:
    """Deal a game. `options` change the preset, and `first` takes the place of the opening cut.

    Without a seed, chance comes from the operating system.
    """
    from addends.games import find_game

    if isinstance(players, str):
        raise InvalidSetup("players is a list of names, not one name")
    found = find_game(game)
    values = found.preset(preset, len(players)) | dict(options or {})
    chance = None if seed is None else Chance(Random(seed))
    return Match(found, players, values, first=first, chance=chance)


def replay(record: Record | str | Path) -> Match:
    """Play a record, or the record in a file, to its last move."""
    from addends.games import find_game

    if not isinstance(record, Record):
        record = Record.read(record)
    return Match.replay(find_game(record.game), record)
