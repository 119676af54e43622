"""Constructens in a child's words."""

from collections.abc import Sequence
from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened
from addends.games.constructens import terms as ev
from addends.games.constructens.terms import ConstructensView
from addends.games.shared.making import spelt
from addends.games.shared.words import (
    Names,
    common_event,
    common_refusal,
    compare_total,
    drew,
    named,
    state_total,
    waiting_prompt,
)
from addends.language import Phrase, tr, trn

_RANK_NAMES: Final = {
    "A": Phrase("Ace"),
    "J": Phrase("Jack"),
    "Q": Phrase("Queen"),
    "K": Phrase("King"),
}


def card_name(card: str) -> str:
    """Suits play no part in the game, so a card goes by its rank."""
    return str(_RANK_NAMES.get(card[:-1], card[:-1]))


def _refusal(refusal: Refusal, names: Names) -> str:
    facts = refusal.facts
    match refusal.code:
        case "not_held":
            return tr("You can only use cards that you hold or are picking up.")
        case "not_ten":
            return _why_not_ten(facts["addends"], facts["kings"], facts["target"])
        case "face_card":
            return tr("Jacks and Queens can't be banked.")
        case "lone_king":
            return tr("A King needs another card.")
        case "one_king":
            return tr("Only one King at a time.")
        case "use_a_discard" if facts["count"] == 1:
            return tr("You must use the top discard.")
        case "use_a_discard":
            return tr("Use a card from the discard pile.")
        case "no_discards":
            return tr("No discards yet. Draw a card.")
        case "take_first":
            return tr(
                "Draw, or make {target} with a discard.",
                target=spelt(facts["target"]),
            )
        case "already_took":
            return tr(
                "Make {target}, or discard.",
                target=spelt(facts["target"]),
            )
    return common_refusal(refusal, names)


def _why_not_ten(addends: Sequence[int], kings: int, target: int) -> str:
    if not kings:
        return compare_total(addends, target)
    if sum(addends) + kings > target:
        why = tr("A King counts at least 1, so that is too many.")
    else:
        why = tr("A King counts 9 at most, so that is not enough to make {target}.", target=target)
    return f"{state_total(addends)} {why}" if addends else why


def _event(event: Event, names: Names) -> str | None:
    name = names[event.seat]
    match event:
        case Claimed() if len(event.addends) + event.wilds == 1:
            return tr("{name} banks a 10!", name=name)
        case Claimed():
            ten = " + ".join(map(str, [*event.addends, *[_RANK_NAMES["K"]] * event.wilds]))
            return tr("{name} banks {sum} = {total}!", name=name, sum=ten, total=event.total)
        case ev.Drew():
            return drew(name, event.count)
        case ev.Received():
            return tr("You get the {card}.", card=card_name(event.card))
        case ev.TookDiscards(cards=(card,)):
            return tr("{name} picks up the {card}.", name=name, card=card_name(card))
        case ev.TookDiscards(cards=cards):
            return trn(
                "{name} picks up the whole pile, {count} card.",
                "{name} picks up the whole pile, {count} cards.",
                len(cards),
                name=name,
            )
        case ev.Discarded():
            return tr("{name} discards the {card}.", name=name, card=card_name(event.card))
        case ev.Reversed():
            return tr("The Queen turns play the other way round.")
        case ev.Skipped():
            return tr("The Jack skips {name}.", name=name)
        case ev.LastTurns(seats=seats):
            return tr("The round is ending. One last turn for {names}.", names=named(seats, names))
        case ev.RoundScored():
            return tr("Round {round} is over.", round=event.round)
        case ev.Dealt():
            return tr("{name} deals round {round}.", name=name, round=event.round)
        case Opened():
            return tr("{name} deals first.", name=name)
    return common_event(event, names)


def _prompt(view: ConstructensView, names: Names) -> str:
    if not view.can:
        return waiting_prompt(view, names)
    if view.phase == "bank":
        return tr("Make {target}, or discard.", target=view.options.make)
    if view.discards:
        return tr("Make {target}, or draw.", target=view.options.make)
    return tr("Draw a card.")


WORDING: Final = Wording(_refusal, _event, _prompt)
