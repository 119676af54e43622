"""Printed things: Typst templates filled with data and bound into one PDF."""

from addends.paper.document import Ink, Paper, Sheet, Size, render
from addends.paper.fonts import unprintable_names
from addends.paper.qr import qr_code

__all__ = ["Ink", "Paper", "Sheet", "Size", "qr_code", "render", "unprintable_names"]
