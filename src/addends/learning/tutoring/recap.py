"""The private word after a game: what went well, and one thing to try."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

import msgspec
from msgspec.structs import replace

from addends.engine.events import Claimed
from addends.language import Phrase, tr, trn
from addends.learning.attempts import Attempt, AttemptKind
from addends.sums.explain import Explanation, explain_missing, explain_sum
from addends.sums.problems import added

_SLIPS_KEPT: Final = 6
_LONGEST_DISCUSSED: Final = 7
"""Addends. A longer slip is more likely a handful of guesses than a sum to learn from."""


class WrongTry(msgspec.Struct, frozen=True, array_like=True):
    kind: AttemptKind
    addends: tuple[int, ...]
    total: int


class Highlights(msgspec.Struct, omit_defaults=True):
    """As much of one player's game as the recap needs. It stays small however long the game."""

    sums: int = 0
    unaided: int = 0
    fits: int = 0
    comebacks: int = 0
    challenges: int = 0
    answers: int = 0
    best: tuple[int, ...] = ()
    slips: tuple[WrongTry, ...] = ()

    def add(self, attempt: Attempt, *, refused: bool = False) -> None:
        if not attempt.right:
            if _is_worth_discussing(attempt):
                slip = WrongTry(attempt.kind, attempt.addends, attempt.total)
                self.slips = (*self.slips, slip)[-_SLIPS_KEPT:]
            return
        self.comebacks += not attempt.first_try
        if attempt.kind == "claim":
            self.sums += 1
            self.unaided += attempt.unaided
            if not attempt.wilds and len(attempt.addends) > max(1, len(self.best)):
                self.best = attempt.addends
        elif attempt.kind == "fit":
            self.fits += 1
        elif attempt.kind == "challenge":
            # Adding up a fair take is right too, but spots no mistake.
            self.challenges += not refused
        else:
            self.answers += 1


class Recap(msgspec.Struct, frozen=True):
    stars: int
    """One for each sum made."""
    well: tuple[str, ...]
    best: tuple[int, ...]
    """The longest sum made."""
    try_next: str
    explanation: Explanation | None


def recap(
    game: Highlights,
    stood: Sequence[Claimed],
    tips: Sequence[str | Phrase],
    *,
    by_tens: bool = True,
) -> Recap:
    """Praises only what happened, and never counts mistakes."""
    explanation = None
    if stood:
        advice = tr("Add the numbers up once more, to check.")
        explanation = correction(stood, by_tens=by_tens)
    elif game.slips:
        # Of slips made equally often, the latest is the one that the child will remember.
        slip = Counter(reversed(game.slips)).most_common(1)[0][0]
        advice, explanation = _advice(slip, by_tens)
    elif tips:
        advice = str(tips[game.sums % len(tips)])
    else:
        advice = tr("Try a sum with more numbers in it.")
    return Recap(game.sums, _praise(game), game.best, advice, explanation)


def correction(stood: Sequence[Claimed], *, by_tens: bool = True) -> Explanation:
    """The truth about wrong sums that nobody caught, with a picture of the last."""
    explanation = explain_sum(stood[-1].addends, by_tens=by_tens)
    steps = (*map(_truth, stood), *explanation.steps)
    return replace(explanation, title=tr("Easy to miss"), steps=steps)


def _truth(claim: Claimed) -> str:
    slots = {"sum": added(claim.addends), "total": sum(claim.addends), "claimed": claim.total}
    if len(claim.addends) == 1:
        return tr("That was just {total}, not {claimed}.", **slots)
    return tr("{sum} makes {total}, not {claimed}.", **slots)


def _is_worth_discussing(attempt: Attempt) -> bool:
    if attempt.kind == "hint" or attempt.wilds or not 1 < len(attempt.terms) <= _LONGEST_DISCUSSED:
        return False
    return attempt.kind != "fit" or sum(attempt.addends) > attempt.total


def _praise(game: Highlights) -> tuple[str, ...]:
    praise = [_sums_made(game.sums, game.unaided)] if game.sums else []
    if count := game.challenges:
        praise.append(trn("You spotted {count} mistake.", "You spotted {count} mistakes.", count))
    if game.comebacks:
        praise.append(tr("You tried again when it was tricky, and you got it."))
    if game.answers:
        praise.append(
            trn(
                "You worked out {count} answer on the number pad.",
                "You worked out {count} answers on the number pad.",
                game.answers,
            )
        )
    if game.fits:
        praise.append(
            trn(
                "You found cards that fit in {count} more turn.",
                "You found cards that fit in {count} more turns.",
                game.fits,
            )
        )
    return tuple(praise[:3]) or (tr("You played to the end."),)


def _sums_made(sums: int, unaided: int) -> str:
    if unaided == sums:
        return trn(
            "You made {count} sum, all by yourself.",
            "You made {count} sums, all by yourself.",
            sums,
        )
    if unaided:
        return trn(
            "You made {count} sum, {unaided} with no help.",
            "You made {count} sums, {unaided} with no help.",
            sums,
            unaided=unaided,
        )
    return trn("You made {count} sum.", "You made {count} sums.", sums)


def _advice(slip: WrongTry, by_tens: bool) -> tuple[str, Explanation]:
    slots = {"sum": added(slip.addends), "start": sum(slip.addends), "total": slip.total}
    if slip.kind == "missing":
        advice = tr("Practise getting from {start} to {total}.", **slots)
        return advice, explain_missing(slip.addends, slip.total)
    if slip.kind == "missed":
        advice = tr("Look out for {sum}. It makes {total}.", **slots)
    elif min(slip.addends) < 0:
        advice = tr("Try a number line for {sum}.", **slots)
    else:
        advice = tr("Here is a good way to add {sum}.", **slots)
    return advice, explain_sum(slip.addends, by_tens=by_tens)
