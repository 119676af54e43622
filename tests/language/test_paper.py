"""Every printed thing, in the pseudo-locale and in Spanish."""

import re
from importlib.resources import files

import pytest
from fontTools.ttLib import TTFont

from addends.games import GAMES
from addends.language import languages, reading
from addends.paper import Paper
from addends.paper.box import Box, parts_of
from tests import pseudo_locale
from tests.devices import Device
from tests.paper.reading import Pdf
from tests.pseudo_locale import english_in, pseudo_language
from tests.school import Classroom
from tools.web_font import FOLDER


def assert_translated(pdf):
    text = Pdf(pdf).text
    assert not text.isascii()
    assert not english_in(text)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_kit(game):
    # The take-home sheet is in the family's language, and not the reader's.
    parts = [part.name for part in parts_of(game) if part.name != "take-home"]
    box = Box.packed(game, players=2, preset="starter", parts=parts)
    with reading(pseudo_language()):
        assert_translated(box.pdf(Paper(duplex=True)))


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.take_home])
def test_a_spanish_take_home_sheet_has_no_line_of_the_english(game):
    english, spanish = Pdf(Box.packed(game, parts=["take-home"]).pdf(Paper())).pages[:2]
    in_both = set(english.splitlines()) & set(spanish.splitlines())
    assert not english_in(" ".join(in_both))


@pytest.mark.parametrize(
    "address",
    ["{room}/print/cards.pdf", "{room}/print/reports.pdf", "/kakuro/worksheets.pdf?size=4&count=1"],
)
def test_a_paper_from_the_server(server, address):
    room = Classroom(server, ["Ànà Qüîll"], name="Rõõm")
    with pseudo_locale.on_offer():
        asked = {"Accept-Language": pseudo_locale.CODE}
        response = room.teacher.get(address.format(room=room.path), headers=asked)
    assert_translated(response.raise_for_status().content)


@pytest.mark.parametrize(
    "address", ["/print/dice-battle-x/kit.pdf?part=board", "/kakuro/worksheets.pdf?size=4"]
)
def test_an_adult_who_reads_english_can_print_in_spanish(server, address):
    assert "Suma" in Pdf(Device().get(server, f"{address}&language=es").content).text.title()
    refused = Device().get(server, f"{address}&language=xx")
    assert refused.is_client_error
    assert "does not have that language" in refused.text


def test_each_sign_in_card_is_in_its_pupils_language(server):
    room = Classroom(server, ["Ana Quill", "Ben Rudd"])
    room.do(f"pupils/{room['Ben'].id}/language", language="es")
    text = Pdf(room.teacher.get(f"{room.path}/print/cards.pdf").content).text
    assert re.search(r"Ana Quill.*Or go to 127.*Class code.*Ben Rudd.*O entra en 127", text)


def test_the_fonts_have_every_letter_of_spanish():
    letters = set("áéíóúüñÁÉÍÓÚÜÑ¿¡«»")
    on_paper, on_screen = set(letters), set(letters)
    spanish = languages()["es"]()
    for suffix, keys in spanish.used_in.items():
        used = {letter for key in keys for form in spanish.translations[key] for letter in form}
        (on_paper if suffix == ".typ" else on_screen).update(filter(str.isalpha, used))
    whole = files("fontpkg_lexend") / "files" / "Lexend[wght].ttf"
    for path, wanted in ((whole, on_paper | on_screen), (FOLDER / "lexend.woff", on_screen)):
        with TTFont(str(path)) as font:
            assert not wanted - set(map(chr, font.getBestCmap()))
