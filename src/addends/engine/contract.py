"""What a game supplies. The rest of Addends knows a game only through these types."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Final, Generic, TypeVar

import msgspec

from addends.engine.chance import Chance
from addends.engine.errors import InvalidSetup, Refusal
from addends.engine.events import Event, GameEnded, Opened, TurnBegan
from addends.engine.options import Options
from addends.language import tr

CLOCK: Final = -1
"""The seat that the server's clock moves as."""
STOPPED: Final = "stopped"
"""The reason in the outcome of a game that was ended early."""


class Move(msgspec.Struct, frozen=True, gc=False):
    """Base of each game's moves. `str(move)` is its text, and the class name is its verb."""

    @property
    def verb(self) -> str:
        return type(self).__name__.lower()

    def words(self) -> Sequence[object]:
        """What follows the verb."""
        return ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.words())])


class Outcome(msgspec.Struct, frozen=True):
    winners: tuple[int, ...]
    reason: str


class View(msgspec.Struct, kw_only=True, gc=False):
    """What one seat may know. Each game adds its own fields, and its `options`."""

    seat: int | None
    """None for a watcher."""
    waiting: tuple[int, ...]
    can: tuple[str, ...]
    """The verbs that the phase allows this seat, whether or not such a move would be right."""
    scores: tuple[int, ...]
    turns: int
    """Turns finished so far, by all players together. A race counts its rounds."""
    opening: Opened | None
    """The opening cut or roll, until a move has ended a turn."""
    outcome: Outcome | None


class State(ABC):
    """A game in progress, with its rules. It knows nothing of names, clocks or storage."""

    lowest_wins: ClassVar = False
    has_dealer: ClassVar = False
    """The opening then finds the dealer, and the next seat starts."""
    phase: str
    """Each game names its own phases. The last is always `over`."""

    def __init__(self, players: int, chance: Chance) -> None:
        self.players = players
        self.chance = chance
        self.opening: Opened | None = None
        self.outcome: Outcome | None = None
        self.turns = 0
        self._turns_before_any_move = 0

    def begin(self, first: int | None) -> list[Event]:
        """Cut or roll for the start, unless `first` is given, and deal."""
        if first is None:
            self.opening = self.cut_or_roll()
            first = (self.opening.seat + self.has_dealer) % self.players
        events = self.set_out(first)
        # Chance alone can end a turn, as KardKuro's Draw a Card does.
        self._turns_before_any_move = self.turns
        return [self.opening, *events] if self.opening else events

    @abstractmethod
    def cut_or_roll(self) -> Opened:
        """Find who starts, with `cut` or `roll_off`."""

    @abstractmethod
    def set_out(self, first: int) -> list[Event]:
        """Make all ready for the first move, which is that seat's."""

    @abstractmethod
    def waiting(self) -> tuple[int, ...]:
        """The seats that the game is waiting for, which leaves out would-be challengers."""

    def onlookers(self) -> tuple[int, ...]:
        """The seats that may move out of turn, although the game does not wait for them."""
        return ()

    @abstractmethod
    def can(self, seat: int) -> tuple[str, ...]:
        """The verbs that the phase allows. They never tell whether a sum is there to be made."""

    @abstractmethod
    def legal_moves(self, seat: int) -> Sequence[Move]:
        """A bounded list of sound moves, never empty for an awaited seat. `apply` allows more."""

    @abstractmethod
    def apply(self, seat: int, move: Move) -> list[Event]:
        """Make a move, or raise `Refusal` before anything has changed."""

    @abstractmethod
    def scores(self) -> tuple[int, ...]: ...

    @abstractmethod
    def view(self, seat: int | None) -> View: ...

    def views(self, seats: Iterable[int]) -> dict[int | None, View]:
        """Several at once, which a game may be able to build faster than one by one."""
        return {seat: self.view(seat) for seat in seats}

    @abstractmethod
    def pieces(self) -> list[str]:
        """Every card or die, wherever it lies. No move may change this collection."""

    def hidden_from(self, seat: int | None) -> list[list[str]]:
        """The very lists, not copies, that hold the cards which `seat` cannot see."""
        return []

    def common_view(self, seat: int | None) -> dict[str, Any]:
        """The fields of `View`, for a game's own view to start from."""
        return {
            "seat": seat,
            "waiting": self.waiting(),
            "can": () if seat is None else self.can(seat),
            "scores": self.scores(),
            "turns": self.turns,
            "opening": self.opening if self.turns == self._turns_before_any_move else None,
            "outcome": self.outcome,
        }

    def finish(self, seat: int, reason: str) -> GameEnded:
        """End the game. Ties are shared wins."""
        scores = self.scores()
        winning = min(scores) if self.lowest_wins else max(scores)
        winners = tuple(player for player, score in enumerate(scores) if score == winning)
        self.outcome, self.phase = Outcome(winners, reason), "over"
        return GameEnded(seat, winners, scores, reason)

    def stop(self, seat: int) -> list[Event]:
        """End the game early, as it stands."""
        return [self.finish(seat, STOPPED)]

    def out_of_turn(self) -> Refusal:
        """The refusal for a seat that the game is not waiting for."""
        if self.outcome:
            return Refusal("game_over")
        return Refusal("not_your_turn", waiting=self.waiting())


class TakingTurns(State):
    """A game that waits for one seat at a time."""

    def __init__(self, players: int, chance: Chance) -> None:
        super().__init__(players, chance)
        self.active = 0

    def set_out(self, first: int) -> list[Event]:
        self.active = first
        return [TurnBegan(first)]

    def waiting(self) -> tuple[int, ...]:
        return () if self.outcome else (self.active,)


V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Rules:
    options: type[Options]
    new_state: Callable[[int, Any, Chance], State]
    """Takes the number of players, the options and the source of chance."""
    parse: Callable[[str], Move]
    """Reads move text, or raises `MalformedMove`."""
    time_limit: Callable[[Any], tuple[int, Move] | None] | None = None
    """Given the options: after how many seconds of play the clock makes which move, if any."""


@dataclass(frozen=True)
class Wording(Generic[V]):
    """A game's words for children. Each function also takes the players' names."""

    refusal: Callable[[Refusal, Sequence[str]], str]
    event: Callable[[Event, Sequence[str]], str | None]
    """None for an event that needs no sentence."""
    prompt: Callable[[V, Sequence[str]], str]
    """What the seat should do now, or whom it waits for."""


@dataclass(kw_only=True, eq=False, repr=False)
class Playable:
    """As much of a game as a match needs."""

    name: str
    """As in records and on the command line: `dice-battle-x`."""
    title: str
    players: range
    rules: Rules
    wording: Wording[Any]

    def check_players(self, players: int) -> None:
        if players not in self.players:
            raise InvalidSetup(
                tr(
                    "{game} is for {fewest} to {most} players, not {count}",
                    game=self.title,
                    fewest=self.players[0],
                    most=self.players[-1],
                    count=players,
                )
            )
