"""The connections to one table, and keeping each of them up to date."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING
from zlib import crc32

from addends.engine.errors import AddendsError
from addends.tables.model import Visitor
from addends.tables.protocol import Command, Gone, Message
from addends.tables.refusals import TableRefusal, refused
from addends.tables.rights import is_host, is_removed, own_seats
from addends.tables.saving import as_json
from addends.tables.showing import Scene, encode, room_for

if TYPE_CHECKING:
    from addends.tables.table import Table


class Sender(ABC):
    """Whoever gives a command, and gets the answer."""

    __slots__ = ("visitor",)

    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor

    @abstractmethod
    def reply(self, message: Message) -> None: ...

    def refuse(self, command: Command, error: AddendsError) -> None:
        seat = getattr(command, "seat", None)
        self.reply(refused(command.id, error, seat if isinstance(seat, int) else None))

    def key_of(self, command_id: str) -> str:
        """How a command is remembered, so that one device's ids cannot collide with another's."""
        return f"{self.visitor.device[:6]}:{command_id}"


class Listener(Sender):
    """A socket or a poll. It keeps what it was last shown, so that it is sent only what is new."""

    __slots__ = ("expires", "number", "room", "seats", "shown_seats")

    def __init__(self, visitor: Visitor) -> None:
        super().__init__(visitor)
        self.seats: tuple[int, ...] | None = ()
        """None for someone who has been removed, and is shown no game."""
        self.shown_seats: tuple[int, ...] | None = None
        self.number = 0
        self.room = 0
        """A checksum of the last `Room`."""
        self.expires: float | None = None
        """A poll that has been answered stands for its device until the next should come."""

    @abstractmethod
    def send(self, data: bytes) -> None:
        """Never blocks and never raises."""

    @abstractmethod
    def close(self) -> None: ...

    def reply(self, message: Message) -> None:
        self.send(encode(message))

    def dismiss(self, refusal: TableRefusal) -> None:
        self.reply(Gone(refusal.code, str(refusal)))
        self.close()


class Audience:
    def __init__(self, table: "Table") -> None:
        self.listeners: list[Listener] = []
        self._table = table

    def add(self, listener: Listener) -> None:
        table, visitor = self._table, listener.visitor
        limits = table.house.limits
        tabs = [other for other in self.listeners if other.visitor.device == visitor.device]
        welcome = tabs or own_seats(table.setup, visitor) or is_host(table.setup, visitor)
        if not welcome and sum(not other.seats for other in self.listeners) >= limits.watchers:
            raise TableRefusal("crowded")
        answered = [tab for tab in tabs if tab.expires is not None]
        if answered:
            self.listeners.remove(answered[0])
        elif len(tabs) >= limits.tabs:
            self.listeners.remove(tabs[0])
            tabs[0].dismiss(TableRefusal("other_tab"))
        if listener.number > table.number:  # From before a backup was restored.
            listener.number = 0
        self.listeners.append(listener)
        self.show(self.listeners if self._recount() else [listener])

    def drop(self, listener: Listener) -> bool:
        """True if that changes who is present."""
        if listener not in self.listeners:
            return False
        self.listeners.remove(listener)
        return self._recount()

    def show(self, listeners: list[Listener] | None = None) -> None:
        """Send whatever has changed, about the room and the game."""
        table = self._table
        listeners = self.listeners if listeners is None else listeners
        for listener in listeners:
            visitor = listener.visitor
            removed = is_removed(table.setup, visitor)
            listener.seats = None if removed else own_seats(table.setup, visitor)
            room = encode(room_for(visitor, table.code, table.setup, table.sitting, table.presence))
            if (checksum := crc32(room)) != listener.room:
                listener.room = checksum
                listener.send(room)
        self.show_game(listeners)

    def show_game(
        self, listeners: list[Listener], mover: Sender | None = None, ack: str = ""
    ) -> None:
        table = self._table
        sitting, number = table.sitting, table.number
        if sitting is None:
            return
        open_hands = table.setup.policy.open_hands
        scenes: dict[int, Scene] = {}
        for listener in listeners:
            seats = listener.seats
            since = listener.number if seats == listener.shown_seats else 0
            if seats is None or since >= number or listener.expires is not None:
                continue
            if (scene := scenes.get(since)) is None:
                events = sitting.events_since(since)
                scene = scenes[since] = Scene(sitting, events, table.play_clock.read())
            listener.number, listener.shown_seats = number, seats
            listener.send(scene.update(number, seats, open_hands, ack if listener is mover else ""))

    def tell_all(self, message: Message) -> None:
        data = encode(message)
        for listener in self.listeners:
            listener.send(data)

    def _recount(self) -> bool:
        table = self._table
        before = table.presence.here
        table.presence.set_here(listener.visitor for listener in self.listeners)
        here = table.presence.here
        if set(here) == set(before):
            return False
        table.house.cluster.attend(table.id, as_json(here) if here else None)
        return True
