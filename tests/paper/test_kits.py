"""What is in each game's box. The expected contents are written out here from the rules."""

import itertools
import re
from collections import Counter

import pytest

from addends.games import GAMES
from addends.paper import Size
from tests.paper.kits import faces, printed, runs_in

DIE = 16


def ways(number, length):
    return [c for c in itertools.combinations(range(1, 10), length) if sum(c) == number]


def number_cards(pdf):
    """Each Number, with the lengths that are printed under it."""
    cards = []
    for run in runs_in(pdf):
        if run.size > 50:
            cards.append((int(run.text), []))
        elif 16 < run.size < 17:
            cards[-1][1].append(int(run.text))
    return cards


def summing_help(pdf, pages):
    """Each letter and its digits, which must be legible and beside their Number and length."""
    found = []
    for page in range(pages):
        runs = pdf.runs(page)
        listed = [pair for pair in itertools.pairwise(runs) if re.fullmatch("[a-l]", pair[0].text)]
        margin = min(letter.x for letter, _ in listed)
        headings = [run for run in runs if run.text.isdigit() and run.x < margin]
        for letter, digits in listed:
            way = tuple(map(int, digits.text.replace("+", "")))
            beside = [run for run in headings if abs(run.y - digits.y) < 1.5]
            assert max(beside, key=lambda run: run.x).text == str(len(way))
            assert digits.size >= 9
            found.append((letter.text, way))
        leftmost = min(run.x for run in headings)
        numbers = [int(run.text) for run in headings if run.x < leftmost + 2]
        assert numbers == sorted({sum(way) for _, way in found[-len(listed) :]})
    return found


@pytest.mark.parametrize(("players", "of_each"), [(4, 11), (9, 22)])
def test_the_digit_deck(players, of_each):
    pdf = printed("kardkuro", "digits", players=players)
    assert Counter(faces(pdf)) == dict.fromkeys("123456789", of_each)
    assert pdf.text.count("Wild") == of_each


def test_54_number_and_action_cards_show_their_lengths():
    pdf = printed("kardkuro", "numbers")
    numbers = sorted([*range(3, 43), 10, 12, 14, 16, 18, 20, 22, 24])
    assert number_cards(pdf) == [(n, [k for k in range(2, 8) if ways(n, k)]) for n in numbers]
    assert pdf.text.count("Pass 2 Cards") == pdf.text.count("Draw a Card") == 3


def test_house_rules_shape_the_number_deck():
    pdf = printed("kardkuro", "numbers", highest=20, longest=2, action_resets_length=True)
    assert number_cards(pdf) == [(n, [2]) for n in sorted([*range(3, 18), 10, 12, 14, 16])]
    assert pdf.text.count("The pointer goes back") == 6


def test_a_starter_kit_has_only_its_own_numbers():
    starter = GAMES["kardkuro"].preset("starter", 4)
    lengths = range(2, starter["longest"] + 1)
    own = {n for n in range(starter["highest"] + 1) if any(ways(n, k) for k in lengths)}
    assert len(own) < 40
    assert {n for n, _ in number_cards(printed("kardkuro", "numbers", preset="starter"))} == own
    sheets = printed("kardkuro", "help", preset="starter")
    assert len(sheets) == 4
    assert {(sum(way), len(way)) for _, way in summing_help(sheets, pages=1)} == {
        (n, k) for n in own for k in lengths if ways(n, k)
    }
    field = printed("kardkuro", "field", preset="starter").text
    assert field.count("cards") - field.count("used cards") == len(lengths)


@pytest.mark.parametrize("size", Size)
def test_summing_help_has_all_492_lettered_combinations_on_two_sides(size):
    pdf = printed("kardkuro", "help", paper=size, players=3)
    assert len(pdf) == 3 * 2
    expected = [
        (letter, way)
        for number in range(3, 43)
        for length in range(2, 8)
        for letter, way in zip("abcdefghijkl", ways(number, length), strict=False)
    ]
    assert len(expected) == 492
    assert summing_help(pdf, pages=2) == expected


def test_the_field_the_badges_and_the_score_sheet():
    field = printed("kardkuro", "field")
    track = sorted((run for run in field.runs(0) if run.text.isdigit()), key=lambda run: run.x)
    assert [run.text for run in track] == list("234567")
    [start] = (run for run in field.runs(0) if run.text == "START")
    assert track[2].x < start.x < track[3].x

    badges = printed("kardkuro", "badges").text
    assert all(word in badges for word in ("Dealer", "Turner", "Stacker", "length pointer"))

    scores = printed("kardkuro", "scores", players=12, rounds=20)
    assert len(scores) == 1
    assert scores.text.count("Round Total") == 12
    assert "19 20" in scores.text


def test_constructens_has_an_optional_deck_with_ten_frames():
    assert "Playing cards" not in printed("constructens").text
    deck = printed("constructens", "deck")
    assert Counter(faces(deck)) == dict.fromkeys(["A", *map(str, range(2, 11)), "J", "Q", "K"], 4)
    assert deck.text.count("20 points") == 4
    assert deck.text.count("10 points") == 8
    dots = [
        shape
        for page in range(len(deck))
        for shape in deck.shapes(page)
        if shape[2:] == pytest.approx((4.48, 4.48), abs=0.05)
    ]
    assert len(dots) == 4 * sum(range(1, 11))
    assert printed("constructens").text.count("Banked Held Round Total") == 4


@pytest.mark.parametrize("size", [3, 5])
def test_the_board_fits_16_mm_dice_and_marks_its_diagonals(size):
    pdf = printed("dice-battle-x", "board", paper=Size.LETTER, size=size)
    squares = {run.text: run for run in pdf.runs(0) if re.fullmatch("[a-e][1-5]", run.text)}
    assert len(squares) == size * size
    pitch = squares["b1"].x - squares["a1"].x
    assert pitch > 1.5 * DIE
    assert squares["a2"].y - squares["a1"].y == pytest.approx(pitch, abs=0.5)

    picture = pdf.picture(0, dpi=25.4)

    def is_yellow(run):
        red, _, blue = picture.getpixel((round(run.x), round(run.y + 0.37 * pitch)))
        return red > blue + 20

    marked = {name for name, run in squares.items() if is_yellow(run)}
    columns = "abcde"[:size]
    assert marked == {f"{c}{row}" for n, c in enumerate(columns) for row in (n + 1, size - n)}


@pytest.mark.parametrize("players", [2, 5, 8])
def test_the_circle_has_a_place_for_each_pile(players):
    pdf = printed("ten-in-the-middle", "circle", players=players, dice=7)
    places = [run for run in pdf.runs(0) if run.text == "Start with 7 dice"]
    assert len(places) == players
    for one, other in itertools.combinations(places, 2):
        assert abs(complex(one.x - other.x, one.y - other.y)) > 3 * DIE


def test_rolling_frenzy_has_a_mat_each_and_a_tally():
    mats = printed("rolling-frenzy", "mats", players=3)
    assert Counter(re.findall(r"Keep \d", mats.text)) == {f"Keep {n}": 3 for n in range(1, 5)}
    duplex = printed("rolling-frenzy", "mats", players=3, duplex=True)
    assert [page.count("Keep 1") for page in duplex.pages] == [2, 0, 1, 0]
    tally = printed("rolling-frenzy", "tally", paper=Size.LETTER, players=8, rounds=50)
    assert len(tally) == 1
    assert "49 50" in tally.text
    assert tally.text.count("Name") == 8


def test_with_minus_a_mat_has_places_to_take_away_and_a_longer_track():
    mats = printed("rolling-frenzy", "mats", paper=Size.LETTER, players=2, sides=9, minus=True)
    assert len(mats) == 1
    assert mats.text.count("Take away") == 6
    assert "26 27" in mats.text


@pytest.mark.parametrize("game", ["constructens", "ten-in-the-middle"])
def test_a_take_home_sheet_is_english_on_one_side_and_spanish_on_the_other(game):
    pdf = printed(game, "take-home", paper=Size.LETTER, players=2)
    english, spanish = pdf.pages[:2]
    assert len(pdf) == 4
    assert "Cut off this slip" in english
    assert "Recorten este talón" in spanish
    assert re.findall(r"\d+", english) == re.findall(r"\d+", spanish)
