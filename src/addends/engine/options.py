"""House rules, declared once. Forms, flags, docs and validation all read the declaration."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Final, Self, get_type_hints

import msgspec

from addends.engine.errors import InvalidSetup, excerpt
from addends.language import Phrase, listed, tr

OptionValues = dict[str, int | bool]

PRESET_TITLES: Final = {
    "starter": Phrase("Starter"),
    "quick": Phrase("Quick"),
    "standard": Phrase("Standard"),
}


@dataclass(frozen=True)
class About:
    """Describes the field that it annotates: `rounds: Annotated[int, About(...)] = 3`."""

    label: Phrase
    help: Phrase
    allowed: Sequence[int] = ()
    zero: Phrase | None = None
    """What 0 means, where it is allowed as well: "no limit"."""


@dataclass(frozen=True)
class Option:
    name: str
    default: int | bool
    about: About

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def allowed_text(self) -> str:
        allowed, zero = self.about.allowed, self.about.zero
        if self.is_switch:
            return tr("true or false")
        if not isinstance(allowed, range):
            return listed(allowed, "or")
        ends = {"low": allowed[0], "high": allowed[-1]}
        if zero:
            return tr("a whole number from {low} to {high}, or 0 for {zero}", zero=zero, **ends)
        return tr("a whole number from {low} to {high}", **ends)

    def stated(self, value: int) -> str:
        """Such as "Rounds: 3" or "Turns each: no limit"."""
        label = self.about.label
        if self.is_switch:
            return tr("{rule}: on", rule=label) if value else tr("{rule}: off", rule=label)
        return tr("{rule}: {value}", rule=label, value=value or self.about.zero or 0)

    def accepts(self, value: object) -> bool:
        if type(value) is not type(self.default):
            return False
        return self.is_switch or value in self.about.allowed or bool(self.about.zero and not value)

    def parse(self, text: str) -> object:
        """Read a flag or form field. Text that is no value stays text, for `accepts` to refuse."""
        word = text.strip().lower()
        if self.is_switch:
            return _SWITCH_WORDS.get(word, text)
        return int(word) if word.isdecimal() and len(word) < 10 else text


_SWITCH_WORDS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


class Options(msgspec.Struct, frozen=True):
    """Base of each game's options."""

    @classmethod
    def declared(cls) -> Mapping[str, Option]:
        return _declared(cls)

    @classmethod
    def checked(cls, values: Mapping[str, object]) -> Self:
        declared = cls.declared()
        for name, value in values.items():
            if name not in declared:
                raise InvalidSetup(
                    tr(
                        "unknown option {name}; this game has {names}",
                        name=excerpt(name),
                        names=", ".join(declared),
                    )
                )
            if not declared[name].accepts(value):
                raise InvalidSetup(
                    tr(
                        "option {name} must be {allowed}, not {value}",
                        name=name,
                        allowed=declared[name].allowed_text,
                        value=excerpt(value),
                    )
                )
        return cls(**values)

    @classmethod
    def parsed(cls, texts: Mapping[str, str]) -> OptionValues:
        """Check options given as text, and return the values of just those."""
        declared = cls.declared()
        values = {
            k: declared[k].parse(text) if k in declared else text for k, text in texts.items()
        }
        options = cls.checked(values)
        return {name: getattr(options, name) for name in texts}

    @classmethod
    def assigned(cls, assignments: Iterable[str]) -> OptionValues:
        """The same for options written like `rounds=2`."""
        texts = {}
        for assignment in assignments:
            name, equals, text = assignment.partition("=")
            if not equals:
                raise InvalidSetup(f"an option is written NAME=VALUE, not {excerpt(assignment)}")
            texts[name.strip()] = text
        return cls.parsed(texts)

    def values(self) -> OptionValues:
        return msgspec.structs.asdict(self)


@cache
def _declared(options: type[Options]) -> Mapping[str, Option]:
    hints = get_type_hints(options, include_extras=True)
    return {
        field.name: Option(field.name, field.default, hints[field.name].__metadata__[0])
        for field in msgspec.structs.fields(options)
    }
