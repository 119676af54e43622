"""What every route that answers with a PDF shares."""

import re
from typing import Annotated

from fastapi import Depends, Response

from addends.paper import Ink, Paper, Size


def _paper(paper: Size = Size.A4, ink: Ink = Ink.COLOUR, duplex: bool = False) -> Paper:
    return Paper(paper, ink, duplex)


PaperDep = Annotated[Paper, Depends(_paper)]


def pdf_response(pdf: bytes, name: str) -> Response:
    """Opens in the browser's viewer. It is never cached, as it may hold pupils' sign-in codes."""
    file_name = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")
    headers = {
        "Content-Disposition": f'inline; filename="{file_name}.pdf"',
        "Cache-Control": "no-store",
    }
    return Response(pdf, media_type="application/pdf", headers=headers)
