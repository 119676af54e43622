"""The terms of KardKuro: its options, moves, events and view."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Annotated, Final, Literal

from addends.engine.contract import Move, View
from addends.engine.events import Event, Secret
from addends.engine.grammar import Words, grammar, number, some
from addends.engine.options import About, Options
from addends.language import Phrase
from addends.sums.combinations import DIGITS, lengths


class KardKuroOptions(Options, frozen=True):
    rounds: Annotated[
        int,
        About(
            Phrase("Rounds"),
            Phrase("How many rounds to play."),
            range(1, 21),
            zero=Phrase("no set number"),
        ),
    ] = 3
    limit: Annotated[
        int,
        About(
            Phrase("Score limit"),
            Phrase("The game ends when a total goes above this."),
            range(20, 1000),
        ),
    ] = 99
    hand: Annotated[
        int, About(Phrase("Cards dealt"), Phrase("Digits in each starting hand."), range(4, 13))
    ] = 12
    highest: Annotated[
        int,
        About(Phrase("Highest Number"), Phrase("Larger Number cards are left out."), range(10, 43)),
    ] = 42
    longest: Annotated[
        int,
        About(
            Phrase("Longest sum"), Phrase("The most cards that one Number can take."), range(2, 8)
        ),
    ] = 7
    one_wild: Annotated[
        bool, About(Phrase("One Wild only"), Phrase("At most one Wild on a Number."))
    ] = False
    action_resets_length: Annotated[
        bool,
        About(Phrase("Action cards reset the length"), Phrase("They put the pointer back to 4.")),
    ] = False
    turns: Annotated[
        int,
        About(
            Phrase("Turns each"),
            Phrase("A round ends after this many."),
            range(1, 101),
            zero=Phrase("no limit"),
        ),
    ] = 0


WILD: Final = "W"
RANK: Final = {str(digit): digit for digit in DIGITS} | {WILD: 10}
"""Every Digit card, and what it counts in the cut."""
COST: Final = RANK | {WILD: 10}
"""What each counts when it is left in a hand."""

GIVE_TWO: Final = "give2"
DRAW_ONE: Final = "draw1"
ACTIONS: Final = {GIVE_TWO: Phrase("Pass 2 Cards"), DRAW_ONE: Phrase("Draw a Card")}

START_LENGTH: Final = 4
TWO_DECKS_FROM: Final = 9
"""Players."""


def digit_deck(players: int) -> list[str]:
    return list(RANK) * (22 if players >= TWO_DECKS_FROM else 11)


@cache
def number_deck(highest: int, longest: int) -> tuple[str, ...]:
    numbers = sorted([*range(3, 43), *range(10, 25, 2)])
    kept = [str(number) for number in numbers if number <= highest and lengths(number, longest)]
    return (*kept, *[GIVE_TWO] * 3, *[DRAW_ONE] * 3)


def cost_of(cards: Iterable[str]) -> int:
    return sum(map(COST.__getitem__, cards))


def digits_of(cards: Iterable[str]) -> tuple[int, ...]:
    """The digits among some cards, leaving out the Wilds."""
    return tuple([RANK[card] for card in cards if card != WILD])


class Play(Move, frozen=True):
    cards: tuple[str, ...]

    def words(self) -> Sequence[object]:
        return self.cards


class Give(Move, frozen=True):
    to: int
    cards: tuple[str, ...]

    def words(self) -> Sequence[object]:
        return (self.to, *self.cards)


class Draw(Move, frozen=True):
    pass


class Pass(Move, frozen=True):
    pass


DRAW: Final = Draw()
PASS: Final = Pass()


def _cards(words: Words) -> tuple[str, ...]:
    return tuple(sorted(some([word.upper() for word in words], RANK, "card")))


parse: Final = grammar(
    {
        "play": lambda words: Play(_cards(words)),
        "draw": DRAW,
        "pass": PASS,
        "give": lambda words: Give(number(words[:1], "player"), _cards(words[1:])),
    }
)


class Dealt(Event, frozen=True):
    """`seat` dealt a new round."""

    round: int


class NumberTurned(Event, frozen=True):
    """A Number was turned for `seat`, and the pointer now stands at `length`."""

    number: int
    length: int
    bonus: bool


class ActionTurned(Event, frozen=True):
    card: str
    bonus: bool


class Played(Event, frozen=True):
    """Cards went from hand to field. If that completed the Number, `Claimed` follows."""

    cards: tuple[str, ...]
    number: int


class Drew(Event, frozen=True):
    count: int
    """1, or 0 when no Digit was left anywhere."""


class Received(Secret, frozen=True):
    """Which cards `seat` drew or was given."""

    cards: tuple[str, ...]


class Passed(Event, frozen=True):
    pass


class Gave(Event, frozen=True):
    to: int
    count: int


RoundEnding = Literal["went_out", "turns", "stopped"]


class RoundScored(Event, frozen=True):
    """`seat` went out or had the last turn, and everyone showed what they still held."""

    round: int
    hands: tuple[tuple[str, ...], ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]
    why: RoundEnding


Phase = Literal["play", "drawn", "give", "over"]


class KardKuroView(View, kw_only=True):
    options: KardKuroOptions
    phase: Phase
    """`play`: play or draw. `drawn`: play the drawn card or pass. `give`: Pass 2 Cards is up."""
    round: int
    turns_left: int | None
    """In this round, for all players together, the present one included. None with no limit."""
    dealer: int
    turner: int
    stacker: int
    hand: tuple[str, ...]
    """Sorted. Empty for a watcher."""
    drawn: str | None
    """The card in `hand` that this seat has just drawn."""
    hand_sizes: tuple[int, ...]
    number: int | None
    """None while an action card is up, which is then the last of `used_numbers`."""
    lengths: tuple[int, ...]
    """The lengths printed on the Number card."""
    length: int
    """Where the pointer stands, and so how many slots there are."""
    field: tuple[str, ...]
    bonus: bool
    digits_left: int
    numbers_left: int
    used_digits: str
    """One character a card, oldest first."""
    used_numbers: tuple[str, ...]
    sheet: tuple[tuple[int, ...], ...]
    """Each finished round's points, by seat."""
    last_round: RoundScored | None
    """The hands shown at the last scoring, until everyone has had a turn in the next round."""
