"""A game's rules for children, as data. Rule pages, printed sheets and the docs all render it."""

from collections.abc import Sequence
from typing import Final, Literal, cast

import msgspec
from msgspec.structs import replace

from addends.language import Phrase

RULING_MARK: Final = "†"
RULING_NOTE: Final = Phrase("The published rules leave this open, so it is our ruling.")

PieceKind = Literal["digit", "number", "card", "die", "target", "slot", "sign"]


class Piece(msgspec.Struct, frozen=True):
    """One thing in a picture."""

    kind: PieceKind
    """A Digit card (`7`, `W`), a Number card, a playing card (`10H`), a die, the twenty-sided
    die, an empty place, or plain text between pieces (`+`, `= 10`)."""
    face: str = ""
    marked: bool = False
    """Ringed, as one of the pieces that the caption is about."""


class Scene(msgspec.Struct, frozen=True):
    """A worked picture. Its caption says all that it shows, and so serves as its description."""

    caption: str
    rows: tuple[tuple[Piece, ...], ...]
    board: bool = False
    """The rows are a square grid, in which a `slot` is an empty square."""


class Rule(msgspec.Struct, frozen=True):
    text: str
    ours: bool = False
    """Our ruling, to be shown with `RULING_MARK`."""
    on_screen: bool = False
    """It applies only at a live table, so paper leaves it out."""


class Section(msgspec.Struct, frozen=True):
    title: str
    rules: tuple[Rule, ...]
    steps: bool = False
    """The rules are steps in order, to be numbered."""
    scene: Scene | None = None


class RuleText(msgspec.Struct, frozen=True):
    goal: str
    example: Scene
    """The one picture to show where there is room for no more."""
    sections: tuple[Section, ...]


def on_paper(text: RuleText) -> RuleText:
    sections = (
        replace(each, rules=tuple(rule for rule in each.rules if not rule.on_screen))
        for each in text.sections
    )
    return replace(text, sections=tuple(sections))


def ours(text: str, *, on_screen: bool = False) -> Rule:
    return Rule(text, ours=True, on_screen=on_screen)


def section(
    title: str, *rules: Rule | str | None, steps: bool = False, scene: Scene | None = None
) -> Section:
    """Plain text is a published rule. None is a rule that the options have turned off."""
    kept = (Rule(rule) if isinstance(rule, str) else rule for rule in rules if rule)
    return Section(title, tuple(kept), steps, scene)


def joined(parts: Sequence[Piece], terms: Sequence[int] = ()) -> tuple[Piece, ...]:
    """With a sign between each two: minus before a part whose term is negative, or else plus."""
    signs = {place: "−" for place, term in enumerate(terms) if term < 0}
    pairs = ((Piece("sign", signs.get(place, "+")), part) for place, part in enumerate(parts))
    return tuple(piece for pair in pairs for piece in pair)[1:]


def row(kind: PieceKind, text: str) -> tuple[Piece, ...]:
    """Pieces written as words: `6* + _ = 10`.

    A star marks a piece and `_` is an empty place. A word that starts with `=`, or is `+`, `−`
    or `→`, is a sign. `number:14` is a piece of another kind.
    """
    return tuple(_piece(kind, word) for word in text.split())


def _piece(kind: PieceKind, word: str) -> Piece:
    if word == "_":
        return Piece("slot")
    if word in ("+", "−", "→") or word.startswith("="):
        return Piece("sign", word.replace("=", "= ").strip())
    other, _, face = word.rstrip("*").rpartition(":")
    return Piece(cast(PieceKind, other) or kind, face, marked=word.endswith("*"))
