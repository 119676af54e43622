"""Making classes, and putting the pupils of a list into one without duplicates."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from sqlalchemy import Connection

from addends.classroom.accounts import keys
from addends.classroom.accounts.pictures import new_pictures
from addends.classroom.rosters.names import split_name
from addends.classroom.rosters.roster import MAX_FULL_NAME, MAX_PUPILS, ListedPupil, RosterError
from addends.engine.errors import FieldError
from addends.language import tr
from addends.language.typed_names import clean_name
from addends.store.school import classes, pupils
from addends.store.school.classes import SchoolClass
from addends.store.school.pupils import Name, Pupil
from addends.tables.avatars import AVATARS

LONGEST_CLASS_NAME: Final = 60


def class_name(typed: str) -> str:
    name = clean_name(typed)
    if not 0 < len(name) <= LONGEST_CLASS_NAME:
        raise FieldError(
            "name", tr("A class’s name needs from 1 to {most} characters.", most=LONGEST_CLASS_NAME)
        )
    return name


def _class_called(connection: Connection, teacher_id: int, name: str) -> SchoolClass | None:
    folded = class_name(name).casefold()
    taught = (each for each in classes.of_teacher(connection, teacher_id) if not each.archived)
    return next((each for each in taught if each.name.casefold() == folded), None)


def _name_in_use(namesake: SchoolClass) -> FieldError:
    return FieldError(
        "name",
        tr("You already have a class called {name}. Choose another name.", name=namesake.name),
    )


def empty_class(connection: Connection, teacher_id: int, name: str, now: float) -> SchoolClass:
    """Sending the form again, after Back or a reload, finds the class that it made before."""
    if not (found := _class_called(connection, teacher_id, name)):
        create_class(connection, teacher_id, name, now)
        return classes.of_teacher(connection, teacher_id)[-1]
    if pupils.ever_in(connection, found.id):
        raise _name_in_use(found)
    return found


def check_name_is_free(connection: Connection, teacher_id: int, name: str, own: int = 0) -> None:
    if (found := _class_called(connection, teacher_id, name)) and found.id != own:
        raise _name_in_use(found)


def rename_class(connection: Connection, class_id: int, teacher_id: int, name: str) -> None:
    check_name_is_free(connection, teacher_id, name, class_id)
    classes.change(connection, class_id, name=class_name(name))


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


def typed_pupil(typed: str, ids: Mapping[str, str] | None = None) -> ListedPupil:
    """A name as the teacher typed or corrected it."""
    return ListedPupil(*name_parts(*split_name(clean_name(typed))), ids or {})


def name_parts(given: str, family: str) -> tuple[str, str]:
    given, family = clean_name(given), clean_name(family)
    if not given or len(f"{given} {family}".strip()) > MAX_FULL_NAME:
        raise RosterError(
            tr(
                "A pupil needs a first name, and {most} characters at most in all.",
                most=MAX_FULL_NAME,
            )
        )
    return given, family


def enrol_as(
    connection: Connection,
    class_id: int,
    listed: Sequence[tuple[ListedPupil, Pupil | None]],
    now: float,
) -> int:
    """Known pupils keep their name and gain any IDs. Returns how many the class has gained.

    An old list does not fetch back a pupil who has moved.
    """
    listed = [(row, pupil) for row, pupil in listed if not (pupil and pupil.departed)]
    owners = {row.ids["canvas"]: pupil for row, pupil in listed if "canvas" in row.ids}
    for member in pupils.ever_in(connection, class_id):
        # The teacher has given this Canvas account to another child, and two must not share it.
        if owners.get(member.ids.get("canvas", ""), member) != member:
            kept = {k: v for k, v in member.ids.items() if k not in ("canvas", "sis_id", "login")}
            pupils.change(connection, member.id, ids=kept)
    for row, pupil in listed:
        if pupil:
            # A spreadsheet may have dropped the leading zeros of an ID that is saved with them.
            ids = {k: v for k, v in row.ids.items() if pupil.ids.get(k, "").lstrip("0") != v}
            pupils.change(connection, pupil.id, ids={**pupil.ids, **ids}, archived=None)
    add_pupils(connection, class_id, [row for row, pupil in listed if pupil is None], now)
    check_size(connection, class_id)
    return sum(pupil is None or pupil.archived is not None for _, pupil in listed)


def archive(connection: Connection, pupil: Pupil, now: float) -> None:
    pupils.change(connection, pupil.id, archived=now)
    pupils.sign_out(connection, [pupil.id])


def bring_back(connection: Connection, pupil: Pupil) -> None:
    if pupil.departed:
        raise RosterError(tr("This pupil has moved. Their teacher now can move them back."))
    pupils.change(connection, pupil.id, archived=None)
    check_size(connection, pupil.class_id)


def check_size(connection: Connection, class_id: int) -> None:
    if len(pupils.of_class(connection, class_id)) > MAX_PUPILS:
        raise RosterError(tr("A class has {most} pupils at most.", most=MAX_PUPILS))


def add_pupils(
    connection: Connection, class_id: int, new: Sequence[ListedPupil], now: float
) -> list[int]:
    known = pupils.ever_in(connection, class_id)
    marks = _Marks(known, classes.retired_mark(connection, class_id))
    worn = Counter(pupil.avatar for pupil in known)
    by_namesakes = {(pupil.given.casefold(), pupil.avatar) for pupil in known}
    added = []
    for row in new:
        given = row.given.casefold()
        # A child who cannot read finds their name by its animal, so namesakes get different ones.
        avatar = min(range(len(AVATARS)), key=lambda a: ((given, a) in by_namesakes, worn[a]))
        worn[avatar] += 1
        by_namesakes.add((given, avatar))
        pupil_id = pupils.add(
            connection,
            class_id=class_id,
            **marks.give(row.given, row.family),
            ids=row.ids,
            avatar=avatar,
            pictures=new_pictures(),
            card=keys.new_secret(),
            created=now,
        )
        added.append(pupil_id)
    return added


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
