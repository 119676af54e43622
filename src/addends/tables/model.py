"""A table apart from its game: who sits where, on what terms, and who is asking."""

from typing import Final, Literal, NamedTuple

from msgspec import Struct, field

from addends.engine.options import OptionValues
from addends.engine.record import Record
from addends.games.fitting import Fit
from addends.language import Phrase
from addends.learning.asking.rounds import Occasion
from addends.learning.support import Support

MAX_NAME: Final = 24
FORGOTTEN: Final = Phrase("Former player")
"""Takes the place of an erased pupil's name, in the language of whoever erased them."""

Phase = Literal["lobby", "playing", "over", "closed"]
BotLevel = Literal["easy", "medium", "hard", "match"]
StandInReason = Literal["away", "break", "teacher"]
"""An "away" stand-in leaves when the player reconnects; a "break" lasts until they ask,
and a teacher's until the teacher does."""


class Policy(Struct, frozen=True):
    supervised: bool = False
    """Only a supervisor hosts, seats people, changes settings or replaces a connected player."""
    reactions: bool = True
    sound: bool = True
    open_hands: bool = False
    rematch: bool = True
    sums_off: tuple[Occasion, ...] = ()


class Seat(Struct, kw_only=True, omit_defaults=True):
    """A bot's seat, or a person's. A person is known by `learner` if set, else by `device`."""

    name: str = ""
    """A name and an avatar are chosen for a seat that has none."""
    avatar: int | None = None
    """A place in `AVATARS`. A bot's picture follows from its level."""
    bot: BotLevel | None = None
    device: str | None = None
    learner: str | None = None
    settings: Support = Support()
    level: str | None = None
    """How the seat's bot or stand-in plays in this game."""
    stand_in: StandInReason | None = None
    hand_raised: bool = False

    @property
    def holder(self) -> str | None:
        """Matches one of `Visitor.keys` for whoever may play this seat."""
        return f"learner:{self.learner}" if self.learner else self.device

    @property
    def keys(self) -> set[str]:
        return {key for key in (self.holder, self.device) if key}

    @property
    def automatic(self) -> bool:
        return bool(self.bot or self.stand_in)


class Visitor(Struct, frozen=True):
    """Who is behind a request, as far as one table is concerned."""

    device: str
    learners: frozenset[str] = frozenset()
    """The learners signed in on the device."""
    supervisor: bool = False
    substitute: bool = False
    """A supervisor who may run the table, but not change a pupil's name or help."""
    players: tuple[Seat, ...] = ()
    """Outside a lesson, the seat that each of `learners` would take."""

    def holds(self, seat: Seat) -> bool:
        return seat.learner in self.learners if seat.learner else seat.device == self.device

    @property
    def keys(self) -> frozenset[str]:
        return frozenset([self.device, *(f"learner:{learner}" for learner in self.learners)])


SUPERVISOR: Final = Visitor("supervisor", supervisor=True)
"""For commands that the server gives on behalf of someone whom it has already checked."""


class Plan(Struct, kw_only=True):
    """What `Tables.create` needs."""

    game: str
    seats: list[Seat]
    host: str | None = None
    """The device that hosts. It need not have a seat."""
    preset: str = "standard"
    forgiving: bool = False
    """Add a lesson's gentler settings to the preset."""
    options: OptionValues = {}
    """House rules on top of the preset, which is worked out when the players are known."""
    fit: Fit | None = None
    """Takes the place of the preset, and changes from game to game."""
    start: bool = True
    """False opens a lobby."""
    lesson: str | None = None
    policy: Policy = Policy()
    record: Record | None = None
    """Begin from this record's options, `first`, draws and seed, after its first `played` moves."""
    played: int | None = None
    """None for all of the record's moves."""


class Request(Struct, frozen=True):
    """A device that asks for a seat, or one that the host has removed from it."""

    ticket: str
    device: str
    name: str
    """Of a guest who was removed."""
    seat: int | None = None
    avatar: int | None = None
    settings: Support = Support()


class Setup(Struct, kw_only=True, omit_defaults=True):
    """All that is saved of a table besides its moves. Commands change a copy."""

    game: str
    seats: list[Seat] = []
    host: str | None = None
    preset: str = "standard"
    forgiving: bool = field(default=False, name="kind")  # As stored.
    options: OptionValues = {}
    fit: Fit | None = None
    lesson: str | None = None
    policy: Policy = Policy()
    phase: Phase = "lobby"
    match: int = 1
    paused: bool = False
    finishing: bool = False
    stopped: bool = False
    """The game was finished early, with its last move."""
    requests: list[Request] = []
    removed: list[Request] = []
    latecomers: list[Seat] = []
    """To be seated for the next match."""
    at_result: list[str] = []
    """In the lobby, the holders who have yet to leave the last match's result."""
    hands_given_up: dict[str, list[int]] = {}
    """By key, the seats whose hands someone has seen in this round but no longer holds."""


class Summary(Struct, kw_only=True):
    """A table at a glance, for pages that list tables."""

    code: str
    setup: Setup
    updated: float
    """When the table last changed, in seconds since 1970."""


class Overview(Summary, kw_only=True):
    """With the state of play. Each tuple but `waiting` and `winners` has one item a seat."""

    present: tuple[bool, ...]
    scores: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    """Bots, and people who have `played`."""
    played: tuple[bool, ...] = ()
    """Whether the seat's holder has made a move in this match."""
    turns: int = 0
    idle_seconds: float = 0
    """Play time since the last move, or since the awaited player came."""
    stuck: tuple[str | None, ...] = ()
    """Why the seat's tutor thinks that its player is stuck."""


class EndedMatch(NamedTuple):
    number: int
    record: Record
    seats: list[Seat]
