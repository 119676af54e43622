"""Giving a child a place in another class, and ending their place in this one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Final

from sqlalchemy import Connection

from addends.classroom.accounts import admission
from addends.classroom.rosters import enrolment
from addends.classroom.rosters.recognition import name_words, recognise
from addends.classroom.rosters.roster import ListedPupil
from addends.engine.errors import AddendsError
from addends.language import tr
from addends.store.learners import histories, unfinished
from addends.store.school import classes, notices, pupils, staff
from addends.store.school.classes import SchoolClass
from addends.store.school.pupils import Pupil
from addends.store.school.staff import Teacher

_OF_THE_PLACE: Final = {
    *("id", "class_id", "created", "archived", "departed", "given", "family", "mark", "ids"),
    *("avatar", "card", "guesses", "next_guess", "class_language"),
}
_OF_THE_CHILD: Final = [each.name for each in fields(Pupil) if each.name not in _OF_THE_PLACE]


@dataclass(frozen=True)
class OtherClass:
    """Another class that a child is in, or has left."""

    school_class: SchoolClass
    teachers: Sequence[Teacher]
    pupil_id: int
    departed: bool
    came_later: bool
    had_them_already: bool
    """Before the sharing, so ending that must not take the child from it."""


def other_classes(connection: Connection, pupil: Pupil) -> list[OtherClass]:
    strands = histories.strands(connection, pupil.learner)
    own = next((each for each in strands if each.pupil_id == pupil.id), None)
    if own is None:
        return []
    return [
        OtherClass(
            school_class,
            staff.teachers_of(connection, school_class.id),
            each.pupil_id,
            bool(each.departed),
            each.joined not in (0, own.joined) and (own.was_listed or each.joined > own.joined),
            each.was_listed,
        )
        for each in strands
        if each.pupil_id and each.pupil_id != pupil.id
        if (school_class := classes.by_id(connection, each.class_id or 0))
    ]


def namesakes(
    connection: Connection, arriving: Sequence[Pupil], class_id: int
) -> dict[int, list[Pupil]]:
    """By arriving pupil, those of the class who may be the same child, listed there already."""
    members = [each for each in pupils.ever_in(connection, class_id) if not each.departed]
    recognised = recognise(list(map(_listed, arriving)), members)
    found = {}
    for pupil, known in zip(arriving, recognised, strict=True):
        alike = [each for each in members if each == known or name_words(each) == name_words(pupil)]
        theirs = _classes_of(connection, pupil)
        # Two who have each had a place in one class are two children.
        if alike := [each for each in alike if not theirs.keys() & _classes_of(connection, each)]:
            found[pupil.id] = alike
    return found


def bring_into(
    connection: Connection,
    class_id: int,
    arriving: Sequence[Pupil],
    same: Mapping[int, Pupil],
    now: float,
    *,
    sharing: bool,
) -> None:
    """`same` has, for some of them, the pupil of that class whom its teacher says that they are."""
    places = {}
    for pupil in sorted(arriving, key=lambda pupil: (pupil.mark, pupil.id)):
        earlier = pupils.by_id(connection, _classes_of(connection, pupil).get(class_id, 0))
        there = earlier or same.get(pupil.id)
        place = places[pupil.id] = (
            there.id if there else _new_place(connection, class_id, pupil, now)
        )
        is_new = there is None or there.departed
        if is_new:
            pupils.change(connection, place, **{key: getattr(pupil, key) for key in _OF_THE_CHILD})
        pupils.change(connection, place, archived=None, departed=False)
        if sharing and (is_new or not earlier):
            histories.link(connection, pupil.id, place, now, listed=not is_new)
        if not sharing:
            histories.link(connection, pupil.id, place, None)
            _depart(connection, pupil)
            unfinished.hand_on(connection, pupil.id, place)
            if is_new:
                pupils.change(connection, place, card=pupil.card)
    for one, other in pupils.apart_in(connection, arriving[0].class_id):
        if one in places and other in places:
            pupils.keep_apart(connection, places[one], places[other])
    enrolment.check_size(connection, class_id)


def end_sharing(
    connection: Connection, teacher: Teacher, pupil: Pupil, leaving_id: int, now: float
) -> Pupil:
    """A class can give up its own share of a child, or end one that was given after its own."""
    classes.lock(connection, pupil.class_id)
    others = [each for each in other_classes(connection, pupil) if not each.departed]
    allowed = {pupil.id, *(each.pupil_id for each in others if each.came_later)}
    leaving = pupils.by_id(connection, leaving_id)
    if pupil.departed or not others or leaving is None or leaving.id not in allowed:
        raise AddendsError(tr("This pupil is not shared with that class."))
    left = next((each for each in others if each.pupil_id == leaving.id), None)
    if left and left.had_them_already:
        histories.part(connection, leaving.learner)
    else:
        _depart(connection, leaving)
        enrolment.archive(connection, leaving, now)
    if left:
        about = {"class_name": left.school_class.name}
        notices.tell(connection, left.teachers, "unshared", teacher, now, leaving.id, **about)
    return leaving


def _listed(pupil: Pupil) -> ListedPupil:
    ids = {source: value for source, value in pupil.ids.items() if source != "section"}
    return ListedPupil(pupil.given, pupil.family, ids)


def _classes_of(connection: Connection, pupil: Pupil) -> dict[int, int]:
    """The child's pupil id in each class that they have been in."""
    strands = histories.strands(connection, pupil.learner)
    others = {each.class_id: each.pupil_id for each in strands if each.class_id and each.pupil_id}
    return others | {pupil.class_id: pupil.id}


def _new_place(connection: Connection, class_id: int, pupil: Pupil, now: float) -> int:
    members = pupils.ever_in(connection, class_id)
    [place] = enrolment.add_pupils(connection, class_id, [_listed(pupil)], now)
    worn = {each.avatar for each in members if each.given.casefold() == pupil.given.casefold()}
    if pupil.avatar not in worn:
        pupils.change(connection, place, avatar=pupil.avatar)
    return place


def _depart(connection: Connection, pupil: Pupil) -> None:
    pupils.change(connection, pupil.id, departed=True)
    admission.replace_card(connection, pupil.id)
    histories.forget_models(connection, pupil.learner)
