"""Find the names that this computer has no font for, before they print as boxes."""

from collections.abc import Iterable, Sequence

from addends.paper.document import Paper
from addends.paper.typesetter import TEMPLATES, MissingGlyph, typeset


def unprintable_names(names: Iterable[str]) -> list[str]:
    """Those of `names` with a character that no installed font has. This blocks."""
    return _unprintable([name for name in dict.fromkeys(names) if not name.isascii()])


def _unprintable(names: Sequence[str]) -> list[str]:
    if not names:
        return []
    try:
        typeset(TEMPLATES / "names.typ", {"paper": Paper(), "data": names}, every_glyph=True)
    except MissingGlyph:
        if len(names) == 1:
            return list(names)
        half = len(names) // 2
        return _unprintable(names[:half]) + _unprintable(names[half:])
    return []
