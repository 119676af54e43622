"""The connections to one table, and keeping each of them up to date."""

from abc import ABC, abstractmethod
from typing import Final
from zlib import crc32

from addends.language import Language, reading
from addends.tables.core import rights
from addends.tables.core.presence import Keys
from addends.tables.core.showing import Updates, encode, room_for
from addends.tables.core.state import Change, Sender, TableState
from addends.tables.limits import Limits
from addends.tables.model import Setup, Visitor
from addends.tables.protocol import Message, Reacted
from addends.tables.refusals import TableRefusal

_REMEMBERED_REACTIONS: Final = 8


class Listener(Sender, ABC):
    """A socket or a poll. It keeps what it was last shown, so that it is sent only what is new."""

    __slots__ = ("arriving", "number", "resting", "room", "seats", "shown_seats")

    def __init__(self, visitor: Visitor) -> None:
        super().__init__(visitor)
        self.arriving = True
        """Until the table has counted it as present."""
        self.resting = False
        """A poll that has been answered stands for its device until the next one comes."""
        self.seats: tuple[int, ...] | None = ()
        """None for someone who has been removed, and is shown no game."""
        self.shown_seats: tuple[int, ...] | None = None
        self.number = 0
        self.room = 0
        """A checksum of the last `Room`."""

    @abstractmethod
    def send(self, data: bytes) -> None:
        """Never blocks and never raises."""

    @abstractmethod
    def close(self, refusal: TableRefusal | None = None) -> None: ...

    def reply(self, message: Message) -> None:
        self.send(encode(message))


class Audience:
    def __init__(self) -> None:
        self.listeners: list[Listener] = []
        self.reactions: list[tuple[float, Reacted]] = []
        """The latest, with their times, for browsers that were between polls."""

    @property
    def visitors(self) -> list[Keys]:
        return list(dict.fromkeys(listener.visitor.keys for listener in self.listeners))

    def add(self, listener: Listener, setup: Setup, limits: Limits) -> None:
        visitor = listener.visitor
        tabs = [other for other in self.listeners if other.visitor.device == visitor.device]
        listener.seats = rights.own_seats(setup, visitor)
        welcome = tabs or listener.seats or rights.is_host(setup, visitor)
        if not welcome and sum(not other.seats for other in self.listeners) >= limits.watchers:
            raise TableRefusal("crowded")
        if resting := [tab for tab in tabs if tab.resting]:
            self.listeners.remove(resting[0])
        elif len(tabs) >= limits.tabs:
            self.dismiss(tabs[0], "other_tab")
        self.listeners.append(listener)

    def dismiss(self, listener: Listener, why: str) -> None:
        self.listeners.remove(listener)
        with reading(listener.language):
            listener.close(TableRefusal(why))

    def show(self, table: TableState, change: Change, sender: Sender) -> None:
        """Send whatever has changed to each listener, in their language, and answer the sender."""
        answered = False
        for language in {listener.language for listener in self.listeners}:
            with reading(language):
                answered |= self._show_in(language, table, change, sender)
        if change.reacted:
            self.react(change.reacted, table.now.at)
        if change.reply and not answered:
            sender.reply(change.reply)

    def _show_in(
        self, language: Language, table: TableState, change: Change, sender: Sender
    ) -> bool:
        """Whether an update has answered the sender."""
        updates: dict[int, Updates] = {}
        match, only_seat, answered = table.match, change.only_seat, False
        for listener in self.listeners:
            if listener.language is not language or listener.resting:
                continue
            if listener.arriving and listener is not sender:
                continue
            if listener.arriving or change.room:
                _show_room(table, listener)
            elif not change.game:
                continue
            seats = listener.seats
            if match is None or seats is None or not (only_seat is None or only_seat in seats):
                continue
            since = listener.number if seats == listener.shown_seats else 0
            if since == table.number:
                continue
            if since not in updates:
                updates[since] = Updates(table, match, since)
            ack = change.ack if listener is sender else ""
            listener.send(updates[since].for_seats(seats, ack))
            listener.number, listener.shown_seats = table.number, seats
            answered = answered or ack != ""
        return answered

    def react(self, reacted: Reacted, now: float) -> None:
        self.reactions = [*self.reactions, (now, reacted)][-_REMEMBERED_REACTIONS:]
        for listener in self.listeners:
            if not listener.arriving:
                listener.reply(reacted)


def _show_room(table: TableState, listener: Listener) -> None:
    setup, visitor = table.setup, listener.visitor
    listener.arriving = False
    if listener.number > table.number:  # From before a backup was restored.
        listener.number = 0
    removed = rights.is_removed(setup, visitor)
    listener.seats = None if removed else rights.own_seats(setup, visitor)
    at_result = listener.shown_seats and not visitor.keys.isdisjoint(setup.at_result)
    if at_result and listener.seats and setup.phase == "lobby":
        return
    room = encode(room_for(table, visitor))
    if (checksum := crc32(room)) != listener.room:
        listener.room = checksum
        listener.send(room)
