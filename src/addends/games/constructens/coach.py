"""The coach of Constructens."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from addends.engine.errors import Refusal
from addends.engine.events import Event
from addends.games.constructens.tens import Tens, best_tens, tens_under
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
from addends.games.shared.coaching import add_up, pieces
from addends.games.shared.making import TEN, evenly, spelt
from addends.language import Phrase, listed, tr
from addends.learning.attempts import Attempt
from addends.learning.skills import Skills
from addends.learning.standards import Strand
from addends.learning.tutoring.coach import Coach, CoachQuestion, Guide, Hint, Sum
from addends.learning.tutoring.rule_text import Piece
from addends.sums.explain import explain_missing, explain_sum
from addends.sums.problems import added
from addends.sums.subsets import Way, inventory

SMALL_PILE: Final = 5
"""A larger discard pile brings more cards than one ten is worth."""
MOST_CARDS_PLANNED: Final = 24
LARGEST_GENTLE_NUMBER: Final = 100

_TAKE_NUDGE: Final = Phrase("Look at the discards. Can one of them make {target} with your cards?")
_BANK_NUDGE: Final = Phrase("Look through your hand. Do any cards make {target}?")
_BANKING: Final[dict[type[Banking], Phrase]] = {
    Ten: Phrase("Bank {cards}."),
    Top: Phrase("Take the top card, and bank {cards}."),
    Pile: Phrase("Take the whole pile, and bank {cards}."),
}


class ConstructensCoach(Coach[ConstructensView]):
    def hint(self, view: ConstructensView) -> Hint:
        return _banking_hint(view) if view.phase == "bank" else _taking_hint(view)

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
        return Guide(view.options.make, fitting, values=values)

    def by_tens(self, view: ConstructensView) -> bool:
        return view.options.make == TEN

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
        facts = refusal.facts
        return [Attempt("claim", facts["addends"], facts["target"], False, facts["kings"])]

    def own_score(self, view: ConstructensView) -> CoachQuestion | None:
        scored, seat = view.last_round, view.seat
        if scored is None or seat is None:
            return None
        banked, held = scored.banked[seat], scored.held[seat]
        gentle = view.options.no_negatives
        if gentle and not held <= banked <= LARGEST_GENTLE_NUMBER:
            return None
        if held:
            text = tr(
                "You banked {banked} and still hold {held}. What is {banked} take away {held}?",
                banked=banked,
                held=held,
            )
            addends = (banked, -held)
            shown = (Piece("sign", f"{added(addends)} ="), Piece("slot"))
            return CoachQuestion(
                "total", addends, banked - held, scored.round, text, shown, not gentle
            )
        groups = tuple(map(value_of, scored.tens[seat]))
        if len(groups) < 2:
            return None
        text = tr("You hold nothing, so there is nothing to take away. Add up what you banked.")
        return add_up(scored.round, text, pieces("sign", groups), groups)


def _banking_hint(view: ConstructensView) -> Hint:
    if ten := _toward_going_out(view, ()) or _easiest(view, ()):
        return _ten_hint(view, Ten, ten)
    card = min(view.hand, key=lambda card: _usefulness(view, card))
    target = spelt(view.options.make)
    if len(view.hand) == 1:
        nudge = tr("You have one card left. Does it make {target} by itself?", target=target)
    else:
        nudge = _BANK_NUDGE.format(target=target)
    answer = tr(
        "I can't see a way to make {target}. Discard the {card}.",
        target=target,
        card=card_name(card),
    )
    return Hint(nudge=nudge, zone="hand", answer=answer, move=str(DISCARD[card]))


def _taking_hint(view: ConstructensView) -> Hint:
    top, pile, target = view.discards[-1:], view.discards, spelt(view.options.make)
    if not pile:
        return Hint(nudge=tr("There are no discards to take."), answer=tr("Draw."), move=str(DRAW))
    if ten := _toward_going_out(view, top):
        return _ten_hint(view, Top, ten)
    if ten := _toward_going_out(view, pile):
        tip = tr("Then keep banking. You can get rid of every card, and end the round!")
        return _ten_hint(view, Pile, ten, tip)
    if ten := _easiest(view, top):
        return _ten_hint(view, Top, ten)
    if not (ten := _easiest(view, pile)):
        answer = tr("I can't make {target} with a discard. Draw from the deck.", target=target)
    elif len(pile) <= SMALL_PILE or _pays(view, pile):
        return _ten_hint(view, Pile, ten)
    else:
        answer = tr(
            "The pile can make {target}, but would leave you too many cards. Draw from the deck.",
            target=target,
        )
    return Hint(
        nudge=_TAKE_NUDGE.format(target=target), zone="discard", answer=answer, move=str(DRAW)
    )


def _pays(view: ConstructensView, pile: tuple[str, ...]) -> bool:
    """Whether the player's score would be higher for taking it, were the round to end."""
    judge = tens_under(view.options)
    with_pile = sum(map(value_of, best_tens(judge, pile + view.hand, pile)))
    without = sum(map(value_of, best_tens(judge, view.hand)))
    # A banked card gains its value, and no longer costs it.
    return 2 * (with_pile - without) > value_of(pile)


def _toward_going_out(view: ConstructensView, taken: tuple[str, ...]) -> tuple[str, ...]:
    """The first of some tens that leave one card at most, to be discarded."""
    judge, cards = tens_under(view.options), taken + view.hand
    if len(cards) > MOST_CARDS_PLANNED:
        return ()
    worths = tuple(sorted((judge.worth[card] for card in cards), reverse=True))
    plan = _all_banked(judge, worths, 1) or ()
    usable = [way for way in plan if not taken or any(judge.worth[c] in way for c in taken)]
    easiest = min(usable, key=lambda way: (KING in way, len(way)), default=None)
    return judge.cards_for(easiest, cards) if easiest else ()


@lru_cache(maxsize=4096)
def _all_banked(judge: Tens, worths: Way, spare: int) -> tuple[Way, ...] | None:
    """Tens that use up all but `spare` of these. Large cards, having few partners, go first."""
    first = next((worth for worth in worths if worth != KING), KING)
    if not worths:
        return ()
    catalogue = judge.catalogue
    for way in catalogue.listed(catalogue.within(inventory(worths)) & catalogue.using([first])):
        if (rest := _all_banked(judge, _without(worths, way), spare)) is not None:
            return (way, *rest)
    return _all_banked(judge, _without(worths, (first,)), spare - 1) if spare else None


def _without(worths: Way, gone: Way) -> Way:
    return tuple((Counter(worths) - Counter(gone)).elements())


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


def _ten_hint(
    view: ConstructensView, verb: type[Banking], ten: tuple[str, ...], tip: str | None = None
) -> Hint:
    # A discard comes first, as the card to build on, and a King last, as the one that fills in.
    cards = sorted(ten, key=lambda card: (RANK[card] == KING, card in view.hand, -RANK[card]))
    addends, total, kings = tens_under(view.options).judge(tuple(cards))
    have = addends if kings else addends[:-1]
    by_tens = view.options.make == TEN
    if not have and kings:
        lead, explanation = (
            tr("Kings can be any number from 1 to 9."),
            explain_sum(evenly(total, kings), by_tens=by_tens),
        )
    elif not have:
        lead, explanation = tr("One card can fill the frame by itself."), explain_sum(addends)
    else:
        explanation = explain_missing(have, total, by_tens=by_tens)
        if kings:
            lead = tr("Start with {sum}. Which card can be any number?", sum=added(have))
        else:
            lead = tr("Start with {sum}. Which card finishes it?", sum=added(have))
    return Hint(
        nudge=(_BANK_NUDGE if verb is Ten else _TAKE_NUDGE).format(target=spelt(view.options.make)),
        zone="hand" if verb is Ten else "discard",
        lead=lead,
        explanation=explanation,
        answer=_BANKING[verb].format(cards=listed(map(card_name, cards))),
        tip=tip,
        move=str(verb(in_order(cards))),
        sum=Sum(pieces("card", cards), addends, total, pictured=len(have)),
    )


SKILLS: Final = Skills(
    strands=(
        Strand.TENS_ON_DICE,
        Strand.OTHER_TENS,
        Strand.THREE_NUMBERS,
        Strand.ADD_WITHIN_20,
        Strand.SUBTRACT_WITHIN_20,
        Strand.UNKNOWN_IN_DIFFERENCE,
        Strand.ADD_WITHIN_100,
        Strand.SUBTRACT_WITHIN_100,
    ),
)
