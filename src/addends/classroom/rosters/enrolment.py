"""Making classes, and putting the pupils of a list into one without duplicates."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from sqlalchemy import Connection

from addends.classroom.accounts import keys
from addends.classroom.accounts.pictures import new_pictures
from addends.classroom.rosters import MAX_NAME, ListedPupil, clean_name, split_name
from addends.classroom.rosters.preview import MAX_PUPILS
from addends.classroom.rosters.recognition import recognise
from addends.engine.errors import AddendsError
from addends.store import classes, pupils
from addends.store.pupils import Name, Pupil
from addends.tables.avatars import AVATARS

LONGEST_CLASS_NAME: Final = 60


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


def enrol(connection: Connection, class_id: int, listed: Sequence[ListedPupil], now: float) -> int:
    """Adds the new pupils and returns how many. Known ones keep their name and gain any IDs."""
    classes.lock(connection, class_id)
    known = pupils.ever_in(connection, class_id)
    new = []
    for row, pupil in zip(listed, recognise(listed, known), strict=True):
        if pupil is None:
            new.append(row)
        else:
            pupils.change(connection, pupil.id, ids={**pupil.ids, **row.ids}, archived=None)
    add_pupils(connection, class_id, new, now)
    return len(new)


def add_pupils(
    connection: Connection, class_id: int, new: Sequence[ListedPupil], now: float
) -> None:
    known = pupils.ever_in(connection, class_id)
    if sum(pupil.archived is None for pupil in known) + len(new) > MAX_PUPILS:
        raise AddendsError(f"A class has {MAX_PUPILS} pupils at most.")
    marks = _Marks(known, classes.retired_mark(connection, class_id))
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
            **marks.give(row.given, row.family),
            ids=row.ids,
            avatar=avatar,
            pictures=new_pictures(),
            card=keys.new_secret(),
            created=now,
        )


def rename(connection: Connection, pupil: Pupil, given: str, family: str) -> None:
    """The pupil keeps their mark, unless the new name is another child's."""
    classes.lock(connection, pupil.class_id)
    pupils.retire_mark(connection, pupil.id)
    others = [each for each in pupils.ever_in(connection, pupil.class_id) if each.id != pupil.id]
    marks = _Marks(others, classes.retired_mark(connection, pupil.class_id))
    is_namesake_already = Name(given, family, pupil.mark).short_name == pupil.short_name
    named = marks.give(given, family, pupil.mark, may_keep=is_namesake_already)
    pupils.change(connection, pupil.id, **named)


class _Marks:
    """Gives each namesake a number that no child of that name in the class has had."""

    def __init__(self, names: Iterable[Name], retired: int) -> None:
        self._retired = retired
        self._highest: Counter[str] = Counter()
        self._shown: set[str] = set()
        for name in names:
            self._note(name)

    def give(
        self, given: str, family: str, mark: int = 1, *, may_keep: bool = False
    ) -> dict[str, object]:
        """The columns of a pupil's name."""
        highest = max(self._highest[form] for form in _forms(Name(given, family, 1)))
        if highest and not may_keep:
            mark = max(highest, self._retired) + 1
        # A teacher may have typed "Sam 2" as a name.
        while _forms(name := Name(given, family, mark)) & self._shown:
            mark = max(mark, highest, self._retired) + 1
        self._note(name)
        return {"name": name.plain_name, "given": given, "family": family, "mark": mark}

    def _note(self, name: Name) -> None:
        self._shown |= _forms(name)
        for form in _forms(Name(name.given, name.family, 1)):
            self._highest[form] = max(self._highest[form], name.mark)


def _forms(name: Name) -> set[str]:
    return {name.name.casefold(), name.short_name.casefold()}


def name_parts(given: str, family: str) -> tuple[str, str]:
    given, family = clean_name(given), clean_name(family)
    if not given or len(f"{given} {family}".strip()) > MAX_NAME:
        raise AddendsError(f"A pupil needs a first name, and {MAX_NAME} characters at most in all.")
    return given, family
