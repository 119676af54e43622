"""The hard bot: it tries its likeliest plays against many imagined hands."""

from collections import Counter
from random import Random
from typing import Final

from addends.engine.chance import Chance
from addends.engine.contract import Move
from addends.games.kardkuro.cards import digit_deck, number_deck
from addends.games.kardkuro.field import field_in
from addends.games.kardkuro.habits import by_the_tips, hand_worth, ranked_plays, without_a_play
from addends.games.kardkuro.rules import KardKuro
from addends.games.kardkuro.view import KardKuroView
from addends.games.shared.search import best_by_playouts

STEPS: Final = 2400
_MOST_PLAYS: Final = 4
_TURNS_AHEAD: Final = 3
_CARDS_A_STEP: Final = 16
"""Choosing from a hand of many more cards than this costs another step."""
_HAND_WEIGHT: Final = 1.5


def hard(view: KardKuroView, random: Random) -> Move:
    seat, plays = view.seat, ranked_plays(view)
    if len(plays) < 2 or seat is None:
        return plays[0] if plays else without_a_play(view)
    digits, numbers = _unseen(view)

    def playout(move: Move, random: Random) -> tuple[float, int]:
        state = imagine(view, digits, numbers, random)
        state.apply(seat, move)
        steps = state.players
        while len(state.sheet) == len(view.sheet) and state.turns < _TURNS_AHEAD:
            seen = state.view(state.active)
            steps += 1 + len(seen.hand) // _CARDS_A_STEP
            mine = ranked_plays(seen) if state.active == seat else None
            state.apply(state.active, mine[0] if mine else by_the_tips(seen))
        return _lead(state, view), steps

    return best_by_playouts(plays[:_MOST_PLAYS], playout, STEPS, random)


def _unseen(view: KardKuroView) -> tuple[list[str], list[str]]:
    digits = Counter(digit_deck(len(view.scores)))
    digits.subtract([*view.hand, *view.field, *view.used_digits])
    numbers = Counter(number_deck(view.options.highest, view.options.longest))
    numbers.subtract([str(view.number), *view.used_numbers])
    return list(digits.elements()), list(numbers.elements())


def imagine(view: KardKuroView, digits: list[str], numbers: list[str], random: Random) -> KardKuro:
    """A position that would give this view, but with its turns counted from 0."""
    state = KardKuro(len(view.scores), view.options, Chance(random))
    state.digits, state.numbers = list(digits), list(numbers)
    for seat, size in enumerate(view.hand_sizes):
        unseen = (state.chance.draw("digits", state.digits) for _ in range(size))
        state.hands.append(list(view.hand if seat == view.seat else unseen))
    state.used_digits, state.used_numbers = list(view.used_digits), list(view.used_numbers)
    state.phase, state.active, state.dealer = view.phase, view.waiting[0], view.dealer
    state.field, state.length = field_in(view), view.length
    state.bonus, state.drawn = view.bonus, view.drawn
    state.round, state.sheet, state.totals = view.round, view.sheet, view.scores
    return state


def _lead(state: KardKuro, view: KardKuroView) -> float:
    """How many points the seat gains on its rivals in this round, or can expect to."""
    seat = view.waiting[0]
    if state.outcome:
        return 40 if seat in state.outcome.winners else -40
    if len(state.sheet) > len(view.sheet):
        worths = [-float(points) for points in state.sheet[-1]]
    else:
        worths = [_HAND_WEIGHT * hand_worth(hand) for hand in state.hands]
    return worths[seat] - (sum(worths) - worths[seat]) / (state.players - 1)
