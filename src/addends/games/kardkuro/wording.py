"""KardKuro in a child's words."""

from collections.abc import Iterable
from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened
from addends.games.kardkuro import terms as ev
from addends.games.kardkuro.terms import WILD, KardKuroView, digits_of
from addends.games.shared.words import (
    Names,
    common_event,
    common_refusal,
    compare_total,
    drew,
    state_total,
    waiting_prompt,
)
from addends.language import listed, tr, trn
from addends.sums.combinations import DIGITS


def card_name(card: str) -> str:
    return tr("Wild") if card == WILD else card


def _cards(cards: Iterable[str]) -> str:
    return listed(map(card_name, cards))


def _refusal(refusal: Refusal, names: Names) -> str:
    facts = refusal.facts
    match refusal.code:
        case "not_held":
            return tr("You can only use cards from your hand.")
        case "too_many":
            return trn(
                "There is only room for {count} card.",
                "There is only room for {count} cards.",
                facts["length"] - len(facts["field"]),
            )
        case "repeated_digit":
            return tr("Two {digit}s! Each digit must differ.", **facts)
        case "one_wild":
            return tr("Only one Wild!")
        case "no_combination":
            cards = facts["field"] + facts["cards"]
            return _why_no_combination(cards, facts["number"], facts["length"])
        case "must_play":
            return tr("A card fits. Look again!")
        case "draw_first":
            return tr("Play a card, or draw.")
        case "already_drew" | "only_drawn_card":
            return tr("Play your new card, or pass.")
        case "must_give":
            return trn(
                "Give {count} card to another player.",
                "Give {count} cards to another player.",
                facts["count"],
            )
        case "give_to_another":
            return tr("Choose another player to give your cards to.")
        case "no_gift_due":
            return tr("You only give cards when Pass 2 Cards turns up.")
    return common_refusal(refusal, names)


def _why_no_combination(cards: tuple[str, ...], number: int, length: int) -> str:
    digits, wilds = digits_of(cards), cards.count(WILD)
    places, left = length - len(digits), number - sum(digits)
    if not wilds and (not places or left < 0):
        return compare_total(digits, number)
    if left < 0:
        why = tr("That is more than {number}, even without a Wild.", number=number)
    elif not left and wilds:
        why = tr("A Wild counts at least 1.")
    elif not left:
        why = trn(
            "But {number} needs {count} more card.",
            "But {number} needs {count} more cards.",
            places,
            number=number,
        )
    else:
        why = f"{_what_is_left(left, places, wilds)} {_why_out_of_reach(left, places, digits)}"
    return f"{state_total(digits)} {why}"


def _what_is_left(left: int, places: int, wilds: int) -> str:
    """`places` are the empty ones, and those that Wilds fill."""
    if wilds == places:
        return trn(
            "That leaves {left} for the Wild.",
            "That leaves {left} for the {count} Wilds.",
            wilds,
            left=left,
        )
    if wilds:
        return trn(
            "That leaves {left} for the Wild and the rest.",
            "That leaves {left} for the {count} Wilds and the rest.",
            wilds,
            left=left,
        )
    return trn(
        "That leaves {left} for {count} more card.",
        "That leaves {left} for {count} more cards.",
        places,
        left=left,
    )


def _why_out_of_reach(left: int, places: int, digits: tuple[int, ...]) -> str:
    unused = [digit for digit in DIGITS if digit not in digits]
    if places == 1 and left in digits:
        return tr("You can't use {digit} twice.", digit=left)
    if left > sum(unused[-places:]):
        return tr("That is too much.")
    if left < sum(unused[:places]):
        return tr("That is too little.")
    return tr("You would have to use a digit twice.")


def _event(event: Event, names: Names) -> str | None:
    name = names[event.seat]
    match event:
        case ev.Played():
            return tr("{name} plays {cards}.", name=name, cards=_cards(event.cards))
        case Claimed():
            cards = " + ".join([*map(str, event.addends), *[card_name(WILD)] * event.wilds])
            return tr("{sum} makes {total}!", sum=cards, total=event.total)
        case ev.NumberTurned(number=number, length=count, bonus=True):
            return trn(
                "Bonus! Make {number} with {count} card.",
                "Bonus! Make {number} with {count} cards.",
                count,
                number=number,
            )
        case ev.NumberTurned(number=number, length=count):
            return trn(
                "Next: make {number} with {count} card.",
                "Next: make {number} with {count} cards.",
                count,
                number=number,
            )
        case ev.Drew():
            return drew(name, event.count)
        case ev.Received():
            return tr("You get {cards}.", cards=_cards(event.cards))
        case ev.Passed():
            return tr("{name} passes.", name=name)
        case ev.ActionTurned():
            return tr("{name} turns up {card}.", name=name, card=ev.ACTIONS[event.card])
        case ev.Gave():
            return trn(
                "{name} gives {count} card to {other}.",
                "{name} gives {count} cards to {other}.",
                event.count,
                name=name,
                other=names[event.to],
            )
        case ev.RoundScored(why="turns"):
            return tr("That was the last turn of the round. Add up the cards that you still hold.")
        case ev.RoundScored(why="stopped"):
            return tr("The game was stopped here. Add up the cards that you still hold.")
        case ev.RoundScored(round=number):
            return tr("{name} has no cards left! Round {round} is over.", name=name, round=number)
        case ev.Dealt():
            return tr("{name} deals round {round}.", name=name, round=event.round)
        case Opened():
            return tr("{name} deals first.", name=name)
    return common_event(event, names)


def _prompt(view: KardKuroView, names: Names) -> str:
    if not view.can:
        return waiting_prompt(view, names)
    if view.phase == "give":
        return trn(
            "Give {count} card away.",
            "Give {count} cards away.",
            min(2, len(view.hand)),
        )
    if view.phase == "play":
        return tr("Make {number}.", number=view.number)
    return tr("Pass.") if view.drawn is None else tr("Play it, or pass.")


WORDING: Final = Wording(_refusal, _event, _prompt)
