"""What a game knows about teaching itself. A coach sees one seat's view, and keeps no state."""

from collections.abc import Mapping, Sequence
from typing import Generic

import msgspec

from addends.engine.contract import V
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event
from addends.learning.attempts import Attempt
from addends.learning.tutoring.rule_text import Piece
from addends.sums.explain import Explanation
from addends.sums.problems import Problem


class Sum(msgspec.Struct, frozen=True):
    """The sum that a hint leads to. Its pieces are uncovered from the left, step by step."""

    pieces: tuple[Piece, ...]
    addends: tuple[int, ...]
    total: int
    given: int = 0
    """Pieces that the nudge shows, since they lie on the table already."""
    pictured: int = 0
    """Pieces that the picture shows."""


class Hint(msgspec.Struct, frozen=True, kw_only=True):
    """Three steps: `nudge`, then `lead` with its `explanation`, then `answer` with its `move`."""

    nudge: str
    zone: str | None = None
    """Where on the table to look."""
    lead: str = ""
    explanation: Explanation | None = None
    """None where there is no sum to find. The second step is then left out, since a child who
    answers its question must be left with a move."""
    answer: str
    move: str | None
    """None where the right thing is to let a chance go by."""
    sum: Sum | None = None
    tip: str | None = None


class Guide(msgspec.Struct, frozen=True, omit_defaults=True):
    """What guided play shows unasked. Pieces are named by their words in move text."""

    target: int
    fitting: tuple[str, ...] = ()
    base: tuple[int, ...] = ()
    """The running total before anything is picked."""
    values: Mapping[str, tuple[int, ...]] = {}
    """What each word adds when it is picked. A wild adds (0,)."""
    apart: bool = False
    """Each picked word is a sum of its own."""


class CoachQuestion(Problem, frozen=True):
    """A sum that arises from the game itself, to answer on the number pad."""

    occasion: int
    """The turn or round. Each has one question of a kind at most."""
    text: str
    pieces: tuple[Piece, ...]
    """The question as a picture, with one `slot` for the answer."""
    addends: tuple[int, ...]
    total: int
    signed: bool = False
    """The pad has a minus key. That depends on the rules, so that it gives nothing away."""

    @property
    def key(self) -> str:
        return f"{self.kind}-{self.occasion}"


class Coach(Generic[V]):
    """Override what applies. Attempts leave out help and time, which the tutor adds."""

    def hint(self, view: V) -> Hint | None:
        """Asked only when `view.can` is not empty."""
        return None

    def hint_outlasts_move(self, before: V, after: V) -> bool:
        """Whether the seat, having moved, still faces the same sum."""
        return False

    def guide(self, view: V) -> Guide | None:
        return None

    def by_tens(self, view: V) -> bool:
        """Whether a sum may be explained by making ten on the way."""
        return True

    def turn(self, view: V) -> int:
        """Help counts against a seat's sums until this changes, or until one is right."""
        return view.turns

    def judge_move(self, before: V, events: Sequence[Event]) -> list[Attempt]:
        """The evidence in a move that this seat made."""
        return [claim_of(event) for event in events if isinstance(event, Claimed)]

    def judge_refusal(self, view: V, refusal: Refusal) -> list[Attempt]:
        return []

    def stood_though_wrong(self, before: V, after: V, events: Sequence[Event]) -> list[Claimed]:
        """Anyone's wrong sums that the rules let stand, once nobody can challenge them."""
        return []

    def is_gone(self, view: V, addends: Sequence[int]) -> bool:
        """Whether a sum that was missed can be shown, because it is no longer there to take."""
        return False

    def how_much_more(self, view: V) -> CoachQuestion | None:
        return None

    def own_score(self, view: V) -> CoachQuestion | None:
        """The sum that gives this seat's points, while a scored round is on show."""
        return None


def claim_of(event: Claimed, given: int = 0) -> Attempt:
    right = bool(event.wilds) or sum(event.addends) == event.total
    return Attempt("claim", event.addends, event.total, right, event.wilds, given)
