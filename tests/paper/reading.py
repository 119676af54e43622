"""Read a PDF back, with a different library from the ones that wrote it."""

import atexit
import math
import weakref
from functools import cached_property
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw
import zxingcpp
from PIL import ImageChops

MM = 72 / 25.4
A4 = (210, 297)
LETTER = (216, 279)


class Run(NamedTuple):
    """Some text, with its size in points and its centre in millimetres from the top left."""

    text: str
    size: float
    x: float
    y: float


class Pdf:
    def __init__(self, data):
        self.data = data
        self.document = pypdfium2.PdfDocument(data)
        # PDFium is not thread-safe, so closing is not left to whichever thread collects garbage.
        close = weakref.finalize(self, self.document.close)
        atexit.register(close)  # Before PDFium's own handler, which complains of what is open.

    def __len__(self):
        return len(self.document)

    @cached_property
    def pages(self):
        """Each page's text, with its white space folded."""
        return [" ".join(page.get_textpage().get_text_range().split()) for page in self.document]

    @property
    def text(self):
        return " ".join(self.pages)

    @property
    def sizes(self):
        """The sizes of paper used, in whole millimetres, short side first."""
        return {
            tuple(sorted(round(side / MM) for side in page.get_size())) for page in self.document
        }

    @property
    def is_vector(self):
        return not any(
            True
            for page in self.document
            for _ in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE], max_depth=10)
        )

    def runs(self, page):
        """In the order in which they are drawn."""
        page = self.document[page]
        text = page.get_textpage()
        runs = []
        for found in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=text):
            left, bottom, right, top = found.get_bounds()
            across, along, *_ = found.get_matrix().get()
            size = found.get_font_size() * math.hypot(across, along)
            x, y = (left + right) / 2, page.get_height() - (top + bottom) / 2
            runs.append(Run(found.extract().strip(), size, x / MM, y / MM))
        return runs

    def shapes(self, page):
        """The left, top, width and height of each path, in millimetres, its stroke included."""
        page = self.document[page]
        paths = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])
        return [
            (left / MM, (page.get_height() - top) / MM, (right - left) / MM, (top - bottom) / MM)
            for left, bottom, right, top in (path.get_bounds() for path in paths)
        ]

    def narrowest_margin(self, page, dpi=100):
        """In millimetres, to within a pixel."""
        picture = self.picture(page, dpi)
        inked = ImageChops.invert(picture).getbbox()
        if inked is None:
            return math.inf
        left, top, right, bottom = inked
        return min(left, top, picture.width - right, picture.height - bottom) * 25.4 / dpi

    def picture(self, page, dpi=100):
        return self.document[page].render(scale=dpi / 72).to_pil().convert("RGB")

    def qr_codes(self):
        return [
            code.text
            for page in range(len(self))
            for code in zxingcpp.read_barcodes(self.picture(page, dpi=150))
        ]
