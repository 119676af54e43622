"""Serves Lexend, cut down from the font package to the letters that the pages use."""

from functools import cache
from importlib.resources import files
from io import BytesIO
from string import ascii_letters, digits, punctuation
from typing import Final

from fastapi import APIRouter, Response

router = APIRouter()

# Any other letter, in somebody's name, comes from the device's own fonts.
_LETTERS: Final = f"{ascii_letters}{digits}{punctuation} −×’‘“”…·–†é"
_COPYRIGHT_NAME_AND_LICENCE: Final = [0, 1, 2, 13, 14]


@router.get("/fonts/lexend.woff", include_in_schema=False)
def lexend() -> Response:
    headers = {"Cache-Control": "public, max-age=2592000"}
    return Response(_web_font(), media_type="font/woff", headers=headers)


@cache
def _web_font() -> bytes:
    # Imported here, so that a server which shows no pages never pays for it.
    from fontTools import subset, ttLib  # type: ignore[import-untyped]

    whole = files("fontpkg_lexend").joinpath("files/Lexend[wght].ttf").read_bytes()
    font = ttLib.TTFont(BytesIO(whole), recalcTimestamp=False)
    subsetter = subset.Subsetter(
        subset.Options(
            layout_features=["kern"], hinting=False, name_IDs=_COPYRIGHT_NAME_AND_LICENCE
        )
    )
    subsetter.populate(text=_LETTERS)
    subsetter.subset(font)
    font.flavor = "woff"
    output = BytesIO()
    font.save(output)
    return output.getvalue()
