"""Making classes, and putting the pupils of a list into one without duplicates."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Final

from sqlalchemy import Connection

from addends.classroom.accounts import keys
from addends.classroom.accounts.pictures import new_pictures
from addends.classroom.rosters import MAX_NAME, ListedPupil, clean_name, split_name
from addends.classroom.rosters.preview import MAX_PUPILS
from addends.engine.errors import AddendsError
from addends.store import classes, pupils
from addends.store.pupils import Pupil
from addends.tables.avatars import AVATARS

LONGEST_CLASS_NAME: Final = 60
_PERSONAL_IDS: Final = ("sis_id", "id", "login")


def class_name(typed: str) -> str:
    name = clean_name(typed)
    if not 0 < len(name) <= LONGEST_CLASS_NAME:
        raise AddendsError(f"A class's name needs from 1 to {LONGEST_CLASS_NAME} characters.")
    return name


def create_class(connection: Connection, teacher_id: int, name: str, now: float) -> int:
    code = _unused_code(connection)
    class_id = classes.add(connection, class_name(name), code, keys.new_secret(), now)
    classes.add_teacher(connection, class_id, teacher_id)
    return class_id


def renew_code(connection: Connection, class_id: int) -> None:
    classes.change(connection, class_id, code=_unused_code(connection), door=keys.new_secret())


def _unused_code(connection: Connection) -> str:
    while classes.by_code(connection, code := keys.new_code(keys.CLASS_CODE_LENGTH)):
        pass
    return code


def typed_pupil(typed: str, row: int = 0, ids: Mapping[str, str] | None = None) -> ListedPupil:
    """A name as the teacher typed or corrected it."""
    given, family = split_name(typed[: 4 * MAX_NAME])
    name = f"{given} {family}".strip()
    if not 0 < len(name) <= MAX_NAME:
        raise AddendsError(f"A pupil's name needs from 1 to {MAX_NAME} characters.")
    return ListedPupil(name, given, family, row, ids or {})


def recognise(listed: Sequence[ListedPupil], known: Sequence[Pupil]) -> list[Pupil | None]:
    """For each listed pupil, who they already are in the class, if anyone.

    Each known pupil answers for one row at most, so a second Sam Lee in the list is a new child.
    """
    found: list[Pupil | None] = [None] * len(listed)
    unclaimed = list(known)
    spellings = [row.name for row in listed] + [pupil.name for pupil in known]
    names = {name: _name_key(name) for name in spellings}

    def same_name(one: ListedPupil, other: Pupil) -> bool:
        return names[one.name] == names[other.name]

    tests: tuple[Callable[[ListedPupil, Pupil], bool], ...] = (
        lambda one, other: same_name(one, other) and _shares(one, other, _PERSONAL_IDS),
        # A changed name. A bare `id` is too weak for that: it may only number the rows.
        lambda one, other: _shares(one, other, ("sis_id", "login")),
        lambda one, other: same_name(one, other) and not _clashes(one, other),
        lambda one, other: _shares(one, other, ("id",)) and _alike(one, other),
    )
    for is_same in tests:
        for place, row in enumerate(listed):
            if found[place] is None:
                found[place] = match = next((p for p in unclaimed if is_same(row, p)), None)
                if match:
                    unclaimed.remove(match)
    return found


def _name_key(name: str) -> tuple[str, ...]:
    """Word order is left out, since lists differ in which name comes first."""
    return tuple(sorted(name.casefold().replace("’", "'").split()))


def _shares(one: ListedPupil, other: Pupil, kinds: Sequence[str]) -> bool:
    return any(kind in one.ids and one.ids[kind] == other.ids.get(kind) for kind in kinds)


def _clashes(one: ListedPupil, other: Pupil) -> bool:
    """The school's own number tells namesakes apart. Other ids differ between its systems."""
    both = "sis_id" in one.ids and "sis_id" in other.ids
    return both and one.ids["sis_id"] != other.ids["sis_id"]


def _alike(one: ListedPupil, other: Pupil) -> bool:
    return not _clashes(one, other) and bool({*_name_key(one.name)} & {*_name_key(other.name)})


def enrol(connection: Connection, class_id: int, listed: Sequence[ListedPupil], now: float) -> int:
    """Adds the new pupils and returns how many. Known ones keep their name and gain any ids."""
    classes.lock(connection, class_id)
    known = pupils.of_class(connection, class_id)
    new = []
    for row, pupil in zip(listed, recognise(listed, known), strict=True):
        if pupil is None:
            new.append(row)
        elif row.ids:
            pupils.change(connection, pupil.id, ids={**pupil.ids, **row.ids})
    add_pupils(connection, class_id, new, now)
    return len(new)


def add_pupils(
    connection: Connection, class_id: int, new: Sequence[ListedPupil], now: float
) -> None:
    known = pupils.of_class(connection, class_id)
    if len(known) + len(new) > MAX_PUPILS:
        raise AddendsError(f"A class has {MAX_PUPILS} pupils at most.")
    worn = Counter(pupil.avatar for pupil in known)
    by_namesakes = {(pupil.given.casefold(), pupil.avatar) for pupil in known}
    for row in new:
        given = row.given.casefold()
        # A child who cannot read finds their name by its animal, so namesakes get different ones.
        avatar = min(range(len(AVATARS)), key=lambda a: ((given, a) in by_namesakes, worn[a]))
        worn[avatar] += 1
        by_namesakes.add((given, avatar))
        pupils.add(
            connection,
            class_id=class_id,
            name=row.name,
            given=row.given,
            family=row.family,
            ids=row.ids,
            avatar=avatar,
            pictures=new_pictures(),
            card=keys.new_secret(),
            created=now,
        )


def name_parts(given: str, family: str) -> tuple[str, str]:
    given, family = clean_name(given), clean_name(family)
    if not given or len(f"{given} {family}".strip()) > MAX_NAME:
        raise AddendsError(f"A pupil needs a first name, and {MAX_NAME} characters at most in all.")
    return given, family
