"""Who is answering sums at a device, and whether they may just now."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from addends.classroom.lessons.rota import Rota
from addends.classroom.solo.pupil import OutOfDate
from addends.engine.errors import AddendsError
from addends.language import tr
from addends.learning.asking.rounds import Occasion
from addends.learning.support import HelpLevel
from addends.store.learners import guests
from addends.store.school import classes, homework, lessons, pupils
from addends.store.school.homework import MY_SUMS
from addends.store.school.lessons import Lesson
from addends.store.school.pupils import Pupil
from addends.tables.model import Setup


class Paused(AddendsError):
    def __init__(self) -> None:
        super().__init__(tr("Paused. Your sums will wait for you."))


@dataclass(frozen=True)
class Answerer:
    learner: str
    lesson: str | None
    help: HelpLevel
    now: float
    in_my_sums: bool = False
    """A pupil's own choice, and so perhaps their homework, unlike sums that a lesson asks."""


def pupil_at(
    connection: Connection, device: str, learner: str, occasion: Occasion, now: float
) -> Answerer:
    signed_in = pupils.on_device(connection, device, now)
    pupil = next((each for each in signed_in if each.learner == learner), None)
    if pupil is None:
        raise _changed_hands()
    lesson = lessons.running(connection, pupil.class_id)
    if occasion == "my_sums" or lesson is None:
        is_on = has_my_sums(connection, pupil, now)
    else:
        is_on = occasion not in Rota.of(lesson).centre_of(pupil.id).sums_off
    if not is_on:
        raise _turned_off()
    if lesson and lesson.paused:
        raise Paused
    chose_them = occasion == "my_sums" and not _are_their_centre(lesson, pupil)
    return Answerer(learner, lesson.key if lesson else None, pupil.help, now, chose_them)


def has_my_sums(connection: Connection, pupil: Pupil, now: float) -> bool:
    """Homework or a lesson's centre opens them, even in a class that has them off."""
    school_class = classes.by_id(connection, pupil.class_id)
    if school_class and school_class.my_sums:
        return True
    if _are_their_centre(lessons.running(connection, pupil.class_id), pupil):
        return True
    assigned = homework.current(connection, pupil.id, now)
    return any(work.assignment.activity == MY_SUMS for work in assigned)


def _are_their_centre(lesson: Lesson | None, pupil: Pupil) -> bool:
    return lesson is not None and Rota.of(lesson).centre_of(pupil.id).activity == MY_SUMS


def guest_at(connection: Connection, device: str, key: str | None, now: float) -> Answerer:
    """One of the device's children, or with no `key` its guest, whose age has been given."""
    if key:
        guest = next((c for c in guests.children_on(connection, device) if c.key == key), None)
    else:
        guest = guests.find(connection, guests.learner_on(device))
    if guest is None or pupils.on_device(connection, device, now):
        raise _changed_hands()
    guests.note(connection, guest.learner, device, now)
    return Answerer(guest.learner, None, guest.support.help, now)


def seated_at(
    connection: Connection, device: str, table: Setup, index: int, occasion: Occasion, now: float
) -> Answerer:
    seat = table.seats[index] if 0 <= index < len(table.seats) else None
    if seat is None or not (seat.learner or seat.device == device):
        raise _changed_hands()
    if occasion in table.policy.sums_off:
        raise _turned_off()
    if table.paused:
        raise Paused
    if seat.learner and guests.is_guest(seat.learner):
        return guest_at(connection, device, guests.Guest(seat.learner).key, now)
    if seat.learner:
        child = pupil_at(connection, device, seat.learner, occasion, now)
        return replace(child, help=seat.settings.help)
    sharing = sum(each.device == device and not each.learner for each in table.seats) > 1
    learner = guests.learner_on(device, seat.name if sharing else "")
    guests.note(connection, learner, device, now)
    return Answerer(learner, None, seat.settings.help, now)


def _changed_hands() -> OutOfDate:
    return OutOfDate(tr("Somebody has signed in or out here. Please reload the page."))


def _turned_off() -> OutOfDate:
    return OutOfDate(tr("Your teacher has turned these sums off."))
