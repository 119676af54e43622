"""The languages on offer: English, and one for each gettext catalogue in `catalogues/`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Final

CATALOGUES: Final = Path(__file__).parent / "catalogues"

_WISH: Final = re.compile(r"(?:^|,)\s*([a-z0-9-]+)\s*(?:;\s*q=(\d(?:\.\d*)?))?", re.ASCII)
_PLURALS_LISTED: Final = 200
"""Beyond 199, every language's plural rule repeats with each hundred."""


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    """As in HTML: `en-GB`."""
    translations: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each message's forms, by its English singular."""
    plural: Callable[[int], int] = lambda count: int(count != 1)
    """Which form goes with a count."""
    used_in: Mapping[str, set[str]] = field(default_factory=dict)
    """The messages in each kind of file, by its suffix."""

    @classmethod
    def read(cls, catalogue: Path) -> "Language":
        # Slow to import, and English needs neither.
        from gettext import c2py

        from babel.messages.pofile import read_po

        with catalogue.open("rb") as file:
            messages = read_po(file)
        translations: dict[str, tuple[str, ...]] = {}
        used_in: dict[str, set[str]] = {}
        for message in messages:
            forms = _as_forms(message.string or "")
            if message.id and all(forms) and not message.fuzzy:
                key = in_context(message.context, _as_forms(message.id)[0])
                translations[key] = forms
                for path, _line in message.locations:
                    used_in.setdefault(Path(path).suffix, set()).add(key)
        plural = c2py(messages.plural_expr)
        return cls(catalogue.stem.replace("_", "-"), translations, plural, used_in)

    @property
    def key(self) -> str:
        """In `languages`."""
        return "en" if self is ENGLISH else self.code.lower()

    def for_files(self, suffix: str) -> dict[str, object]:
        """What scripts or Typst need in order to translate for themselves, as JSON."""
        return {
            "code": self.code,
            "translations": {key: self.translations[key] for key in self.used_in.get(suffix, ())},
            "plurals": [self.plural(count) for count in range(_PLURALS_LISTED)],
        }


ENGLISH: Final = Language("en-GB")


def in_context(context: str | None, message: str) -> str:
    """gettext's key for a message."""
    return f"{context}\x04{message}" if context else message


def _as_forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


@cache
def languages() -> dict[str, Callable[[], Language]]:
    """By code, in lower case. Each is read when it is first asked for."""
    readers: dict[str, Callable[[], Language]] = {"en": lambda: ENGLISH}
    for path in CATALOGUES.glob("*.po"):
        readers[path.stem.replace("_", "-").lower()] = cache(partial(Language.read, path))
    return readers


@cache
def own_name(code: str) -> str:
    """What a language calls itself: `Español`."""
    from babel import Locale

    name: str = Locale.parse(code, sep="-").display_name or code
    return name[0].upper() + name[1:]


def most_wanted(wanted: str) -> str:
    """The key of the language to use, from codes listed as in `Accept-Language`."""
    wishes: list[tuple[str, str]] = _WISH.findall(wanted.lower())
    for code, _ in sorted(wishes, key=lambda wish: -float(wish[1] or 1)):
        for key in (code, code.partition("-")[0]):
            if key in languages():
                return key
    return ENGLISH.key


def preferred(wanted: str) -> Language:
    return languages()[most_wanted(wanted)]()
