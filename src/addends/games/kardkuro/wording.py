"""KardKuro in a child's words."""

from collections.abc import Iterable
from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened
from addends.games.kardkuro import terms as ev
from addends.games.kardkuro.terms import ACTIONS, WILD, KardKuroView, digits_of
from addends.games.shared.words import (
    Names,
    a,
    added,
    common_event,
    common_refusal,
    compare_total,
    counted,
    listed,
    state_total,
    waiting_prompt,
)
from addends.sums.combinations import DIGITS


def card_name(card: str) -> str:
    return "Wild" if card == WILD else card


def _cards(cards: Iterable[str]) -> str:
    return listed(map(card_name, cards))


def _refusal(refusal: Refusal, names: Names) -> str:
    facts = refusal.facts
    match refusal.code:
        case "not_held":
            return "You can only use cards from your hand."
        case "too_many":
            room = facts["length"] - len(facts["field"])
            return f"There is only room for {counted(room, 'card')}."
        case "repeated_digit":
            return f"That would be two {facts['digit']}s. Every digit must be different."
        case "one_wild":
            return "Only one Wild may go on a Number."
        case "no_combination":
            digits = digits_of(facts["field"] + facts["cards"])
            return _why_no_combination(digits, facts["number"], facts["length"])
        case "must_play":
            return "One of your cards fits, so you can't draw. Look again!"
        case "draw_first":
            return "Play a card that fits. If none fits, draw one."
        case "already_drew":
            return "You have drawn already. Play that card, or pass."
        case "only_drawn_card":
            return "Now you may only play the card you drew, or pass."
        case "must_give":
            return f"Give {counted(facts['count'], 'card')} to another player."
        case "give_to_another":
            return "Choose another player to give your cards to."
        case "no_gift_due":
            return "You only give cards when Pass 2 Cards turns up."
    return common_refusal(refusal, names)


def _why_no_combination(digits: tuple[int, ...], number: int, length: int) -> str:
    slots, needed = length - len(digits), number - sum(digits)
    if not slots or needed < 0:
        return compare_total(digits, number)
    more = counted(slots, "more card")
    if not needed:
        return f"{state_total(digits)} But {number} needs {more}."
    unused = [digit for digit in DIGITS if digit not in digits]
    if needed in digits and slots == 1:
        why = f"That leaves {needed}, and you can't use {needed} twice."
    elif needed > sum(unused[-slots:]):
        why = f"That leaves {needed}, which is too much for {more}."
    elif needed < sum(unused[:slots]):
        why = f"That leaves {needed}, which is too little for {more}."
    else:
        why = f"That leaves {needed}, and {more} can't make that without using a digit twice."
    return f"{state_total(digits)} {why}"


def _event(event: Event, names: Names) -> str | None:
    who = names[event.seat]
    match event:
        case ev.Played():
            return f"{who} plays {_cards(event.cards)}."
        case Claimed():
            return f"{added([*event.addends, *['Wild'] * event.wilds])} makes {event.total}!"
        case ev.NumberTurned():
            task = f"{event.number} with {event.length} cards"
            return f"Bonus! Make {task}." if event.bonus else f"Next: make {task}."
        case ev.Drew():
            return f"{who} draws a card." if event.count else "There are no cards left to draw."
        case ev.Received():
            return f"You get {listed(a(card_name(card)) for card in event.cards)}."
        case ev.Passed():
            return f"{who} passes."
        case ev.ActionTurned():
            return f"{who} turns up {ACTIONS[event.card]}."
        case ev.Gave():
            return f"{who} gives {counted(event.count, 'card')} to {names[event.to]}."
        case ev.RoundScored(why="turns"):
            return "That was the last turn of the round. Add up the cards that you still hold."
        case ev.RoundScored(why="stopped"):
            return "The game was stopped here. Add up the cards that you still hold."
        case ev.RoundScored():
            return f"{who} has no cards left! Round {event.round} is over."
        case ev.Dealt():
            return f"{who} deals round {event.round}."
        case Opened():
            return f"{who} cut the highest card, and deals."
    return common_event(event, names)


def _prompt(view: KardKuroView, names: Names) -> str:
    if not view.can:
        return waiting_prompt(view, names)
    if view.phase == "give":
        return f"Pick {counted(min(2, len(view.hand)), 'card')} and a player to give to."
    if view.phase == "drawn":
        if view.drawn is None:
            return "There was no card to draw, so pass."
        return f"You drew {a(card_name(view.drawn))}. Play it if it fits, or pass."
    return f"Make {view.number} with {view.length} different cards. Play any that fit."


WORDING: Final = Wording(_refusal, _event, _prompt)
