"""Whole messages with named slots, translated for whoever is reading."""

from collections.abc import Mapping
from contextvars import ContextVar
from typing import Final

from addends.language.catalogue import ENGLISH, Language, in_context

_reader: Final = ContextVar("language", default=ENGLISH)


def current() -> Language:
    return _reader.get()


class reading:  # noqa: N801
    """Word everything inside for a reader of this language. Tasks begun there inherit it."""

    # Not `contextmanager`, whose generators took 7% of the time of a move at a table.
    def __init__(self, language: Language) -> None:
        self._language = language

    def __enter__(self) -> None:
        self._before = _reader.set(self._language)

    def __exit__(self, *error: object) -> None:
        _reader.reset(self._before)


def translated(message: str, context: str | None = None) -> str:
    """With its slots still empty."""
    forms = _reader.get().translations.get(in_context(context, message))
    return forms[0] if forms else message


def translated_for(count: int, one: str, many: str) -> str:
    language = _reader.get()
    if forms := language.translations.get(one):
        return forms[language.plural(abs(count))]
    return one if abs(count) == 1 else many


def without_second_stops(message: str, slots: Mapping[str, object]) -> str:
    """The full stop in "Ana Q." also ends its sentence."""
    for name, value in slots.items():
        slot = f"{{{name}}}"
        if f"{slot}." in message and str(value).endswith((".", ".</bdi>")):
            message = message.replace(f"{slot}.", slot)
    return message


def _filled(message: str, slots: Mapping[str, object]) -> str:
    text = message.format_map(slots)
    return without_second_stops(message, slots).format_map(slots) if ".." in text else text


def tr(message: str, /, **slots: object) -> str:
    return _filled(translated(message), slots)


def trc(context: str, message: str, /, **slots: object) -> str:
    """For English that means two things, which `context` tells apart."""
    return _filled(translated(message, context), slots)


def trn(one: str, many: str, count: int, /, **slots: object) -> str:
    """The form that goes with `count`, which also fills the slot of that name."""
    return _filled(translated_for(count, one, many), {"count": count, **slots})


class Phrase:
    """A message kept in a constant, and translated each time that it is shown."""

    # No dataclass, which JSON encoders would take apart untranslated.
    __slots__ = ("message",)

    def __init__(self, message: str) -> None:
        self.message = message

    def format(self, **slots: object) -> str:
        return _filled(translated(self.message), slots)

    def __str__(self) -> str:
        return self.format()

    def __repr__(self) -> str:
        return f"Phrase({self.message!r})"
