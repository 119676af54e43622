"""Huge hands and piles leave listings bounded, and bots still find a legal move."""

from random import Random

import pytest

import addends
from addends.games.bots import LEVELS


def crowded(name, options):
    match = addends.new_game(name, ["Ana", "Ben"], options, first=0, seed=3)
    state = match.state
    if name == "kardkuro":
        state.hands[0] += [state.chance.draw("digits", state.digits) for _ in range(28)]
    elif name == "constructens":
        state.hands[0] += [state.chance.draw("cards", state.deck) for _ in range(35)]
    else:
        state.middle += [1, 2, 3, 4, 5, 6] * 10
    return match


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("kardkuro", {}),
        ("constructens", {}),
        ("constructens", {"multiples": True, "faces_are_tens": True}),
        ("ten-in-the-middle", {}),
    ],
)
def test_forty_cards_or_sixty_dice(name, options, level):
    match = crowded(name, options)
    for _ in range(3):
        (seat,) = match.waiting
        assert 0 < len(match.legal_moves(seat)) < 1000
        assert match.play(seat, match.game.bots[level].choose(match.view(seat), Random(0)))
