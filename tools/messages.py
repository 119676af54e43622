"""Gather every message in the source into messages.pot, and bring each catalogue up to date."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import IO, Any, Final

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from addends.language.catalogue import CATALOGUES

SOURCE: Final = CATALOGUES.parents[1]
TEMPLATE: Final = CATALOGUES / "messages.pot"

_CALLS: Final[Any] = {"tr": None, "Phrase": None, "trn": (1, 2), "trc": ((1, "c"), 2)}
_OPTIONS: Final[Any] = {"template_string": True, "parse_template_string": True, "silent": "false"}
_TYPST_CALL: Final = re.compile(r'\b(trn?)\(\s*"([^"]*)"(?:,\s*"([^"]*)")?')


def _from_typst(file: IO[bytes], *_: object, **__: object) -> Iterator[Any]:
    for call, one, many in _TYPST_CALL.findall(file.read().decode()):
        yield 0, call, (one, many) if many else one, []


_EXTRACTORS: Final[dict[str, Any]] = {
    ".py": "python",
    ".js": "javascript",
    ".html": "jinja2",
    ".typ": _from_typst,
}


def gathered() -> Catalog:
    catalogue = Catalog(project="Addends", header_comment="# Written by tools/messages.py.")
    for path in sorted(SOURCE.rglob("*"), key=Path.as_posix):
        if path.suffix in _EXTRACTORS:
            with path.open("rb") as file:
                found = extract(
                    _EXTRACTORS[path.suffix], file, _CALLS, ["Translators:"], _OPTIONS, True
                )
                for _line, message, notes, context in found:
                    place = (path.relative_to(SOURCE).as_posix(), 0)
                    catalogue.add(message, None, [place], auto_comments=notes, context=context)
    return catalogue


def as_bytes(catalogue: Catalog, *, header: bool = True) -> bytes:
    text = BytesIO()
    write_po(
        text, catalogue, 100, omit_header=not header, include_lineno=False, ignore_obsolete=True
    )
    return text.getvalue()


def main() -> None:
    template = gathered()
    # The header holds the time of writing, which would change the file on every run.
    TEMPLATE.write_bytes(as_bytes(template, header=False))
    for path in CATALOGUES.glob("*.po"):
        catalogue = read_po(BytesIO(path.read_bytes()))
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        path.write_bytes(as_bytes(catalogue))
    print(f"{len(template)} messages")


if __name__ == "__main__":
    main()
