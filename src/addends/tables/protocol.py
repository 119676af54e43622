"""What a browser and a table say to each other, as JSON. `type` is the class name in snake case.

A browser sends commands, each with a random `id`, and sends one again until it
is answered: `Play` by the `Update` whose `ack` is that id, `Ask` by an `Answer`, and any
command by `Done` or `Refused`. A command that arrives twice counts once.
"""

import re
from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct

from addends.engine.contract import View
from addends.engine.events import Event
from addends.engine.options import OptionValues
from addends.games.fitting import Fitting
from addends.games.live import Countdown, Hold
from addends.learning.asking.rounds import Occasion
from addends.learning.support import Support
from addends.learning.tutoring.tutor_panel import Panel
from addends.tables.model import BotLevel, Phase, Policy, StandInReason

MAX_MESSAGE_BYTES: Final = 4096
MAX_WAIT_SECONDS: Final = 90

Reaction = Literal["hello", "nice", "wow", "thinking", "oops", "thanks", "good_game"]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Message(Struct, tag=_snake_case, gc=False):
    """From the table to a browser."""


class Command(Struct, tag=_snake_case, kw_only=True, gc=False):
    """From a browser to the table."""

    id: Annotated[str, Meta(pattern=r"\A[\w.:-]{0,40}\Z")] = ""


# Playing


class Play(Command):
    seat: int
    move: Annotated[str, Meta(max_length=400)]
    seen: int
    """The `number` of the update that was on the screen when the player tapped."""


class Accept(Command):
    """This seat has checked what is on show, so a bot need not wait for it any longer."""

    seat: int


class Check(Command):
    """This seat has begun a challenge, or with `open` false has left off. The next roll waits."""

    seat: int
    open: bool = True


class Wait(Command):
    """This seat is reading or answering something, so bots should wait. 0 lets them go on."""

    seat: int
    seconds: Annotated[float, Meta(ge=0, le=MAX_WAIT_SECONDS)]


class Ask(Command):
    """A private word with the tutor: a hint, an answer to a question, the recap."""

    seat: int
    topic: Annotated[str, Meta(max_length=40)]
    data: dict[str, Any] = {}


class React(Command):
    seat: int
    reaction: Reaction


class Ping(Command):
    """Answered by `Done`. A browser cannot otherwise tell a quiet socket from a dead one."""


# A player's own seat


class Sit(Command):
    """Take a seat for one more person on this device.

    Leave `seat` out for a new one: in the lobby or, for a newcomer, until a person has moved.
    After that it is a seat in the next game.

    A bot's seat is taken over at once. A person's is asked for, and the host answers by `Admit`.
    """

    name: str = ""
    avatar: int | None = None
    seat: int | None = None
    settings: Support = Support()
    learner: str | None = None
    """One of `You.signed_in`, whose own name, avatar and settings are then used."""


class Edit(Command):
    seat: int
    name: str | None = None
    avatar: int | None = None
    settings: Support | None = None
    level: BotLevel | None = None
    """The host may change a bot's level."""


class StandIn(Command):
    """Let a bot keep a seat: one's own for a break, or one that is `replaceable`."""

    seat: int
    firm: bool = False
    """From a teacher: the bot stays even when an absent pupil comes back."""


class ComeBack(Command):
    seat: int


class RaiseHand(Command):
    """Ask for the teacher. The teacher, too, may lower the hand."""

    seat: int
    raised: bool = True


class Remove(Command):
    """Give up one's own seat or, as host, anyone's. In mid-game a bot plays on in it."""

    seat: int


class Rematch(Command):
    """Any player may ask, once the game is over. The table and its code stay."""

    lobby: bool = False
    """Go back to the lobby first, to change the seats or the rules. Others stay at the result."""


# The host


class AddBot(Command):
    level: BotLevel = "medium"


class Arrange(Command):
    order: list[int]
    """Every present seat number, in the new order."""


class Configure(Command):
    preset: str
    options: OptionValues = {}
    """House rules on top of the preset."""
    fit: Fitting | None = None
    """Takes the place of the preset."""


class Start(Command):
    pass


class Admit(Command):
    """Answer one of `Room.requests`, or readmit one of `Room.removed`."""

    ticket: str
    allow: bool = True


class PassHosting(Command):
    seat: int


class Pause(Command):
    paused: bool = True


class Finish(Command):
    """End the game after this round, with the scores as they then stand."""


class Close(Command):
    """End the game now, with no winner and no rematch."""


TableCommand = (
    Sit | Edit | StandIn | ComeBack | RaiseHand | Remove | Rematch
    | AddBot | Arrange | Configure | Start | Admit | PassHosting | Pause | Finish | Close
)  # fmt: skip
AnyCommand = Play | Accept | Check | Wait | Ask | React | Ping | TableCommand


# What the table sends


class SeatInfo(Struct, gc=False):
    name: str
    avatar: int
    bot: BotLevel | None
    """None for a person."""
    level: str | None
    """How the seat's bot or stand-in plays now. For "match" it is the level that was matched."""
    stand_in: StandInReason | None
    present: bool
    host: bool
    replaceable: bool
    """This visitor may hand the seat to a bot."""
    hand_raised: bool
    takeable: bool
    """This visitor may `Sit` here. Nobody may who would then have seen a second hand."""


class OwnSeat(Struct, gc=False):
    seat: int
    settings: Support
    pupil: bool
    """Only their teacher changes a pupil's name or help."""


class SignedIn(Struct, gc=False):
    learner: str
    name: str
    avatar: int


class Ticket(Struct, gc=False):
    ticket: str
    name: str
    seat: int | None


class Gap(Struct, gc=False):
    """A seat has time for sums. A round that is open vanishes when its gap does."""

    seat: int
    occasion: Occasion
    offered: bool = True
    """If not, the turn is near: a round may go on, but none begins."""
    rest: int | None = None
    """A round opens by itself once the child has had none for this many seconds."""
    longest: int | None = None
    """Others are waiting, so a round is put away after this many seconds."""


class You(Struct, gc=False):
    seats: list[OwnSeat]
    """Empty for a watcher."""
    host: bool
    asking: int | None
    """The seat that this device has asked the host for."""
    removed: bool
    rematch: bool
    """Whether this visitor may ask for another game once this one is over."""
    next: bool
    """Came too late for this game, and will be seated for the next."""
    signed_in: list[SignedIn]
    """The pupils on this device who could take a seat."""
    gaps: tuple[Gap, ...]
    """They hold until the next `Room` or `Update`."""


class Room(Message):
    """Everything but the game. It comes first, and again whenever any of it changes."""

    code: str
    game: str
    phase: Phase
    match: int
    """Counts the games at this table, from 1."""
    preset: str
    fit: Fitting | None
    options: OptionValues
    players: tuple[int, int]
    """The fewest and the most that the game allows."""
    seats: list[SeatInfo]
    watchers: int
    paused: bool
    finishing: bool
    lesson: bool
    policy: Policy
    you: You
    requests: list[Ticket]
    """Who asks to retake a seat. Only the host is told, as with `removed`."""
    removed: list[Ticket]


class SeatView(Struct, gc=False):
    """The game as one seat, or a watcher, may know it. `view.seat` says whose it is."""

    view: View
    prompt: str
    events: list[Event]
    said: list[str]
    """The events in words. In a snapshot, the last few things that happened."""
    learn: Panel | None = None
    """The tutor's panel, for a seat that this device holds."""
    aloud: list[str] | None = None
    """What the room may hear, where `said` tells of a hidden card."""


class Update(Message, omit_defaults=True):
    """The game, after a move or on connecting. Fields at their default are left out."""

    number: int
    """Rises with each saved change to the table, across rematches too, and may skip."""
    sights: list[SeatView]
    """One for each seat that this device holds; for every seat where hands are open."""
    public: SeatView | None = None
    """The watcher's sight. Left out where the device holds exactly one seat."""
    snapshot: bool = False
    """Not the sequel to the last update. It has events only at the opening of a game."""
    ack: str = ""
    countdown: Countdown | None = None
    holds: tuple[Hold, ...] = ()
    """A move made during its hold is kept, and played when the hold ends."""
    checking: tuple[int, ...] = ()
    """The people whose `Accept`, or challenge, a bot is waiting for."""
    challenging: tuple[int, ...] = ()
    """The people who have begun a challenge."""
    judged: tuple[int, ...] = ()
    """The people whose sums the table judges at once, since nobody is there to check them."""
    gaps: tuple[Gap, ...] = ()


class Done(Message):
    id: str


class Refused(Message):
    """Nothing has changed. `code` is a rule's, or one of those in `tables/refusals.py`."""

    id: str
    code: str
    message: str
    seat: int | None = None
    facts: dict[str, Any] = {}
    quiet: bool = False
    """A double tap or the like, not worth telling the player about."""
    help: Panel | None = None
    """What the tutor adds."""


class Answer(Message):
    id: str
    seat: int
    topic: str
    data: Panel


class Reacted(Message):
    seat: int
    reaction: Reaction


class Gone(Message):
    """The last message: there is no such table, or not for this visitor. Do not reconnect."""

    code: str
    message: str


Reply = Done | Refused | Answer
AnyMessage = Room | Update | Reply | Reacted | Gone
