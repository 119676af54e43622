"""The rules of KardKuro: turns, Bonuses, action cards and rounds."""

from collections.abc import Iterable, Sequence
from itertools import combinations as choose
from typing import Final

from msgspec.structs import replace

from addends.engine.chance import Chance
from addends.engine.contract import Move, Rules, TakingTurns, View
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened, TurnBegan
from addends.engine.grammar import require_pieces
from addends.engine.opening import cut
from addends.games.kardkuro import terms as ev
from addends.games.kardkuro.field import Field
from addends.games.kardkuro.terms import (
    ACTIONS,
    DRAW,
    GIVE_TWO,
    PASS,
    RANK,
    START_LENGTH,
    WILD,
    Draw,
    Give,
    KardKuroOptions,
    KardKuroView,
    Pass,
    Phase,
    Play,
    cost_of,
    digit_deck,
    digits_of,
    number_deck,
    parse,
)
from addends.sums.combinations import lengths

_VERBS: Final = {"play": ("play", "draw"), "drawn": ("play", "pass"), "give": ("give",), "over": ()}


def ending(options: KardKuroOptions, rounds_played: int, totals: Sequence[int]) -> str | None:
    """Why the game ends after this round, or None if it goes on. The lowest total wins."""
    if max(totals) > options.limit:
        return "limit"
    return "rounds" if 0 < options.rounds <= rounds_played else None


class KardKuro(TakingTurns):
    lowest_wins = True
    has_dealer = True

    def __init__(self, players: int, options: KardKuroOptions, chance: Chance) -> None:
        super().__init__(players, chance)
        self.options = options
        self.phase: Phase = "play"
        self.dealer = 0
        self.round = 0
        self.turns_left: int | None = None
        self.turns_played = 0
        """In this round, leaving out those that Draw a Card ended before any move."""
        self.length = START_LENGTH
        self.field: Field | None = None
        self.bonus = False
        self.drawn: str | None = None
        self.hands: list[list[str]] = []
        self.digits: list[str] = []
        self.numbers: list[str] = []
        self.used_digits: list[str] = []
        self.used_numbers: list[str] = []
        self.totals = (0,) * players
        self.sheet: tuple[tuple[int, ...], ...] = ()
        self.last_round: ev.RoundScored | None = None

    def cut_or_roll(self) -> Opened:
        deck = digit_deck(self.players)
        return cut(self.chance, self.players, deck, RANK, max, all_cut_again=True)

    def set_out(self, first: int) -> list[Event]:
        events: list[Event] = []
        self._deal((first - 1) % self.players, events)
        return self._turn_cards(events)

    def can(self, seat: int) -> tuple[str, ...]:
        return _VERBS[self.phase] if seat == self.active else ()

    def scores(self) -> tuple[int, ...]:
        return self.totals

    def legal_moves(self, seat: int) -> Sequence[Move]:
        if seat != self.active or self.outcome:
            return ()
        hand = self.hands[seat]
        if self.field is None:
            gifts = dict.fromkeys(choose(sorted(hand), min(2, len(hand))))
            return [Give(to, gift) for to in range(self.players) if to != seat for gift in gifts]
        if self.phase == "play":
            return self.field.plays(hand) or (DRAW,)
        if self.drawn and self.field.takes_any((self.drawn,)):
            return (Play((self.drawn,)), PASS)
        return (PASS,)

    def apply(self, seat: int, move: Move) -> list[Event]:
        if seat != self.active or self.outcome:
            raise self.out_of_turn()
        if self.field is None:
            if not isinstance(move, Give):
                raise Refusal("must_give", count=min(2, len(self.hands[seat])))
            return self._give(seat, move)
        if isinstance(move, Play):
            return self._play(seat, move.cards, self.field)
        if isinstance(move, Draw):
            return self._draw(seat, self.field)
        if isinstance(move, Pass):
            return self._pass(seat)
        raise Refusal("no_gift_due" if isinstance(move, Give) else "foreign_move")

    def _play(self, seat: int, cards: tuple[str, ...], field: Field) -> list[Event]:
        hand = self.hands[seat]
        require_pieces(cards, hand)
        if self.phase == "drawn" and cards != (self.drawn,):
            raise Refusal("only_drawn_card", drawn=self.drawn)
        field.add(cards)
        for card in cards:
            hand.remove(card)
        events: list[Event] = [ev.Played(seat, cards, field.number)]
        if not field.room:
            digits = digits_of(field.cards)
            events.append(Claimed(seat, digits, field.number, field.cards.count(WILD)))
            self.used_digits += field.cards
            self.used_numbers.append(str(field.number))
            self.field = None
        if field.room or self.bonus or not hand:
            self._end_turn(events)
        else:
            self.bonus, self.drawn, self.phase = True, None, "play"
        return self._turn_cards(events)

    def _draw(self, seat: int, field: Field) -> list[Event]:
        if self.phase == "drawn":
            raise Refusal("already_drew")
        if field.takes_any(self.hands[seat]):
            raise Refusal("must_play", number=field.number, length=field.length, field=field.cards)
        events: list[Event] = []
        self.drawn = self._draw_digit(seat, events)
        self.phase = "drawn"
        return events

    def _pass(self, seat: int) -> list[Event]:
        if self.phase != "drawn":
            raise Refusal("draw_first")
        events: list[Event] = [ev.Passed(seat)]
        self._end_turn(events)
        return self._turn_cards(events)

    def _give(self, seat: int, move: Give) -> list[Event]:
        hand = self.hands[seat]
        due = min(2, len(hand))
        if move.to == seat or not 0 <= move.to < self.players:
            raise Refusal("give_to_another")
        if len(move.cards) != due:
            raise Refusal("must_give", count=due)
        require_pieces(move.cards, hand)
        for card in move.cards:
            hand.remove(card)
        self.hands[move.to] += move.cards
        events: list[Event] = [ev.Gave(seat, move.to, due), ev.Received(move.to, move.cards)]
        self._end_turn(events)
        return self._turn_cards(events)

    def _draw_digit(self, seat: int, events: list[Event]) -> str | None:
        if not self.digits:
            self.digits, self.used_digits = self.used_digits, []
        if not self.digits:
            events.append(ev.Drew(seat, 0))
            return None
        card = self.chance.draw("digits", self.digits)
        self.hands[seat].append(card)
        events += (ev.Drew(seat, 1), ev.Received(seat, (card,)))
        return card

    def _end_turn(self, events: list[Event], *, played: bool = True) -> None:
        self.turns += 1
        self.turns_played += played
        if self.turns_left:
            self.turns_left -= 1
        if not self.hands[self.active]:
            self._score_round("went_out", events)
        elif self.turns_left == 0:
            self._score_round("turns", events)
        else:
            self._begin_turn((self.active + 1) % self.players, events)

    def _begin_turn(self, seat: int, events: list[Event]) -> None:
        self.active = seat
        self.bonus = False
        self.drawn = None
        self.phase = "play"
        events.append(TurnBegan(seat))

    def _turn_cards(self, events: list[Event]) -> list[Event]:
        """Turn over the Number deck until a card calls for a move, or the game is over."""
        while self.field is None and self.phase == "play":
            if not self.numbers:
                self.numbers, self.used_numbers = self.used_numbers, []
            card = self.chance.draw("numbers", self.numbers)
            if card in ACTIONS:
                self._obey(card, events)
            else:
                self._open(int(card), events)
        return events

    def _open(self, number: int, events: list[Event]) -> None:
        possible = lengths(number, self.options.longest)
        self.length = min(max(self.length, possible[0]), possible[-1])
        self.field = Field(number, self.length, self.options.one_wild)
        events.append(ev.NumberTurned(self.active, number, self.length, self.bonus))

    def _obey(self, action: str, events: list[Event]) -> None:
        events.append(ev.ActionTurned(self.active, action, self.bonus))
        self.used_numbers.append(action)
        if self.options.action_resets_length:
            self.length = START_LENGTH
        if action == GIVE_TWO:
            self.phase = "give"
        else:
            self._draw_digit(self.active, events)
            self._end_turn(events, played=self.bonus)

    def _deal(self, dealer: int, events: list[Event]) -> None:
        self.dealer = dealer
        self.round += 1
        self.turns_left = self.options.turns * self.players or None
        self.turns_played = 0
        self.digits = digit_deck(self.players)
        self.numbers = list(number_deck(self.options.highest, self.options.longest))
        self.used_digits, self.used_numbers = [], []
        self.field = None
        self.hands = self.chance.deal(
            "digits", self.digits, self.players, self.options.hand, first=dealer + 1
        )
        events.append(ev.Dealt(dealer, self.round))
        self._begin_turn((dealer + 1) % self.players, events)

    def stop(self, seat: int) -> list[Event]:
        """A round that is under way is scored on the cards still held. One only dealt is not."""
        scored = [self._show_hands(seat, "stopped")] if self.turns_played else []
        self.round = max(1, len(self.sheet))
        return [*scored, *super().stop(seat)]

    def _show_hands(self, seat: int, why: ev.RoundEnding) -> ev.RoundScored:
        points = tuple(map(cost_of, self.hands))
        self.sheet += (points,)
        self.totals = tuple(map(sum, zip(*self.sheet, strict=True)))
        shown = tuple(tuple(sorted(hand)) for hand in self.hands)
        self.last_round = ev.RoundScored(seat, self.round, shown, points, self.totals, why)
        return self.last_round

    def _score_round(self, why: ev.RoundEnding, events: list[Event]) -> None:
        events.append(self._show_hands(self.active, why))
        if reason := ending(self.options, self.round, self.totals):
            events.append(self.finish(self.active, reason))
        else:
            self._deal((self.dealer + 1) % self.players, events)

    def view(self, seat: int | None) -> KardKuroView:
        field = self.field
        just_scored = self.outcome or self.turns_played < self.players
        hand, drawn = ((), None) if seat is None else self._own_cards(seat)
        return KardKuroView(
            **self.common_view(seat),
            options=self.options,
            phase=self.phase,
            round=self.round,
            turns_left=self.turns_left,
            dealer=self.dealer,
            turner=(self.dealer + 1) % self.players,
            stacker=(self.dealer - 1) % self.players,
            hand=hand,
            drawn=drawn,
            hand_sizes=tuple(map(len, self.hands)),
            number=field.number if field else None,
            lengths=lengths(field.number, self.options.longest) if field else (),
            length=self.length,
            field=field.cards if field else (),
            bonus=self.bonus,
            digits_left=len(self.digits),
            numbers_left=len(self.numbers),
            used_digits="".join(self.used_digits),
            used_numbers=tuple(self.used_numbers),
            sheet=self.sheet,
            last_round=self.last_round if just_scored else None,
        )

    def views(self, seats: Iterable[int]) -> dict[int | None, View]:
        watchers = self.view(None)
        views: dict[int | None, View] = {None: watchers}
        for seat in seats:
            hand, drawn = self._own_cards(seat)
            views[seat] = replace(watchers, seat=seat, can=self.can(seat), hand=hand, drawn=drawn)
        return views

    def _own_cards(self, seat: int) -> tuple[tuple[str, ...], str | None]:
        is_awaited = seat == self.active and not self.outcome
        return tuple(sorted(self.hands[seat])), self.drawn if is_awaited else None

    def hidden_from(self, seat: int | None) -> list[list[str]]:
        return [self.digits, *(hand for holder, hand in enumerate(self.hands) if holder != seat)]

    def pieces(self) -> list[str]:
        digits = self.digits + self.used_digits + [card for hand in self.hands for card in hand]
        numbers = self.numbers + self.used_numbers
        if self.field:
            digits += self.field.cards
            numbers.append(str(self.field.number))
        return digits + [f"number {card}" for card in numbers]


RULES: Final = Rules(KardKuroOptions, KardKuro, parse)
