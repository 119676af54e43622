"""Every printed thing, in the pseudo-locale."""

import pytest

from addends.games import GAMES
from addends.language import reading
from addends.paper import Paper
from addends.paper.box import Box, parts_of
from tests import pseudo_locale
from tests.paper.reading import Pdf
from tests.pseudo_locale import english_in, pseudo_language
from tests.school import Classroom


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
