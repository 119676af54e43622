"""One person's tutor at a table. It does no I/O, and is told the time."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from addends.engine.contract import View
from addends.engine.errors import Refusal
from addends.engine.events import Event
from addends.engine.evidence import Attempt
from addends.engine.game import Game
from addends.engine.support import Support


class Ask(msgspec.Struct, frozen=True):
    """What a browser may ask of its seat's tutor."""

    kind: Literal["hint", "summing_help", "answer", "skip"]
    value: int = 0


class Panel(msgspec.Struct, omit_defaults=True):
    """All that the tutor shows its seat just now."""

    support: Support


Stuck = Literal["tries", "hints", "waiting"]


class Tutor:
    def __init__(
        self, game: Game, view: View, support: Support, now: float, saved: str | None = None
    ) -> None:
        self.support = support
        self.unsaved = False

    def moved(
        self, view: View, events: Sequence[Event], now: float, *, own: bool
    ) -> Sequence[Attempt]:
        return ()

    def refused(self, refusal: Refusal, now: float) -> Sequence[Attempt]:
        return ()

    def asked(self, ask: Ask, now: float) -> Sequence[Attempt]:
        return ()

    def panel(self) -> Panel:
        return Panel(self.support)

    def stuck(self, now: float) -> Stuck | None:
        return None

    def save(self) -> str:
        self.unsaved = False
        return "{}"
