"""The coach of Constructens."""

from collections.abc import Sequence
from typing import Final

from addends.engine.errors import Refusal
from addends.engine.events import Event
from addends.games.constructens.tens import tens_under
from addends.games.constructens.terms import (
    DISCARD,
    DRAW,
    JACK,
    KING,
    QUEEN,
    RANK,
    VALUE,
    Banking,
    ConstructensView,
    Discarded,
    Drew,
    Pile,
    Ten,
    Top,
    in_order,
    value_of,
)
from addends.games.constructens.wording import card_name
from addends.games.shared.coaching import joined, no_ten, pieces
from addends.games.shared.words import added, listed
from addends.learning.attempts import Attempt
from addends.learning.coach import Coach, Guide, Hint, Question, Sum
from addends.learning.rule_text import Piece
from addends.learning.skills import Offer, Skill, Skills
from addends.sums.explain import explain_missing, explain_sum

SMALL_PILE: Final = 5
"""A larger discard pile brings more cards than one ten is worth."""
LARGEST_GENTLE_NUMBER: Final = 100

_TAKE_NUDGE: Final = "Look at the discards. Can one of them make ten with your cards?"
_BANK_NUDGE: Final = "Look through your hand. Do any cards make ten?"


class ConstructensCoach(Coach[ConstructensView]):
    def hint(self, view: ConstructensView) -> Hint:
        if view.phase == "bank":
            if ten := _easiest(view, ()):
                return _ten_hint(view, Ten, ten, "Bank")
            card = min(view.hand, key=lambda card: _usefulness(view, card))
            answer = f"I can't see a ten. Discard the {card_name(card)}."
            return no_ten(_BANK_NUDGE, "hand", _ranks(view.hand), answer, str(DISCARD[card]))
        top = view.discards[-1:]
        if top and (ten := _easiest(view, top)):
            return _ten_hint(view, Top, ten, "Take the top card, and bank")
        if 1 < len(view.discards) <= SMALL_PILE and (ten := _easiest(view, view.discards)):
            return _ten_hint(view, Pile, ten, "Take the whole pile, and bank")
        if not top:
            return Hint(nudge="There are no discards to take.", answer="Draw.", move=str(DRAW))
        answer = "I can't see a ten with the top card. Draw from the deck."
        return no_ten(_TAKE_NUDGE, "discard", _ranks(top), answer, str(DRAW))

    def guide(self, view: ConstructensView) -> Guide:
        judge = tens_under(view.options)
        offered = view.discards if view.phase == "take" else ()
        cards = view.hand + offered
        ways = judge.among(cards)
        if view.phase == "take":
            ways &= judge.using(offered)
        useful = {worth for way in judge.catalogue.listed(ways) for worth in way}
        fitting = tuple(card for card in cards if judge.worth[card] in useful)
        values = {card: (0 if RANK[card] == KING else VALUE[card],) for card in cards}
        return Guide(10, fitting, values=values)

    def judge_move(self, before: ConstructensView, events: Sequence[Event]) -> list[Attempt]:
        missed: tuple[str, ...] = ()
        if isinstance(events[0], Discarded):
            missed = _easiest(before, ())
        elif isinstance(events[0], Drew) and before.discards:
            missed = _easiest(before, before.discards[-1:])
        if not missed:
            return super().judge_move(before, events)
        addends, total, kings = tens_under(before.options).judge(missed)
        return [Attempt("missed", addends, total, False, kings)]

    def judge_refusal(self, view: ConstructensView, refusal: Refusal) -> list[Attempt]:
        if refusal.code != "not_ten":
            return []
        addends = refusal.facts["addends"]
        aim = max(10, (sum(addends) + 5) // 10 * 10) if view.options.multiples else 10
        return [Attempt("claim", addends, aim, False, refusal.facts["kings"])]

    def own_score(self, view: ConstructensView) -> Question | None:
        scored, seat = view.last_round, view.seat
        if scored is None or seat is None:
            return None
        banked, held = scored.banked[seat], scored.held[seat]
        gentle = view.options.no_negatives
        if gentle and not held <= banked <= LARGEST_GENTLE_NUMBER:
            return None
        if held:
            text = f"You banked {banked} and still hold {held}. What is {banked} take away {held}?"
            shown = (Piece("sign", f"{banked} − {held} ="), Piece("slot"))
            addends = (banked, held)
            return Question(
                "difference", scored.round, text, shown, addends, banked - held, not gentle
            )
        groups = tuple(map(value_of, scored.tens[seat]))
        if len(groups) < 2:
            return None
        text = "You hold nothing, so there is nothing to take away. Add up what you banked."
        shown_sum = (*joined(pieces("sign", groups)), Piece("sign", "="), Piece("slot"))
        return Question("total", scored.round, text, shown_sum, groups, banked)


def _ranks(cards: Sequence[str]) -> list[int]:
    return [RANK[card] for card in cards]


def _easiest(view: ConstructensView, taken: tuple[str, ...]) -> tuple[str, ...]:
    """A short ten, with a taken card if any are given, and without a King if possible."""
    judge, cards = tens_under(view.options), taken + view.hand
    ways = judge.among(cards)
    if taken:
        ways &= judge.using(taken)
    ways = ways & ~judge.catalogue.using([KING]) or ways
    return judge.pick(ways, cards, 1)[0] if ways else ()


def _usefulness(view: ConstructensView, card: str) -> tuple[bool, int]:
    is_dead = tens_under(view.options).worth[card] in (JACK, QUEEN)
    return not is_dead, 0 if RANK[card] == KING else -VALUE[card]


def _ten_hint(view: ConstructensView, verb: type[Banking], ten: tuple[str, ...], do: str) -> Hint:
    # A discard comes first, as the card to build on, and a King last, as the one that fills in.
    cards = sorted(ten, key=lambda card: (RANK[card] == KING, card in view.hand, -RANK[card]))
    addends, total, kings = tens_under(view.options).judge(tuple(cards))
    have = addends if kings else addends[:-1]
    if have:
        ask = "Which card can be any number?" if kings else "Which card finishes it?"
        lead, explanation = f"Start with {added(have)}. {ask}", explain_missing(have, total)
    elif kings:
        lead, explanation = "Kings can be any number from 1 to 9.", explain_sum((5, 5))
    else:
        lead, explanation = "One card can fill the frame by itself.", explain_sum(addends)
    return Hint(
        nudge=_BANK_NUDGE if verb is Ten else _TAKE_NUDGE,
        zone="hand" if verb is Ten else "discard",
        lead=lead,
        explanation=explanation,
        answer=f"{do} {listed(map(card_name, cards))}.",
        move=str(verb(in_order(cards))),
        sum=Sum(pieces("card", cards), addends, total, pictured=len(have)),
    )


SKILLS = Skills(
    offers=(
        Offer(
            (Skill.SUBTRACTION,),
            "Each round ends with players working out cards banked minus cards held.",
        ),
        Offer(
            (Skill.PAIRS_TO_TEN,),
            "Six-sided dice never show 1 + 9, 2 + 8 or 3 + 7. These cards hold every pair to ten.",
            facts=tuple((a, 10 - a) for a in range(1, 6)),
        ),
    )
)
