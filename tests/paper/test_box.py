import re

import pytest

from addends.classroom.lessons import grouping
from addends.engine.errors import InvalidSetup
from addends.games import GAMES
from addends.paper import Ink, Size
from addends.paper.box import MOST_PUPILS, Box, table_sizes
from tests.paper.kits import printed, runs_in, squashed
from tests.paper.reading import A4, LETTER

KARDKURO = GAMES["kardkuro"]
PRINTER_MARGIN = 6.35
ONE_PIXEL = 25.4 / 50


def whole(game, size=Size.A4, ink=Ink.COLOUR):
    return printed(game, "all", paper=size, ink=ink, players=2)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("size", "ink", "millimetres"), [(Size.A4, Ink.COLOUR, A4), (Size.LETTER, Ink.BLACK, LETTER)]
)
def test_a_kit_is_small_vector_and_inside_a_home_printers_margins(game, size, ink, millimetres):
    pdf = whole(game, size, ink)
    assert pdf.sizes == {millimetres}
    assert pdf.is_vector
    assert len(pdf.data) < 2_000_000
    assert all(pdf.pages), "a page is blank"
    margins = [pdf.narrowest_margin(page, dpi=50) for page in range(len(pdf))]
    assert min(margins) > PRINTER_MARGIN - ONE_PIXEL


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.kit.parts])
def test_black_ink_has_no_colour_and_covers_less_paper(game):
    def share_inked(picture):
        return sum(picture.convert("L").histogram()[:250]) / (picture.width * picture.height)

    page = 2  # The first part after the contents and the rules.
    black = whole(game, Size.LETTER, Ink.BLACK)
    for number in range(len(black)):
        red, green, blue = black.picture(number, dpi=20).split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()
    assert share_inked(black.picture(page)) < 0.6 * share_inked(whole(game).picture(page))


def longest_house_rules(game):
    """Every switch on, and every number away from its default."""
    return {
        name: option.is_switch or next(n for n in option.about.allowed if n != option.default)
        for name, option in game.rules.options.declared().items()
    }


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("changed", [False, True], ids=["standard", "house rules"])
def test_the_rule_pages_own_words_fit_one_side(game, changed):
    changes = longest_house_rules(game) if changed else {}
    pdf = printed(game.name, "rules", paper=Size.LETTER, **changes)
    rules = game.rule_text(game.rules.options.checked(changes))
    assert len(pdf) == 1
    every_rule = [rule for section in rules.sections for rule in section.rules]
    sentences = [rule.text for rule in every_rule if not rule.on_screen]
    on_paper = squashed("".join(run.text for run in runs_in(pdf)))
    for sentence in (rules.goal, rules.example.caption, *sentences, *map(str, game.tips)):
        assert squashed(sentence) in on_paper
    assert "screen" not in on_paper
    assert ("House rules on this sheet" in pdf.text) == changed
    [first_rule, *_] = (run for run in pdf.runs(0) if run.text.startswith(sentences[0][:12]))
    assert first_rule.size >= 9.5


def test_28_pupils_in_fours():
    box = Box.packed(KARDKURO, players=4, pupils=28)
    assert box.seating == "28 players at 7 tables of 4"
    copies = {part.name: box.copies(part) for part in box.parts}
    assert copies.pop("help") == 28
    assert copies.pop("contents") == 1
    assert set(copies.values()) == {7}


@pytest.mark.parametrize(
    ("game", "changes", "things"),
    [
        ("constructens", {}, ["7 decks of 52 playing cards", "7 pencils"]),
        ("dice-battle-x", {}, ["280 six-sided dice"]),
        (
            "ten-in-the-middle",
            {"dice": 5, "sides": 9},
            ["140 ten-sided dice (roll again on 0 or 10)"],
        ),
        (
            "rolling-frenzy",
            {"seconds": 60},
            ["112 six-sided dice", "7 twenty-sided dice", "7 timers", "7 pencils"],
        ),
    ],
)
def test_what_28_pupils_must_gather(game, changes, things):
    box = Box.packed(GAMES[game], players=4, pupils=28, changes=changes)
    assert list(map(str, box.things)) == things


def test_a_printed_deck_need_not_be_gathered():
    box = Box.packed(GAMES["constructens"], parts=["deck"])
    assert list(map(str, box.things)) == ["1 pencil"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_class_set_has_the_tables_that_a_lesson_forms(game):
    for size in game.players:
        for pupils in range(2, 41):
            lesson = grouping.table_sizes(pupils, size, game.players[-1])
            assert table_sizes(game, pupils, size) == lesson


@pytest.mark.parametrize("duplex", [False, True])
def test_the_contents_page_says_where_each_part_is(duplex):
    pdf = printed("rolling-frenzy", players=4, pupils=10, duplex=duplex)
    assert "10 players at 1 table of 4 and 2 tables of 3" in pdf.pages[0]
    assert "40 six-sided dice" in pdf.pages[0]
    lines = re.findall(
        r"(Rules|mats, for \d|tally, for \d) (\d+) \d+ (\d+)(?:–(\d+))?", pdf.pages[0]
    )
    assert [int(copies) for _, copies, _, _ in lines] == [3, 1, 2, 1, 2]
    footers = {"Rules": "· Rules", "mats,": "· Player mats", "tally": "· Round tally"}
    for part, _, first, last in lines:
        pages = [text for text in pdf.pages[int(first) - 1 : int(last or first)] if text]
        assert all(footers[part[:5]] in text for text in pages)
        assert not duplex or int(first) % 2, "a part starts on the back of another"
    assert int(lines[-1][-1]) == len(pdf)
    assert pdf.text.count("Keep 4") == 10


def test_the_largest_class_set_is_under_2_mb():
    pdf = printed("kardkuro", paper=Size.LETTER, duplex=True, players=2, pupils=MOST_PUPILS)
    assert len(pdf) > 5000
    assert len(pdf.data) < 2_000_000


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ({"players": 13}, "2 to 12 players"),
        ({"pupils": 1}, "pupils must be 2 to 200"),
        ({"pupils": 201}, "pupils must be 2 to 200"),
        ({"parts": ["lid"]}, "unknown part 'lid'; KardKuro has contents, rules, digits"),
        ({"preset": "long"}, "unknown preset"),
        ({"changes": {"highest": 9}}, "highest must be"),
    ],
)
def test_bad_orders_name_their_cause(wanted, cause):
    with pytest.raises(InvalidSetup, match=cause):
        Box.packed(KARDKURO, **wanted)
