"""Pupils change class only when a teacher of each class has agreed."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from typing import Final

from sqlalchemy import Connection

from addends.classroom.rosters import enrolment
from addends.classroom.year import moving
from addends.classroom.year.archiving import archive_class
from addends.engine.errors import AddendsError, FieldError
from addends.language import tr
from addends.store.learners import erasure
from addends.store.school import classes, lessons, notices, pupils, staff, transfers
from addends.store.school.classes import SchoolClass
from addends.store.school.pupils import Pupil
from addends.store.school.staff import Teacher
from addends.store.school.transfers import Transfer, TransferKind

_OF_ONE_YEAR: Final = {
    *("id", "name", "year", "created", "archived"),
    *("open_until", "retired_mark", "has_homework"),
}
_CARRIED_OVER: Final = [each.name for each in fields(SchoolClass) if each.name not in _OF_ONE_YEAR]
"""The code is among them, so that the cards that pupils have still work."""


@dataclass(frozen=True)
class OpenTransfer:
    transfer: Transfer
    source: SchoolClass
    sender: Teacher
    receiver: Teacher
    pupils: list[Pupil]
    """Those who are still there to go."""


@dataclass(frozen=True)
class Destination:
    """One of the receiver's classes, or else a new one."""

    class_id: int | None
    name: str = ""
    year: int | None = None
    same: Mapping[int, int] = field(default_factory=dict)
    """For an arriving pupil, the namesake there who is the same child. 0 says that none is."""


def movable(connection: Connection, class_id: int) -> list[Pupil]:
    return [pupil for pupil in pupils.of_class(connection, class_id) if not pupil.departed]


def open_transfers(connection: Connection, /, **where: object) -> list[OpenTransfer]:
    found = []
    for each in transfers.find(connection, **where):
        source = classes.by_id(connection, each.class_id)
        sender = staff.find_teacher(connection, id=each.sender_id)
        receiver = staff.find_teacher(connection, id=each.receiver_id)
        going = [p for p in movable(connection, each.class_id) if p.id in each.pupil_ids]
        if source and sender and receiver and going:
            found.append(OpenTransfer(each, source, sender, receiver, going))
    return found


def propose(
    connection: Connection,
    kind: TransferKind,
    class_id: int,
    pupil_ids: Collection[int],
    sender: Teacher,
    receiver_id: int,
    to: Destination,
    now: float,
) -> Transfer | int:
    """Gives the class that the pupils are now in, unless there is an answer to wait for."""
    classes.lock(connection, class_id)
    going = [pupil for pupil in movable(connection, class_id) if pupil.id in pupil_ids]
    if not going:
        raise FieldError("pupils", tr("Tick at least one pupil."))
    if staff.find_teacher(connection, id=receiver_id) is None:
        raise FieldError("to", tr("There is no such teacher."))
    ids = frozenset(pupil.id for pupil in going)
    for earlier in transfers.find(connection, class_id=class_id, kind=kind):
        if kind == "year" or (earlier.receiver_id, earlier.pupil_ids) == (receiver_id, ids):
            transfers.remove(connection, earlier.id)
    parties = {"class_id": class_id, "sender_id": sender.id, "receiver_id": receiver_id}
    name = enrolment.class_name(to.name) if kind == "year" else ""
    made = transfers.add(
        connection, ids, kind=kind, name=name, year=to.year, created=now, **parties
    )
    if receiver_id != sender.id:
        return made
    if to.class_id and namesakes(connection, made.id, sender, to.class_id):
        return made
    return accept(connection, made.id, sender, to, now)


def offered_to(connection: Connection, transfer_id: int, receiver: Teacher) -> OpenTransfer:
    for found in open_transfers(connection, id=transfer_id, receiver_id=receiver.id):
        return found
    raise AddendsError(tr("That offer has been answered or withdrawn."))


def destinations(connection: Connection, teacher_id: int, source_id: int) -> list[SchoolClass]:
    taught = classes.of_teacher(connection, teacher_id)
    return [each for each in taught if not each.archived and each.id != source_id]


def namesakes(
    connection: Connection, transfer_id: int, receiver: Teacher, class_id: int
) -> dict[int, list[Pupil]]:
    offer = offered_to(connection, transfer_id, receiver)
    if class_id not in (each.id for each in destinations(connection, receiver.id, offer.source.id)):
        raise FieldError("to", tr("You have no such class."))
    return moving.namesakes(connection, offer.pupils, class_id)


def accept(
    connection: Connection, transfer_id: int, receiver: Teacher, to: Destination, now: float
) -> int:
    """Gives the class that the pupils are now in."""
    source_id = offered_to(connection, transfer_id, receiver).source.id
    for class_id in sorted({source_id, to.class_id or source_id}):
        classes.lock(connection, class_id)
    offer = offered_to(connection, transfer_id, receiver)
    kind = offer.transfer.kind
    same = _same_children(connection, offer, to)
    _spare_the_lesson(connection, offer)
    transfers.remove(connection, transfer_id)
    if kind == "year":
        archive_class(connection, source_id, now)
    class_id = to.class_id or _new_class(connection, offer, to, now)
    moving.bring_into(connection, class_id, offer.pupils, same, now, sharing=kind == "share")
    if kind == "move":
        for pupil in offer.pupils:
            enrolment.archive(connection, pupil, now)
    _answer(connection, offer, "accepted", now)
    return class_id


def decline(connection: Connection, transfer_id: int, receiver: Teacher, now: float) -> None:
    _answer(connection, offered_to(connection, transfer_id, receiver), "declined", now)
    transfers.remove(connection, transfer_id)


def withdraw(connection: Connection, transfer_id: int, class_id: int) -> None:
    if transfers.find(connection, id=transfer_id, class_id=class_id):
        transfers.remove(connection, transfer_id)


def _same_children(
    connection: Connection, offer: OpenTransfer, to: Destination
) -> dict[int, Pupil]:
    if to.class_id is None:
        return {}
    same: dict[int, Pupil] = {}
    alike = namesakes(connection, offer.transfer.id, offer.receiver, to.class_id)
    for pupil_id, candidates in alike.items():
        said = to.same.get(pupil_id)
        chosen = next((each for each in candidates if each.id == said), None)
        if said != 0 and chosen is None:
            raise FieldError(
                f"same.{to.class_id}.{pupil_id}", tr("Say whether this is the same child.")
            )
        if chosen in same.values():
            raise FieldError(
                f"same.{to.class_id}.{pupil_id}", tr("Two children cannot both be this pupil.")
            )
        if chosen:
            same[pupil_id] = chosen
    return same


def _spare_the_lesson(connection: Connection, offer: OpenTransfer) -> None:
    """A colleague's yes, given at any moment, must not pull a child out of a game."""
    lesson = lessons.running(connection, offer.source.id)
    if lesson and offer.transfer.kind != "share" and offer.receiver != offer.sender:
        raise AddendsError(tr("Their class is in a lesson just now. Try again when it has ended."))


def _new_class(connection: Connection, offer: OpenTransfer, to: Destination, now: float) -> int:
    source = offer.source
    enrolment.check_name_is_free(connection, offer.receiver.id, to.name)
    class_id = enrolment.create_class(connection, offer.receiver.id, to.name, now)
    year = source.year
    if offer.transfer.kind == "year":
        year = offer.transfer.year
        enrolment.renew_code(connection, source.id)
        classes.change(connection, class_id, **{key: getattr(source, key) for key in _CARRIED_OVER})
        if months := erasure.months_kept(connection, source.id):
            erasure.keep(connection, class_id, months, None)
    classes.change(connection, class_id, year=year)
    return class_id


def _answer(
    connection: Connection, offer: OpenTransfer, answer: notices.NoticeKind, now: float
) -> None:
    told = [t for t in staff.teachers_of(connection, offer.source.id) if t.id != offer.receiver.id]
    for pupil in offer.pupils:
        about = {"class_name": offer.source.name}
        notices.tell(connection, told, answer, offer.receiver, now, pupil.id, **about)
