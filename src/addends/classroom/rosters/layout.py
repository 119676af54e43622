"""Where in a row the name is, by the headings or else by what the columns look like."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from addends.classroom.rosters.headings import NAME_KINDS, Headings
from addends.classroom.rosters.names import (
    COMMA,
    could_be_name,
    end_of_surnames,
    is_title,
    split_name,
    without_clutter,
)
from addends.classroom.rosters.preview import Interview, RosterError, Row

_SAMPLE_ROWS: Final = 60
_MOST_COLUMNS: Final = 5
_LONGEST_CELL: Final = 300


@dataclass(frozen=True)
class Layout:
    column: int
    """Holds the whole name, or the given name if `family` has columns."""
    family: tuple[int, ...] = ()
    family_words: int = 0
    """How many leading words are the family name, in a whole name with no comma."""

    def name(self, row: Row) -> tuple[str, str]:
        text = without_clutter(row.cell(self.column)[:_LONGEST_CELL])
        if self.family:
            parts = (without_clutter(row.cell(n)[:_LONGEST_CELL]) for n in self.family)
            return text, " ".join(part for part in parts if any(map(str.isalpha, part)))
        words = text.split()
        if self.family_words and len(words) > 1 and not COMMA.search(text):
            cut = min(end_of_surnames(words, self.family_words), len(words) - 1)
            return " ".join(words[cut:]), " ".join(words[:cut])
        return split_name(text)

    def example(self, rows: Sequence[Row]) -> str:
        names = (" ".join(self.name(row)).strip() for row in rows[:_SAMPLE_ROWS])
        return ", ".join([name for name in names if name and not is_title(name)][:2])[:80]


def find_layout(headings: Headings | None, rows: Sequence[Row], interview: Interview) -> Layout:
    if headings is None or not headings.columns(*NAME_KINDS):
        return _by_content(headings, rows, interview)

    def filled(*kinds: str) -> list[int]:
        return [n for n in headings.columns(*kinds) if any(row.cell(n) for row in rows)]

    family = (*filled("family")[:1], *filled("second family")[:1])
    if not family and (first := filled("given")) and (other := filled("name")):
        # Beside "First name", a plain "Name" is the surname unless it has the first name in it.
        family = () if _repeats(other[0], first[0], rows) else (other[0],)
    given = filled("given") or filled("name") or filled("nickname")
    if family and given and not _repeats(given[0], family[0], rows):
        return _choose([Layout(n, family) for n in given], rows, interview)
    whole = [n for n in filled("full", "family first", "name") if _holds_names(n, rows)]
    if whole and headings.kinds[whole[0]] == "family first":
        counts = (2, 1, 0) if "apellidos" in headings.row.cell(whole[0]).lower() else (1, 2, 0)
        layouts = [Layout(whole[0], family_words=count) for count in counts]
    else:
        layouts = [Layout(n) for n in whole or given or headings.columns(*NAME_KINDS)]
    return _choose(layouts, rows, interview)


def _repeats(name: int, part: int, rows: Sequence[Row]) -> bool:
    """Whether a column headed "Name" has another column's part of the name in it already."""
    return all(_words(row.cell(part)) <= _words(row.cell(name)) for row in rows[:_SAMPLE_ROWS])


def _words(text: str) -> set[str]:
    return set(text.replace(",", " ").split())


def _by_content(headings: Headings | None, rows: Sequence[Row], interview: Interview) -> Layout:
    sample = [row for row in rows[:_SAMPLE_ROWS] if not is_title(row.cell(0))] or rows[:1]
    width = max((len(row.cells) for row in sample), default=0)
    if width == 1 and headings is None:
        return Layout(0)
    taken = {n for n, kind in enumerate(headings.kinds) if kind} if headings else set()
    columns = [n for n in range(width) if n not in taken and _holds_names(n, sample)]
    if not columns:
        found = (
            ", ".join([cell[:30] for cell in headings.row.cells if cell][:8]) if headings else ""
        )
        raise RosterError(
            f"no column has pupils' {'first ' if headings and headings.columns('family') else ''}"
            f"names{f' (the headings are {found})' if found else ''}; "
            "add one headed Name, or two headed First name and Last name"
        )
    layouts = [Layout(n) for n in columns[:_MOST_COLUMNS]]
    if headings and (family := headings.column("family")) is not None:
        layouts = [Layout(n, (family,)) for n in columns[:_MOST_COLUMNS]]
    elif len(columns) > 1:
        first, second = columns[:2]
        pairs = [Layout(first, (second,)), Layout(second, (first,))]
        is_whole = all(" " in without_clutter(row.cell(first)[:_LONGEST_CELL]) for row in sample)
        varies = 2 * len({row.cell(second) for row in sample}) > len(sample) and any(
            len(row.cell(second)) > 1 or not row.cell(second).isascii() for row in sample
        )
        layouts = pairs + layouts if varies and not is_whole else layouts + pairs
    return _choose(layouts, rows, interview)


def _holds_names(column: int, rows: Sequence[Row]) -> bool:
    cells = [without_clutter(row.cell(column)[:_LONGEST_CELL]) for row in rows[:_SAMPLE_ROWS]]
    named = sum(could_be_name(cell) and not cell[0].isdigit() for cell in cells)
    return 2 * named > len(cells)


def _choose(layouts: Sequence[Layout], rows: Sequence[Row], interview: Interview) -> Layout:
    distinct: dict[str, Layout] = {}
    for layout in layouts[: _MOST_COLUMNS + 2]:
        distinct.setdefault(layout.example(rows), layout)
    examples = {str(number): example for number, example in enumerate(distinct, 1)}
    chosen = interview.ask("names", "Which shows the names, first name first?", examples)
    return distinct[examples[chosen]]
