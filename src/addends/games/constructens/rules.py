"""The rules of Constructens: taking, banking, discarding and rounds."""

from collections.abc import Sequence
from itertools import chain, repeat
from operator import add
from typing import Final

from addends.engine.chance import Chance
from addends.engine.contract import Move, Rules, TakingTurns
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened, TurnBegan
from addends.engine.grammar import require_pieces
from addends.engine.opening import cut
from addends.games.constructens import terms as ev
from addends.games.constructens.tens import tens_under
from addends.games.constructens.terms import (
    DECK,
    DISCARD,
    DRAW,
    HAND_SIZE,
    JACK,
    QUEEN,
    RANK,
    ConstructensOptions,
    ConstructensView,
    Discard,
    Draw,
    Phase,
    Pile,
    Ten,
    Top,
    in_order,
    parse,
    value_of,
)
from addends.games.shared.making import TEN

_VERBS: Final = {"take": ("draw", "top", "pile"), "bank": ("ten", "discard"), "over": ()}
_LISTED: Final = 4
"""The most tens that `legal_moves` lists for one verb. It lists fewer where they abound."""


def round_points(options: ConstructensOptions, banked: int, held: int) -> int:
    return max(0, banked - held) if options.no_negatives else banked - held


def ending(options: ConstructensOptions, rounds_played: int, totals: Sequence[int]) -> str | None:
    """Why the game ends after this round, or None if it goes on. The highest total wins."""
    return "target" if max(totals) >= options.target else None


class Constructens(TakingTurns):
    has_dealer = True

    def __init__(self, players: int, options: ConstructensOptions, chance: Chance) -> None:
        super().__init__(players, chance)
        self.options = options
        self.judge = tens_under(options)
        plenty = options.make * (1 + options.multiples) * (1 + options.faces_are_tens)
        self._listed = max(1, _LISTED * TEN // plenty)
        self.phase: Phase = "take"
        self.dealer = 0
        self.direction = 1
        self.round = 0
        self.round_is_ending = False
        self.emptied_discards = False
        self.drawn: str | None = None
        self.had_turn: list[bool] = []
        self.hands: list[list[str]] = []
        self.deck: list[str] = []
        self.discards: list[str] = []
        self.seen: set[str] = set()
        """Cards that have lain face up in this round."""
        self.tens: list[list[tuple[str, ...]]] = []
        self.totals = (0,) * players
        self.sheet: tuple[tuple[int, ...], ...] = ()
        self.last_round: ev.RoundScored | None = None

    def cut_or_roll(self) -> Opened:
        return cut(self.chance, self.players, DECK, RANK, min)

    def set_out(self, first: int) -> list[Event]:
        events: list[Event] = []
        self._deal((first - 1) % self.players, events)
        return events

    def stop(self, seat: int) -> list[Event]:
        """A round that was dealt but not scored does not count."""
        self.round = max(1, len(self.sheet))
        return super().stop(seat)

    def can(self, seat: int) -> tuple[str, ...]:
        return _VERBS[self.phase] if seat == self.active else ()

    def scores(self) -> tuple[int, ...]:
        return self.totals

    def legal_moves(self, seat: int) -> Sequence[Move]:
        if seat != self.active or self.outcome:
            return ()
        hand, discards = self.hands[seat], self.discards
        if self.phase == "bank":
            moves: list[Move] = [DISCARD[card] for card in hand]
            if tens := self.judge.find(hand, (), self._listed):
                moves += map(Ten, tens)
            return moves
        moves = [DRAW]
        if discards and (tens := self.judge.find(hand, discards[-1:], self._listed)):
            moves += map(Top, tens)
        if len(discards) > 1 and (tens := self.judge.find(hand, discards, self._listed)):
            moves += map(Pile, tens)
        return moves

    def apply(self, seat: int, move: Move) -> list[Event]:
        if seat != self.active or self.outcome:
            raise self.out_of_turn()
        if self.phase == "take":
            if isinstance(move, Draw):
                return self._draw(seat)
            if isinstance(move, Top):
                return self._bank(seat, move.cards, self._on_offer()[-1:])
            if isinstance(move, Pile):
                return self._bank(seat, move.cards, self._on_offer())
            code = "take_first" if isinstance(move, Ten | Discard) else "foreign_move"
            raise Refusal(code, target=self.options.make)
        if isinstance(move, Discard):
            return self._discard(seat, move.card)
        if isinstance(move, Ten):
            return self._bank(seat, move.cards, ())
        code = "already_took" if isinstance(move, Draw | Top | Pile) else "foreign_move"
        raise Refusal(code, target=self.options.make)

    def _on_offer(self) -> tuple[str, ...]:
        if not self.discards:
            raise Refusal("no_discards")
        return tuple(self.discards)

    def _draw(self, seat: int) -> list[Event]:
        if not self.deck:
            self.phase = "bank"
            return [ev.Drew(seat, 0)]
        self.drawn = card = self.chance.draw("cards", self.deck)
        self.hands[seat].append(card)
        self.phase = "bank"
        return [ev.Drew(seat, 1), ev.Received(seat, card)]

    def _bank(self, seat: int, cards: tuple[str, ...], taken: tuple[str, ...]) -> list[Event]:
        """Bank a ten, first picking up `taken` from the discard pile."""
        hand = self.hands[seat]
        require_pieces(cards, [*hand, *taken] if taken else hand)
        if taken and set(cards).isdisjoint(taken):
            raise Refusal("use_a_discard", count=len(taken))
        cards = in_order(cards)
        claim = Claimed(seat, *self.judge.judge(cards))
        events: list[Event] = []
        if taken:
            del self.discards[-len(taken) :]
            hand += taken
            self.seen.update(taken)
            self.emptied_discards = not self.discards
            self.phase = "bank"
            events.append(ev.TookDiscards(seat, taken))
        for card in cards:
            hand.remove(card)
        self.tens[seat].append(cards)
        events += (ev.Banked(seat, cards), claim)
        if not hand:
            self._end_turn(seat, None, events)
        return events

    def _discard(self, seat: int, card: str) -> list[Event]:
        if card not in self.hands[seat]:
            raise Refusal("not_held", piece=card)
        self.hands[seat].remove(card)
        self.discards.append(card)
        events: list[Event] = [ev.Discarded(seat, card)]
        self._end_turn(seat, RANK[card], events)
        return events

    def _end_turn(self, seat: int, discarded_rank: int | None, events: list[Event]) -> None:
        self.turns += 1
        self.had_turn[seat] = True
        if (
            self.round_is_ending
            or not self.hands[seat]
            or not self.deck
            or (self.emptied_discards and self.options.last_discard_ends_round)
        ):
            self._wind_up_round(seat, events)
            return
        if discarded_rank == QUEEN:
            self.direction = -self.direction
            events.append(ev.Reversed(seat, self.direction))
        elif discarded_rank == JACK:
            seat = (seat + self.direction) % self.players
            events.append(ev.Skipped(seat))
        self._begin_turn((seat + self.direction) % self.players, events)

    def _wind_up_round(self, seat: int, events: list[Event]) -> None:
        if all(self.had_turn):
            self._score_round(seat, events)
            return
        following = [(seat + step * self.direction) % self.players for step in range(self.players)]
        owed_a_turn = tuple(other for other in following if not self.had_turn[other])
        if not self.round_is_ending:
            self.round_is_ending = True
            events.append(ev.LastTurns(seat, owed_a_turn))
        self._begin_turn(owed_a_turn[0], events)

    def _begin_turn(self, seat: int, events: list[Event]) -> None:
        self.active = seat
        self.phase = "take"
        self.drawn = None
        self.emptied_discards = False
        events.append(TurnBegan(seat))

    def _deal(self, dealer: int, events: list[Event]) -> None:
        self.dealer = dealer
        self.round += 1
        self.direction = 1
        self.round_is_ending = False
        self.had_turn = [False] * self.players
        self.tens = [[] for _ in range(self.players)]
        self.seen = set()
        self.deck = list(DECK)
        self.hands = self.chance.deal("cards", self.deck, self.players, HAND_SIZE, first=dealer + 1)
        self.discards = [self.chance.draw("cards", self.deck)]
        events.append(ev.Dealt(dealer, self.round))
        self._begin_turn((dealer + 1) % self.players, events)

    def _score_round(self, seat: int, events: list[Event]) -> None:
        tens, hands = tuple(map(tuple, self.tens)), tuple(map(in_order, self.hands))
        banked = tuple([value_of(chain(*groups)) for groups in tens])
        held = tuple(map(value_of, hands))
        points = tuple(map(round_points, repeat(self.options), banked, held))
        self.sheet += (points,)
        self.totals = tuple(map(add, self.totals, points))
        self.last_round = ev.RoundScored(
            seat, self.round, tens, hands, banked, held, points, self.totals
        )
        events.append(self.last_round)
        if reason := ending(self.options, self.round, self.totals):
            events.append(self.finish(seat, reason))
        else:
            self._deal((self.dealer + 1) % self.players, events)

    def view(self, seat: int | None) -> ConstructensView:
        return ConstructensView(
            **self.common_view(seat),
            options=self.options,
            phase=self.phase,
            round=self.round,
            dealer=self.dealer,
            direction=self.direction,
            ending=self.round_is_ending,
            had_turn=tuple(self.had_turn),
            hand=() if seat is None else in_order(self.hands[seat]),
            drawn=self.drawn if seat in self.waiting() else None,
            hand_sizes=tuple(map(len, self.hands)),
            seen_taking=tuple(in_order(self.seen.intersection(hand)) for hand in self.hands),
            deck_size=len(self.deck),
            discards=tuple(self.discards),
            emptied_discards=self.emptied_discards,
            tens=tuple(map(tuple, self.tens)),
            sheet=self.sheet,
            last_round=self.last_round if self.outcome or not all(self.had_turn) else None,
        )

    def hidden_from(self, seat: int | None) -> list[list[str]]:
        return [self.deck, *(hand for holder, hand in enumerate(self.hands) if holder != seat)]

    def pieces(self) -> list[str]:
        banked = [ten for tens in self.tens for ten in tens]
        return [card for pile in (self.deck, self.discards, *self.hands, *banked) for card in pile]


RULES: Final = Rules(ConstructensOptions, Constructens, parse)
