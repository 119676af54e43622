"""Which pupils of a list are in the class already."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Final

from addends.classroom.rosters.roster import ListedPupil
from addends.classroom.rosters.vocabulary import words_of
from addends.store.school.pupils import Pupil

_SYSTEMS: Final = frozenset({"canvas", "sis_id", "login", "sourcedid"})
"""Sources that name one system. A heading such as ID may be any system's, or number the rows."""

Person = ListedPupil | Pupil


def recognise(listed: Sequence[ListedPupil], known: Sequence[Pupil]) -> list[Pupil | None]:
    """For each listed pupil, who they already are in the class, if anyone.

    Each known pupil answers for one row at most, so a second Sam Lee in the list is a new child.
    """
    agree, differ = _evidence(listed, known)
    systems = {source for source in _SYSTEMS if differ[source] <= max(agree[source], 1)}
    steady = systems | {source for source in agree if agree[source] > differ[source]}
    counting_rows = {source for row in listed for source, id_ in row.ids.items() if id_ == "1"}
    telling = (steady - (counting_rows - systems)) - {"login"}

    def clash(row: ListedPupil, pupil: Pupil) -> bool:
        shared = telling & row.ids.keys() & pupil.ids.keys()
        return any(_ids(row)[source] != _ids(pupil)[source] for source in shared)

    found: list[Pupil | None] = [None] * len(listed)
    unclaimed = {pupil.id: pupil for pupil in sorted(known, key=_present_first)}

    def match(keys_of: Callable[[Person], Iterable[object]], *, by_id: bool = False) -> None:
        holders = defaultdict(list)
        for pupil in unclaimed.values():
            for key in keys_of(pupil):
                holders[key].append(pupil)
        for place, row in enumerate(listed):
            for pupil in (pupil for key in keys_of(row) for pupil in holders[key]):
                is_open = found[place] is None and pupil.id in unclaimed
                if is_open and (by_id or not clash(row, pupil)):
                    found[place] = unclaimed.pop(pupil.id)

    match(lambda one: [(name_words(one), id_) for id_ in _ids(one).items()], by_id=True)
    match(lambda one: [id_ for id_ in _ids(one).items() if id_[0] in systems])
    # A school's own number goes by several headings. Canvas's is never it.
    match(
        lambda one: [
            (name_words(one), id_) for source, id_ in _ids(one).items() if source != "canvas"
        ]
    )
    # Accents alone may tell two children apart, as with Anh and Ánh.
    match(lambda one: [f"{one.given} {one.family}".casefold()])
    match(lambda one: [name_words(one)])
    match(lambda one: [_legal_words(one)])
    match(
        lambda one: [
            (w, id_) for w in name_words(one) for id_ in _ids(one).items() if id_[0] in steady
        ]
    )
    return found


def name_words(person: Person) -> tuple[str, ...]:
    """In no order, since lists differ in which name comes first."""
    return tuple(sorted(words_of(f"{person.given} {person.family}")))


def share_an_id(one: Person, other: Person) -> bool:
    return not _ids(one).items().isdisjoint(_ids(other).items())


def _legal_words(person: Person) -> tuple[str, ...]:
    legal_name = person.legal_name if isinstance(person, ListedPupil) else ""
    return tuple(sorted(words_of(legal_name))) or name_words(person)


def _present_first(pupil: Pupil) -> tuple[bool, int]:
    return pupil.archived is not None, pupil.id


def _ids(person: Person) -> dict[str, str]:
    """Without leading zeros, which a spreadsheet drops."""
    return {source: id_.lstrip("0") for source, id_ in person.ids.items() if source != "section"}


def _evidence(
    listed: Sequence[ListedPupil], known: Sequence[Pupil]
) -> tuple[Counter[str], Counter[str]]:
    """By source, how many children with a name of their own have kept their number, or not."""
    uses = Counter(map(name_words, listed)) + Counter(map(name_words, known))
    by_name = {name_words(pupil): pupil for pupil in known}
    agree: Counter[str] = Counter()
    differ: Counter[str] = Counter()
    for row in listed:
        if uses[words := name_words(row)] == 2 and (pupil := by_name.get(words)):
            for source, id_ in _ids(row).items():
                if source in pupil.ids:
                    (agree if _ids(pupil)[source] == id_ else differ)[source] += 1
    return agree, differ
