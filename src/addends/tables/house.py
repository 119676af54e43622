"""What all the tables in one process share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from addends.store.cluster import Alone
from addends.store.database import Database
from addends.store.journal import Journal
from addends.tables.clock import Clock
from addends.tables.limits import Buckets, Limits


@dataclass(frozen=True)
class Pace:
    bots: float = 1
    """Multiplies the pause before each bot's move."""
    holds: bool = True
    """Whether a move made during its hold waits for the end of it."""


@dataclass(frozen=True)
class House:
    database: Database
    journal: Journal
    cluster: Alone
    clock: Clock
    pace: Pace
    limits: Limits
    in_process: Callable[..., Awaitable[Any]]
    reactions: Buckets
    changes: Buckets
    warnings: Buckets
