"""QR codes as vector pictures."""


def qr_code(text: str) -> str:
    """SVG, with its quiet zone, for the theme's `picture`."""
    import segno  # Slow to import, and every game's kit leads here.

    code = segno.make_qr(text, error="m")
    return code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None).replace(
        "<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1
    )
