"""Lists, dates and numbers, as the reader writes them. Babel is slow to import, so it waits."""

from collections.abc import Iterable
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from addends.language.catalogue import ENGLISH
from addends.language.messages import current


def listed(items: Iterable[object], joined_by: Literal["and", "or"] = "and") -> str:
    """Ana, Ben and Cleo."""
    texts = [str(item) for item in items]
    if len(texts) < 2:
        return "".join(texts)
    if current() is ENGLISH:  # Babel's tables would hold up a move, and add 4 MB to a server.
        return f"{', '.join(texts[:-1])} {joined_by} {texts[-1]}"
    from babel.lists import format_list

    return format_list(texts, "or" if joined_by == "or" else "standard", _locale())


def date_text(day: date, fields: str = "yMMMMd") -> str:
    """3 March 2027. `fields` is a CLDR skeleton: `MMMd` gives 3 Mar, `yMMMMEEEEd` adds the day."""
    from babel.dates import format_skeleton

    return format_skeleton(fields, datetime(day.year, day.month, day.day), locale=_locale())


def time_text(moment: datetime) -> str:
    from babel.dates import format_time

    return format_time(moment.time(), "short", locale=_locale())


def number_text(number: float | Decimal, *, signed: bool = False) -> str:
    from babel.numbers import format_decimal

    return format_decimal(number, "+0.###;-0.###" if signed else None, locale=_locale())


def _locale() -> str:
    return current().code.replace("-", "_")
