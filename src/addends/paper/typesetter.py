"""The one place that calls Typst. It is imported on first use, as most commands never print."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Final

import msgspec

from addends.language import current

if TYPE_CHECKING:
    from typst import Fonts

ROOT: Final = Path(__file__).parent.parent
"""What `/` means in a template. Typst reads nothing outside it."""
TEMPLATES: Final = ROOT / "paper" / "typst"

typesetting_in: Final = ContextVar[Callable[..., Future[bytes]] | None](
    "typesetting_in", default=None
)
"""A server sets this to submit to another process, since Typst never gives its memory back."""


class MissingGlyph(Exception):
    """No font has one of the characters."""


def typeset(template: Path, inputs: Mapping[str, object], *, every_glyph: bool = False) -> bytes:
    """Compile a template. A missing glyph prints as a box, unless `every_glyph` is asked for."""
    inputs = {**inputs, "language": current().for_files(".typ")}
    texts = {name: msgspec.json.encode(value).decode() for name, value in inputs.items()}
    if submit := typesetting_in.get():
        return submit(_compile, template, texts, every_glyph).result()
    return _compile(template, texts, every_glyph)


def _compile(template: Path, inputs: dict[str, str], every_glyph: bool) -> bytes:
    import typst

    compiler = typst.Compiler(template, root=ROOT, font_paths=fonts(), sys_inputs=inputs)
    try:
        # Typst reports a missing glyph only when it is held to an archival standard.
        pdf = compiler.compile(pdf_standards=["a-2b"] if every_glyph else [], pdf_tags=False)
    except typst.TypstError as error:
        if every_glyph and "PDF/A" in error.diagnostic:
            raise MissingGlyph from None
        # Typst's own error cannot cross from another process.
        raise RuntimeError(error.diagnostic) from None
    assert isinstance(pdf, bytes)
    return pdf


@cache
def fonts() -> "Fonts":
    """Lexend, and the system's fonts for the scripts that it lacks."""
    return load_fonts(system=True)


def load_fonts(*, system: bool) -> "Fonts":
    import typst

    # Typst's own fonts would set Devanagari unjoined, from a maths font, and raise no warning.
    return typst.Fonts(
        include_system_fonts=system,
        include_embedded_fonts=False,
        font_paths=[str(files("fontpkg_lexend"))],
    )
