"""Constructens' bots."""

from collections.abc import Sequence
from random import Random
from typing import Final

from addends.engine.chance import Chance
from addends.engine.contract import Move
from addends.games.bots import Bot, best_by_playouts
from addends.games.constructens.rules import Constructens
from addends.games.constructens.tens import Cards, Tens, best_tens, tens_under
from addends.games.constructens.terms import (
    DECK,
    DISCARD,
    DRAW,
    JACK,
    KING,
    RANK,
    VALUE,
    ConstructensView,
    Phase,
    Pile,
    Ten,
    Top,
    value_of,
)
from addends.games.shared.making import TEN, as_long_as


def greedy(judge: Tens, phase: Phase, hand: Sequence[str], discards: Sequence[str]) -> Move:
    """Take whatever scores most at once, bank every ten, and discard the dearest card."""
    tens = best_tens(judge, hand)
    if phase == "bank":
        return Ten(tens[0]) if tens else DISCARD[max(hand, key=_burden)]
    best: Move = DRAW
    most = _score(tens, hand)
    for move, score in takes(judge, hand, discards):
        if score > most:
            best, most = move, score
    return best


def takes(judge: Tens, hand: Sequence[str], discards: Sequence[str]) -> list[tuple[Move, int]]:
    """The best way to take the top discard, and the whole pile, with what each would score."""
    found: list[tuple[Move, int]] = []
    for verb, taken in ((Top, discards[-1:]), (Pile, discards if len(discards) > 1 else ())):
        cards = (*taken, *hand)
        if taken and (tens := best_tens(judge, cards, taken)):
            found.append((verb(tens[0]), _score(tens, cards)))
    return found


def _score(tens: list[Cards], cards: Sequence[str]) -> int:
    return 2 * sum(map(value_of, tens)) - value_of(cards)


def _burden(card: str) -> tuple[bool, int, bool]:
    """A King is worth waiting for a partner. A Jack goes before a Queen, as it skips a rival."""
    return RANK[card] != KING, VALUE[card], RANK[card] == JACK


STEPS: Final = 9000
_MOST_MOVES: Final = 8
_REDRAWS: Final = 4
_LONGEST_PLAYOUT: Final = 60
_CROWDED: Final = 6
"""Planning for each further so many cards in hand and pile costs another step."""


def hard(view: ConstructensView, random: Random) -> Move:
    seat = view.seat
    assert seat is not None
    seen = (view.hand, view.discards, *view.seen_taking, *(t for tens in view.tens for t in tens))
    unseen = [card for card in DECK if not any(card in cards for cards in seen)]

    def playout(move: Move, random: Random) -> tuple[float, int]:
        state = imagine(view, unseen, random)
        state.apply(seat, move)
        steps = 2
        while len(state.sheet) == len(view.sheet) and steps < _LONGEST_PLAYOUT:
            hand = state.hands[state.active]
            steps += 1 + (len(hand) + len(state.discards)) // (2 * _CROWDED)
            state.apply(state.active, greedy(state.judge, state.phase, hand, state.discards))
        return _lead(state.totals, seat) - _lead(view.scores, seat), steps

    # A larger total can be made in more ways, so each step takes longer.
    steps = STEPS * TEN // view.options.make
    return best_by_playouts(_candidates(view), playout, steps, random)


def imagine(view: ConstructensView, unseen: list[str], random: Random) -> Constructens:
    """A position that would give this view."""
    state = Constructens(len(view.scores), view.options, Chance(random))
    state.deck = list(unseen)
    for seat, size in enumerate(view.hand_sizes):
        hand = list(view.hand if seat == view.seat else view.seen_taking[seat])
        while len(hand) < size:
            hand.append(_likely_card(state, hand, had_turn=view.had_turn[seat]))
        state.hands.append(hand)
    state.phase, state.active, state.dealer = view.phase, view.waiting[0], view.dealer
    state.direction, state.had_turn = view.direction, list(view.had_turn)
    state.round_is_ending, state.emptied_discards = view.ending, view.emptied_discards
    state.discards, state.tens = list(view.discards), list(map(list, view.tens))
    state.round, state.sheet, state.totals = view.round, view.sheet, view.scores
    return state


def _likely_card(state: Constructens, hand: list[str], *, had_turn: bool) -> str:
    """Someone who has had a turn has probably banked every ten that they held."""
    for _ in range(_REDRAWS if had_turn else 0):
        card = state.chance.draw("cards", state.deck)
        if not state.judge.among([card, *hand]) & state.judge.using([card]):
            return card
        state.deck.append(card)
    return state.chance.draw("cards", state.deck)


def _lead(totals: tuple[int, ...], seat: int) -> float:
    return totals[seat] - (sum(totals) - totals[seat]) / (len(totals) - 1)


def _candidates(view: ConstructensView) -> list[Move]:
    judge = tens_under(view.options)
    moves = [greedy(judge, view.phase, view.hand, view.discards)]
    if view.phase == "take":
        moves += [DRAW, *(move for move, _ in takes(judge, view.hand, view.discards))]
    elif isinstance(moves[0], Ten):
        # Searching among discards alone was measured to gain nothing.
        moves += map(Ten, judge.find(view.hand, limit=3))
        one_of_each = {RANK[card]: card for card in view.hand}
        moves += [DISCARD[card] for card in reversed(one_of_each.values())]
    return list(dict.fromkeys(moves))[:_MOST_MOVES]


_NOTICES: Final = {1: 0.95, 2: 0.8, 3: 0.3}
"""How often a beginner sees a ten of so many cards."""


def easy(view: ConstructensView, random: Random) -> Move:
    """Sees short tens, most of the time. It never takes the whole pile, and discards any card."""
    top = view.discards[-1:] if view.phase == "take" else ()
    can_bank = view.phase == "bank" or top
    for ten in tens_under(view.options).find(view.hand, top, 3) if can_bank else ():
        if random.random() < _NOTICES.get(as_long_as(len(ten), view.options.make), 0):
            return Top(ten) if top else Ten(ten)
    return DRAW if view.phase == "take" else DISCARD[random.choice(view.hand)]


def medium(view: ConstructensView, random: Random) -> Move:
    return greedy(tens_under(view.options), view.phase, view.hand, view.discards)


BOTS: Final = {
    "easy": Bot(easy),
    "medium": Bot(medium),
    "hard": Bot(hard, searches=True),
}
