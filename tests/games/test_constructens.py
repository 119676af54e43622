"""Constructens' corners that the known records do not reach."""

import pytest

import addends
from addends import Record, Refusal
from addends.games.constructens.tens import Tens


def dealt(cards, moves=(), players=2, **options):
    record = Record(
        format=1,
        game="constructens",
        players=["Ana", "Ben", "Cleo"][:players],
        options=options,
        first=0,
        seed=1,
        draws={"cards": cards.split()},
        moves=list(moves),
    )
    return addends.replay(record)


@pytest.mark.parametrize(
    ("cards", "multiples", "faces", "is_ten"),
    [
        ("10H", False, False, True),
        ("KH", False, False, False),
        ("KH KS", False, False, True),
        ("KH AS", False, False, True),
        ("KH 10S", False, False, False),
        ("KH KS 9C", False, False, False),
        ("JH", False, False, False),
        ("JH", False, True, True),
        ("9H 8C 3D", False, False, False),
        ("9H 8C 3D", True, False, True),
        ("KH 9C 8D", True, False, True),
        ("KH 6C 4D", True, False, False),
        ("KH KS 3D", True, False, False),
        ("QH JH", True, True, True),
    ],
)
def test_what_is_a_ten(cards, multiples, faces, is_ten):
    judge, cards = Tens(multiples, faces, 10), tuple(cards.split())
    assert (sorted(cards) in map(sorted, judge.find(cards))) == is_ten
    if is_ten:
        assert judge.judge(cards)[1] % 10 == 0
    else:
        with pytest.raises(Refusal):
            judge.judge(cards)


def test_a_wrong_ten_is_explained():
    match = dealt("6C 5C 2C 2D 2H  9C 9D 9H 9S 8C  8D  8H", ["0 draw"])
    with pytest.raises(Refusal, match=r"^5 \+ 6 is 11\. That is 1 too many\.$"):
        match.play(0, "ten 6C 5C")


def test_the_ten_that_takes_the_pile_must_use_a_discard():
    with pytest.raises(Refusal, match="must use"):
        dealt("6C 4C 2C 2D 2H  9C 9D 9H 9S 8C  8D").play(0, "pile 6C 4C")


THREE_HANDS = "6C 4C 7C 3C {}  9C 9D 9H 9S JS  8C 8D 8H 8S 7S  2D  {}"


@pytest.mark.parametrize("card", ["JC", "QC"])
def test_jacks_skip_and_queens_reverse(card):
    match = dealt(THREE_HANDS.format(card, "5H"), ["0 draw", f"0 discard {card}"], players=3)
    assert match.waiting == (2,)


def test_powers_end_with_the_discard_that_ends_the_round_and_everyone_gets_a_turn():
    moves = ["0 draw", "0 ten 6C 4C", "0 ten 7C 3C", "0 ten 10H", "0 discard QC"]
    match = dealt(THREE_HANDS.format("QC", "10H 7D 7H"), moves, players=3)
    for seat, card in ((1, "JS"), (2, "8C")):
        match.play(seat, "draw")
        match.play(seat, f"discard {card}")
    assert match.scores == (30, -43, -38)
    assert match.waiting == (1,)


def test_a_refusal_counts_the_king():
    match = dealt("6D 5S KH 2C 2D 9C 9D 9H 9S 8C 8D 8H", ["0 draw"])
    with pytest.raises(Refusal, match="A King counts at least 1, so that is too many"):
        match.play(0, "ten 6D 5S KH")


def test_stopping_between_rounds_does_not_count_the_round_that_was_only_dealt():
    moves = ["0 draw", "0 ten 6D 4S", "0 ten 7H 3C", "0 ten 2D 8H", "1 draw", "1 discard 9C"]
    match = dealt("6D 4S 7H 3C 2D 9C 9D 9H 9S 8C 8D 8H 5C", moves)
    assert match.view().round == 2
    match.state.stop(1)
    assert match.view().round == len(match.view().sheet) == 1
