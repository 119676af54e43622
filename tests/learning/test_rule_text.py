import pytest

from addends import InvalidSetup
from addends.games import GAMES
from addends.games.game import PRESETS
from addends.learning.tutoring.rule_text import Piece, row
from tests.sums.truth import assert_true
from tools import rules_doc

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def test_the_rules_page_in_the_docs_is_current():
    written = rules_doc.PATH.read_text(encoding="utf-8")
    assert written == rules_doc.markdown(), "run: python -m tools.rules_doc"


@every_game
def test_every_option_changes_the_rules(game):
    for name, option in game.rules.options.declared().items():
        others = [not option.default] if option.is_switch else option.about.allowed
        other = next(value for value in others if value != option.default)
        assert rule_text(game, {name: other}) != rule_text(game), name


@every_game
@pytest.mark.parametrize("preset", PRESETS)
def test_the_rules_have_rulings_and_a_true_worked_picture(game, preset):
    text = rule_text(game, game.preset(preset, 2))
    assert {rule.ours for section in text.sections for rule in section.rules} == {True, False}
    scenes = [section.scene for section in text.sections if section.scene]
    assert text.example in scenes
    assert_true(*(scene.caption for scene in scenes))


def test_starter_kardkuro_pictures_a_number_that_is_in_its_deck():
    example = rule_text(GAMES["kardkuro"], {"highest": 10, "longest": 2}).example
    assert example.rows[-1] == row("digit", "number:9 = 4 + 5*")


def test_a_row_is_written_as_words():
    assert row("die", "target:9 6* + _ =10") == (
        Piece("target", "9"),
        Piece("die", "6", marked=True),
        Piece("sign", "+"),
        Piece("slot"),
        Piece("sign", "= 10"),
    )


def test_a_bad_option_is_named():
    with pytest.raises(InvalidSetup, match="option hand must be"):
        rule_text(GAMES["kardkuro"], {"hand": 99})


def rule_text(game, options=None):
    return game.rule_text(game.rules.options.checked(options or {}))
