"""KardKuro's coach."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event
from addends.games.kardkuro.bots import NEARLY_OUT, plays_in, rivals
from addends.games.kardkuro.how_to_play import ONE_SHORT, SHED_DUPLICATES, SHED_HIGH
from addends.games.kardkuro.terms import (
    COST,
    DRAW,
    PASS,
    WILD,
    Give,
    KardKuroView,
    Play,
    Played,
    cost_of,
    digits_of,
)
from addends.games.kardkuro.wording import card_name
from addends.games.shared.coaching import add_up, how_much_more, pieces
from addends.language import Phrase, listed, tr, trn
from addends.learning.attempts import Attempt
from addends.learning.skills import Skills
from addends.learning.standards import Strand
from addends.learning.tutoring.coach import Coach, CoachQuestion, Guide, Hint, Sum, claim_of
from addends.learning.tutoring.rule_text import Piece
from addends.sums.combinations import combinations
from addends.sums.explain import Explanation, explain_missing, explain_sum
from addends.sums.problems import added, equation

LARGEST_HAND_ASKED: Final = 100
"""Adding up more than this would keep the table waiting."""
SMALL_NUMBERS: Final = 20
"""A game whose Numbers stay within this is for children who add no further than they go."""


class KardKuroCoach(Coach[KardKuroView]):
    def hint(self, view: KardKuroView) -> Hint:
        if view.number is None:
            return _gift_hint(view)
        plays = plays_in(view)
        if not plays:
            return _nothing_fits(view, view.number)
        best = max(plays, key=lambda play: _merit(view, play.cards))
        tip = _tip(view, best.cards) if len(plays) > 1 else None
        return replace(_play_hint(view, view.number, best), tip=str(tip) if tip else None)

    def guide(self, view: KardKuroView) -> Guide | None:
        if view.number is None:
            return None
        fitting = {card for play in plays_in(view) for card in play.cards}
        values = {card: (_addend(card),) for card in view.hand}
        return Guide(view.number, tuple(sorted(fitting)), tuple(map(_addend, view.field)), values)

    def judge_move(self, before: KardKuroView, events: Sequence[Event]) -> list[Attempt]:
        if not isinstance(played := events[0], Played):
            return []
        if len(events) > 1 and isinstance(events[1], Claimed):
            return [claim_of(events[1], given=len(digits_of(before.field)))]
        return [_laid(before, played.number, played.cards, right=True)]

    def judge_refusal(self, view: KardKuroView, refusal: Refusal) -> list[Attempt]:
        if view.number is None:
            return []
        if refusal.code == "must_play":
            cards = min((play.cards for play in plays_in(view)), key=_plainest)
            attempt = _laid(view, view.number, cards, right=False)
            return [attempt if attempt.gaps or attempt.wilds else replace(attempt, kind="missed")]
        if refusal.code not in ("no_combination", "repeated_digit", "too_many", "one_wild"):
            return []
        attempt = _laid(view, view.number, refusal.facts["cards"], right=False)
        is_wrong_sum = refusal.code == "no_combination" and not (attempt.gaps or attempt.wilds)
        return [replace(attempt, kind="claim") if is_wrong_sum else attempt]

    def how_much_more(self, view: KardKuroView) -> CoachQuestion | None:
        if "draw" not in view.can or view.number is None or not view.field or WILD in view.field:
            return None
        question = how_much_more(view.turns, "digit", digits_of(view.field), view.number)
        if (slots := _gaps_after(view, ())) == 1:
            return question
        # The answer is not a card to play, and must not be taken for one.
        shared = trn("It will take {count} more card.", "It will take {count} more cards.", slots)
        return replace(question, text=f"{question.text} {shared}")

    def own_score(self, view: KardKuroView) -> CoachQuestion | None:
        scored = view.last_round
        if scored is None or view.seat is None:
            return None
        hand, points = scored.hands[view.seat], scored.points[view.seat]
        highest = view.options.highest
        if len(hand) < 2 or points > (highest if highest <= SMALL_NUMBERS else LARGEST_HAND_ASKED):
            return None
        if WILD in hand:
            text = tr("Add your cards. A Wild is {wild}.", wild=COST[WILD])
        else:
            text = tr("Add your cards.")
        return add_up(scored.round, text, pieces("digit", hand), [COST[card] for card in hand])


def _addend(card: str) -> int:
    return 0 if card == WILD else int(card)


def _plainest(cards: tuple[str, ...]) -> tuple[int, int]:
    return cards.count(WILD), len(cards)


def _laid(view: KardKuroView, number: int, cards: tuple[str, ...], *, right: bool) -> Attempt:
    field = view.field + cards
    given, gaps = len(digits_of(view.field)), max(0, view.length - len(field))
    return Attempt("fit", digits_of(field), number, right, field.count(WILD), given, gaps)


def _rival_is_nearly_out(view: KardKuroView) -> bool:
    return any(view.hand_sizes[seat] <= NEARLY_OUT for seat in rivals(view))


def _duplicates(view: KardKuroView, cards: Sequence[str]) -> int:
    return sum(card != WILD and view.hand.count(card) > 1 for card in cards)


def _gaps_after(view: KardKuroView, cards: Sequence[str]) -> int:
    return view.length - len(view.field) - len(cards)


def _merit(view: KardKuroView, cards: tuple[str, ...]) -> tuple[int, ...]:
    """Go out; finish a first Number but leave a Bonus one short; then shed what hurts most."""
    return (
        len(cards) == len(view.hand),
        _gaps_after(view, cards) == (1 if view.bonus else 0),
        cost_of(cards) if _rival_is_nearly_out(view) else 0,
        len(digits_of(cards)),
        _duplicates(view, cards),
        -cards.count(WILD),
        cost_of(cards),
    )


def _tip(view: KardKuroView, cards: tuple[str, ...]) -> str | Phrase | None:
    """The designers' tip that this play follows."""
    if len(cards) == len(view.hand):
        return None
    if view.bonus and _gaps_after(view, cards) == 1:
        return ONE_SHORT
    if _rival_is_nearly_out(view):
        return SHED_HIGH
    return SHED_DUPLICATES if _duplicates(view, cards) else None


def _nudge(view: KardKuroView, number: int) -> str:
    if view.phase == "drawn":
        return tr("Could the card you drew help to make {number}?", number=number)
    if not digits_of(view.field):
        return trn(
            "Think of {count} digit that makes {number}. Do you hold it?",
            "Think of {count} different digits that make {number}. Do you hold any?",
            view.length,
            number=number,
        )
    if WILD in view.field:
        look = tr("Add up the digits that are down. A Wild will stand for another digit.")
    else:
        look = tr("Add up the cards that are down.")
    more = trn(
        "To make {number}, it takes {count} more card.",
        "To make {number}, it takes {count} more cards.",
        _gaps_after(view, ()),
        number=number,
    )
    return f"{look} {more}"


def _one_way(cards: tuple[str, ...], number: int, length: int) -> tuple[str, Explanation]:
    """Where a Wild or a second slot shares what is missing, that amount is no card to play."""
    digits = set(digits_of(cards))
    way = next(way for way in combinations(number, length) if digits.issubset(way))
    lead = tr("One way to make {number} is {sum}.", number=number, sum=added(way))
    if WILD in cards:
        lead += " " + tr("A Wild can stand for any one of its digits.")
    return lead, explain_sum(way)


def _play_hint(view: KardKuroView, number: int, play: Play) -> Hint:
    cards, gaps = view.field + play.cards, _gaps_after(view, play.cards)
    digits, pictured = digits_of(cards), len(view.field)
    answer = [tr("Play {cards}.", cards=listed(map(card_name, play.cards)))]
    if len(digits) == view.length:
        pictured = len(cards) - 1
        lead = tr("Start with {sum}. Which card finishes it?", sum=added(digits[:-1]))
        explanation = explain_missing(digits[:-1], number)
        answer.append(tr("That makes {equation}.", equation=equation(digits)))
    else:
        lead, explanation = _one_way(cards, number, view.length)
    if gaps:
        answer.append(tr("You don't have to finish the Number."))
    shown = (*pieces("digit", cards), *[Piece("slot")] * gaps)
    return Hint(
        nudge=_nudge(view, number),
        zone="field" if view.field else "hand",
        lead=lead,
        explanation=explanation,
        answer=" ".join(answer),
        move=str(play),
        sum=Sum(shown, digits, number, len(view.field), pictured),
    )


def _nothing_fits(view: KardKuroView, number: int) -> Hint:
    digits, down = digits_of(view.field), len(view.field)
    if len(digits) == view.length - 1:
        lead = tr("Which card would finish it? See if you have one.")
        explanation = explain_missing(digits, number)
    else:
        lead, explanation = _one_way(view.field, number, view.length)
    if view.phase == "drawn":
        answer, move = tr("You drew nothing that fits. Pass."), str(PASS)
    else:
        answer, move = tr("None of your cards fits. Draw."), str(DRAW)
    shown = (*pieces("digit", view.field), *[Piece("slot")] * _gaps_after(view, ()))
    return Hint(
        nudge=_nudge(view, number),
        zone="field",
        lead=lead,
        explanation=explanation,
        answer=answer,
        move=move,
        sum=Sum(shown, digits, number, down, down),
    )


def _gift_hint(view: KardKuroView) -> Hint:
    hurry = _rival_is_nearly_out(view)
    hand = list(view.hand)
    gift: list[str] = []
    while hand and len(gift) < 2:
        card = max(
            hand, key=lambda c: (hurry or c != WILD, not hurry and hand.count(c) > 1, COST[c])
        )
        hand.remove(card)
        gift.append(card)
    to = min(rivals(view), key=view.hand_sizes.__getitem__)
    return Hint(
        nudge=tr("Which cards do you want least? Who is nearest to going out?"),
        zone="hand",
        answer=tr(
            "Give {cards} to the player with the fewest cards.", cards=listed(map(card_name, gift))
        ),
        move=str(Give(to, tuple(sorted(gift)))),
        tip=str(SHED_HIGH) if hurry else None,
    )


SKILLS: Final = Skills(
    strands=(
        Strand.THREE_NUMBERS,
        Strand.REGROUPING,
        Strand.ADD_WITHIN_20,
        Strand.UNKNOWN_IN_SUM,
        Strand.ADD_WITHIN_100,
    ),
    combinations=True,
)
