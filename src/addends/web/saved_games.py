"""A device's games as the home page lists them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Final

from starlette.requests import HTTPConnection

from addends.classroom.household import Household
from addends.games import GAMES
from addends.games.game import Game
from addends.language import tr, trn
from addends.tables.model import Seat, Summary, Visitor
from addends.web.services import device_of, services_of

_MOST_FINISHED: Final = 30


@dataclass(frozen=True)
class SavedGame:
    game: Game
    address: str
    note: str
    seats: Sequence[Seat] = ()


async def tables_of(browser: HTTPConnection, here: Household) -> list[Summary]:
    """Outside lessons. A pupil's or a child's games come and go with them."""
    learners = frozenset(each.learner for each in here.pupils or filter(None, [here.current]))
    visitor = Visitor("" if here.current else device_of(browser), learners)
    tables = await services_of(browser).tables.of_device(device_of(browser), learners)
    return [t for t in tables if not t.setup.lesson and any(map(visitor.holds, t.setup.seats))]


def unfinished(tables: Sequence[Summary], now: float) -> list[SavedGame]:
    return [_latest(table, now) for table in tables if table.setup.phase in ("lobby", "playing")]


def finished(tables: Sequence[Summary], now: float) -> list[SavedGame]:
    games = (game for table in tables for game in _finished_at(table, now))
    return list(islice(games, _MOST_FINISHED))


def _finished_at(table: Summary, now: float) -> Iterator[SavedGame]:
    """The latest leads to its result. Those that were followed by another can only be watched."""
    if table.setup.phase == "over":
        yield _latest(table, now)
    for match in reversed(range(1, table.setup.match)):
        note = tr("Watch game {number} again", number=match)
        yield SavedGame(GAMES[table.setup.game], f"/replay?table={table.code}&match={match}", note)


def _latest(table: Summary, now: float) -> SavedGame:
    setup = table.setup
    note = tr("Not started yet") if setup.phase == "lobby" else _ago(max(now - table.updated, 0))
    return SavedGame(GAMES[setup.game], f"/t/{table.code}", note, setup.seats)


def _ago(seconds: float) -> str:
    if days := int(seconds // 86400):
        return trn("{count} day ago", "{count} days ago", days)
    if hours := int(seconds // 3600):
        return trn("{count} hour ago", "{count} hours ago", hours)
    if minutes := int(seconds // 60):
        return trn("{count} minute ago", "{count} minutes ago", minutes)
    return tr("Just now")
