"""Printed kits, each made once however many tests read it."""

from functools import cache

from addends.games import GAMES
from addends.paper import Ink, Paper, Size
from addends.paper.box import Box
from tests.paper.reading import Pdf


@cache
def printed(
    game,
    *parts,
    paper=Size.A4,
    ink=Ink.COLOUR,
    duplex=False,
    players=None,
    pupils=None,
    preset="standard",
    **changes,
):
    box = Box.packed(
        GAMES[game], players=players, pupils=pupils, preset=preset, changes=changes, parts=parts
    )
    return Pdf(box.pdf(Paper(paper, ink, duplex)))


def runs_in(pdf):
    return [run for page in range(len(pdf)) for run in pdf.runs(page)]


def faces(pdf, larger_than=50):
    """The big text in the middle of each card."""
    return [run.text for run in runs_in(pdf) if run.size > larger_than]


def squashed(text):
    """Without white space, which depends on where the lines break."""
    return "".join(text.split()).replace("\u2060", "")
