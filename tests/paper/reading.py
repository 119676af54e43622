"""Read a PDF back, with a different library from the ones that wrote it."""

from functools import cached_property

import pypdfium2
import pypdfium2.raw
import zxingcpp

MM = 72 / 25.4
A4 = (210, 297)
LETTER = (216, 279)


class Pdf:
    def __init__(self, data):
        self.data = data
        self.document = pypdfium2.PdfDocument(data)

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

    def picture(self, page, dpi=100):
        return self.document[page].render(scale=dpi / 72).to_pil().convert("RGB")

    def qr_codes(self):
        return [
            code.text
            for page in range(len(self))
            for code in zxingcpp.read_barcodes(self.picture(page, dpi=150))
        ]
