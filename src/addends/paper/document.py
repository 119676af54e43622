"""Typeset sheets and bind their copies into one PDF."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

from addends.paper.typesetter import typeset

if TYPE_CHECKING:
    from pypdf import PdfReader, PdfWriter


class Size(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Ink(StrEnum):
    COLOUR = "colour"
    BLACK = "black"
    """Saves ink: black outlines and no coloured areas."""


@dataclass(frozen=True)
class Paper:
    size: Size = Size.A4
    ink: Ink = Ink.COLOUR
    duplex: bool = False
    """For printing on both sides: cards get backs, and every copy starts a new sheet."""


@dataclass(frozen=True)
class Sheet:
    """One or more pages from one template."""

    template: Path
    """A Typst file inside the `addends` package, which imports `/paper/typst/theme.typ`."""
    data: Mapping[str, object]
    """Reaches the template as JSON, so no text in it is ever read as markup."""
    title: str = ""
    """For the PDF's bookmarks."""
    copies: int = 1

    def pages(self, paper: Paper) -> "PdfReader":
        from pypdf import PdfReader

        return PdfReader(io.BytesIO(typeset(self.template, {"paper": paper, "data": self.data})))


def render(sheets: Sequence[Sheet], paper: Paper, title: str) -> bytes:
    """The PDF. This blocks for up to a few seconds, so a server calls it in a thread."""
    return bind([(sheet, sheet.pages(paper)) for sheet in sheets], paper, title)


def bind(typeset_sheets: Sequence[tuple[Sheet, "PdfReader"]], paper: Paper, title: str) -> bytes:
    """Copies share their drawing, so a class set is hardly larger than one kit."""
    from pypdf import PdfWriter

    writer = PdfWriter()
    for sheet, reader in typeset_sheets:
        first = len(writer.pages)
        for _ in range(sheet.copies):
            for page in reader.pages:
                writer.add_page(page)
            if paper.duplex and len(reader.pages) % 2:
                writer.add_blank_page()
        if sheet.title:
            writer.add_outline_item(title=sheet.title, page_number=first)
    _describe(writer, paper, title)
    pdf = io.BytesIO()
    writer.write(pdf)
    return pdf.getvalue()


def _describe(writer: "PdfWriter", paper: Paper, title: str) -> None:
    from pypdf.generic import BooleanObject, NameObject

    writer.add_metadata({"/Title": title, "/Creator": "Addends"})
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/DisplayDocTitle")] = BooleanObject(True)
    # "Fit to page" would shrink the cards, and the squares that dice must fit.
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    if paper.duplex:
        preferences[NameObject("/Duplex")] = NameObject("/DuplexFlipLongEdge")
