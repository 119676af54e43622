"""Cut Lexend down to the letters and weights that pages use."""

from importlib.resources import files
from typing import Final

from fontTools import subset, ttLib
from fontTools.varLib.instancer import instantiateVariableFont

from tools.environment import ROOT

FOLDER: Final = ROOT / "src/addends/web/static/fonts"

# Any other letter, in somebody's name, comes from the device's own fonts.
_LATIN_1: Final = "".join(map(chr, (*range(0x20, 0x7F), *range(0xC0, 0x100))))
_LETTERS: Final = f"{_LATIN_1}\N{NO-BREAK SPACE}¡¿«»ºª·−’‘“”…–†"
_WEIGHTS: Final = (400, 800)
_COPYRIGHT_NAME_AND_LICENCE: Final = [0, 1, 2, 13, 14]


def main() -> None:
    package = files("fontpkg_lexend")
    font = ttLib.TTFont(str(package / "files" / "Lexend[wght].ttf"), recalcTimestamp=False)
    options = subset.Options(
        layout_features=["kern"], hinting=False, name_IDs=_COPYRIGHT_NAME_AND_LICENCE
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=_LETTERS)
    subsetter.subset(font)
    font = instantiateVariableFont(font, {"wght": _WEIGHTS})
    font.flavor = "woff"
    font.save(FOLDER / "lexend.woff")
    (FOLDER / "LICENSE").write_bytes((package / "LICENSE").read_bytes())


if __name__ == "__main__":
    main()
