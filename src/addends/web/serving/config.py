"""How a server is to run: the command line's choices, and what tests put in place of the world."""

from dataclasses import dataclass, field
from pathlib import Path

from addends.tables.clock import Clock
from addends.tables.limits import Limits, Pace
from addends.web.serving.workers import Workers


@dataclass(frozen=True)
class Config:
    data: Path | None = None
    database: str | None = None
    host: str | None = None
    """With none, the server listens on loopback, or on `shared_hosts` while it is shared."""
    port: int = 0
    share: bool = False
    allowed_hosts: tuple[str, ...] = ()
    public_url: str | None = None

    shared_hosts: tuple[str, ...] = ("0.0.0.0",)
    clock: Clock = field(default_factory=Clock)
    pace: Pace = field(default_factory=Pace)
    limits: Limits = field(default_factory=Limits)
    bot_workers: Workers = field(default_factory=lambda: Workers(niceness=3))
    """For bots' searches alone, so that a bot's turn waits behind nothing else."""
    workers: Workers = field(default_factory=lambda: Workers(niceness=7, idle_seconds=60))
