"""Constructens in a child's words."""

from collections.abc import Sequence
from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened
from addends.games.constructens import terms as ev
from addends.games.constructens.terms import ConstructensView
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

_RANK_NAMES: Final = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}


def card_name(card: str) -> str:
    """Suits play no part in the game, so a card goes by its rank."""
    return _RANK_NAMES.get(card[:-1], card[:-1])


def _refusal(refusal: Refusal, names: Names) -> str:
    facts = refusal.facts
    match refusal.code:
        case "not_held":
            return "You can only use cards that you hold or are picking up."
        case "not_ten":
            return _why_not_ten(facts["addends"], facts["kings"], facts["multiples"])
        case "face_card":
            return "Jacks and Queens can't be part of a ten."
        case "lone_king":
            return "A King can't be a ten alone. Put another card with it."
        case "one_king":
            return "Only one King may go in a ten in this game."
        case "use_a_discard":
            which = "the top discard" if facts["count"] == 1 else "a card from the discard pile"
            return f"Your ten must use {which}."
        case "no_discards":
            return "The discard pile is empty. Draw from the deck."
        case "take_first":
            return "First draw a card, or make a ten with the discard pile."
        case "already_took":
            return "You have taken cards already. Bank a ten, or discard."
    return common_refusal(refusal, names)


def _why_not_ten(addends: Sequence[int], kings: int, multiples: bool) -> str:
    total = sum(addends)
    if kings and (multiples or total <= 10):
        return f"{state_total(addends)} A King counts at least 1, so that is too many."
    return compare_total(addends, max(10, (total + 5) // 10 * 10) if multiples else 10)


def _event(event: Event, names: Names) -> str | None:
    who = names[event.seat]
    match event:
        case Claimed():
            ten = added([*event.addends, *["King"] * event.wilds])
            alone = len(event.addends) + event.wilds == 1
            return f"{who} banks a 10!" if alone else f"{who} banks {ten} = {event.total}!"
        case ev.Drew():
            return f"{who} draws a card." if event.count else "There are no cards left to draw."
        case ev.Received():
            return f"You get {a(card_name(event.card))}."
        case ev.TookDiscards() if len(event.cards) == 1:
            return f"{who} picks up the {card_name(event.cards[0])}."
        case ev.TookDiscards():
            return f"{who} picks up the whole pile, {counted(len(event.cards), 'card')}."
        case ev.Discarded():
            return f"{who} discards {a(card_name(event.card))}."
        case ev.Reversed():
            return "The Queen turns play the other way round."
        case ev.Skipped():
            return f"The Jack skips {who}."
        case ev.LastTurns():
            return (
                f"The round is ending. One last turn for {listed(names[s] for s in event.seats)}."
            )
        case ev.RoundScored():
            return f"Round {event.round} is over."
        case ev.Dealt():
            return f"{who} deals round {event.round}."
        case Opened():
            return f"{who} cut the lowest card, and deals."
    return common_event(event, names)


def _prompt(view: ConstructensView, names: Names) -> str:
    if not view.can:
        return waiting_prompt(view, names)
    if view.phase == "take":
        return "Draw a card, or make 10 with the discard pile." if view.discards else "Draw a card."
    return "Bank any cards that make 10. Then discard one."


WORDING: Final = Wording(_refusal, _event, _prompt)
