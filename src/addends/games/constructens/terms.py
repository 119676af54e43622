"""The terms of Constructens: its options, moves, events and view."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Final, Literal

from addends.engine.contract import Move, View
from addends.engine.events import Event, Secret
from addends.engine.grammar import Words, grammar, one, some
from addends.engine.options import About, Options
from addends.games.shared.making import MAKE, TEN
from addends.language import Phrase


class ConstructensOptions(Options, frozen=True):
    target: Annotated[
        int,
        About(
            Phrase("Points to win"),
            Phrase("The game ends when a total reaches this."),
            range(20, 2001),
        ),
    ] = 500
    make: Annotated[
        int, About(MAKE, Phrase("The sum of the cards that you bank."), range(10, 21))
    ] = TEN
    multiples: Annotated[
        bool,
        About(
            Phrase("Multiples count too"),
            Phrase("Bank twice the total, or any multiple of it, with one King at most."),
        ),
    ] = False
    no_negatives: Annotated[
        bool, About(Phrase("No minus scores"), Phrase("A round never scores below 0."))
    ] = False
    faces_are_tens: Annotated[
        bool,
        About(
            Phrase("Bank Jacks and Queens"), Phrase("They count 10, and have no power when banked.")
        ),
    ] = False
    last_discard_ends_round: Annotated[
        bool,
        About(
            Phrase("An empty pile ends the round"),
            Phrase("Taking the last discard ends the round too."),
        ),
    ] = False


RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS: Final = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
DECK: Final = tuple(rank + suit for rank in RANKS for suit in SUITS)
HAND_SIZE: Final = 5

JACK, QUEEN, KING = 11, 12, 13
RANK: Final = {card: RANKS.index(card[:-1]) + 1 for card in DECK}
"""1 for an Ace, up to 13 for a King."""
VALUE: Final = {card: 20 if rank == KING else min(rank, 10) for card, rank in RANK.items()}
"""What a card scores when banked, and costs when held."""

_ORDER: Final = {card: position for position, card in enumerate(DECK)}


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def value_of(cards: Iterable[str]) -> int:
    return sum(map(VALUE.__getitem__, cards))


class Draw(Move, frozen=True):
    pass


class Banking(Move, frozen=True):
    """A move that names a ten."""

    cards: tuple[str, ...]

    def words(self) -> Sequence[object]:
        return self.cards


class Top(Banking, frozen=True):
    pass


class Pile(Banking, frozen=True):
    pass


class Ten(Banking, frozen=True):
    pass


class Discard(Move, frozen=True):
    card: str

    def words(self) -> Sequence[object]:
        return (self.card,)


DRAW: Final = Draw()
DISCARD: Final = {card: Discard(card) for card in DECK}


def _upper(words: Words) -> Words:
    return [word.upper() for word in words]


def _cards(words: Words) -> tuple[str, ...]:
    return in_order(some(_upper(words), RANK, "card"))


parse: Final = grammar(
    {
        "draw": DRAW,
        "top": lambda words: Top(_cards(words)),
        "pile": lambda words: Pile(_cards(words)),
        "ten": lambda words: Ten(_cards(words)),
        "discard": lambda words: DISCARD[one(_upper(words), RANK, "card")],
    }
)


class Dealt(Event, frozen=True):
    """`seat` dealt a new round."""

    round: int


class Drew(Event, frozen=True):
    count: int
    """1, or 0 when the deck was empty."""


class Received(Secret, frozen=True):
    """Which card `seat` drew."""

    card: str


class TookDiscards(Event, frozen=True):
    cards: tuple[str, ...]


class Banked(Event, frozen=True):
    cards: tuple[str, ...]


class Discarded(Event, frozen=True):
    card: str


class Reversed(Event, frozen=True):
    """`seat` discarded a Queen."""

    direction: int


class Skipped(Event, frozen=True):
    """A Jack made `seat` miss a turn."""


class LastTurns(Event, frozen=True):
    """The round is ending, but `seats` have not had a turn yet."""

    seats: tuple[int, ...]


class RoundScored(Event, frozen=True):
    """Everyone showed their cards. All the fields are by seat."""

    round: int
    tens: tuple[tuple[tuple[str, ...], ...], ...]
    hands: tuple[tuple[str, ...], ...]
    banked: tuple[int, ...]
    held: tuple[int, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]


Phase = Literal["take", "bank", "over"]


class ConstructensView(View, kw_only=True):
    options: ConstructensOptions
    phase: Phase
    """`take`: draw, or take discards with a ten. `bank`: bank more tens, then discard."""
    round: int
    dealer: int
    direction: int
    """1 for clockwise, -1 for anticlockwise."""
    ending: bool
    """The round is ending, and these are its last turns."""
    had_turn: tuple[bool, ...]
    hand: tuple[str, ...]
    """Sorted. Empty for a watcher."""
    drawn: str | None
    """The card that this seat drew in this turn."""
    hand_sizes: tuple[int, ...]
    seen_taking: tuple[tuple[str, ...], ...]
    """By seat, the cards that everyone saw it pick up and that it still holds."""
    deck_size: int
    discards: tuple[str, ...]
    """The top card is last."""
    emptied_discards: bool
    """This turn took the last discard."""
    tens: tuple[tuple[tuple[str, ...], ...], ...]
    """By seat, the tens banked in this round."""
    sheet: tuple[tuple[int, ...], ...]
    """Each finished round's points, by seat."""
    last_round: RoundScored | None
    """The cards shown at the last scoring, until everyone has had a turn in the next round."""
