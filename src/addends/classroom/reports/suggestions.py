"""What to play next, and why. Each game says what it is good for; none is named here."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final
from urllib.parse import urlencode

from addends.classroom.reports.findings import Findings
from addends.classroom.reports.verdicts import Verdict
from addends.games import GAMES
from addends.games.game import Game
from addends.language import Phrase, listed, number_text, tr, trn
from addends.learning.skills import Offer, Skill
from addends.sums.facts import Fact, Family

_MOST: Final = 3
_MOST_FACTS: Final = 4


@dataclass(frozen=True)
class Suggestion:
    game: Game
    offer: Offer
    skill: Skill
    reason: str
    """What the evidence shows. `offer.why` says how the game helps."""

    @property
    def settings(self) -> list[str]:
        """The options to change, as the set-up form labels them."""
        declared = self.game.rules.options().declared()
        return [
            tr("{option}: on", option=declared[name].about.label)
            if value is True
            else tr("{option}: {value}", option=declared[name].about.label, value=value)
            for name, value in self.offer.options.items()
        ]

    @property
    def query(self) -> str:
        """Fills in the form that starts a lesson."""
        options = {f"option.{name}": value for name, value in self.offer.options.items()}
        return urlencode({"game": self.game.name} | options)


def suggest(
    findings: Findings, played: Mapping[str, int], pupils: Sequence[Findings] = ()
) -> list[Suggestion]:
    """For one pupil, or with `pupils` for their class. Of equal games, the least played wins."""
    offers = [(game, offer) for game in GAMES.values() for offer in game.skills.offers]
    offers.sort(key=lambda item: played.get(item[0].name, 0))
    chosen: list[Suggestion] = []
    for skill, reason, facts in _needs(findings, pupils):
        if any(earlier.skill is skill for earlier in chosen):
            continue
        fitting = [
            (game, offer)
            for game, offer in offers
            if skill in offer.skills and (not facts or set(facts) & set(offer.facts))
        ]
        fresh = [item for item in fitting if all(item[1] != taken.offer for taken in chosen)]
        if fresh:
            game, offer = max(fresh, key=lambda item: len(set(facts) & set(item[1].facts)))
            chosen.append(Suggestion(game, offer, skill, reason))
    return chosen[:_MOST]


def _needs(
    findings: Findings, pupils: Sequence[Findings]
) -> Iterator[tuple[Skill, str, Sequence[Fact]]]:
    """Most pressing first: mistakes, then gaps, then what is not yet secure."""
    weak = Counter(skill for pupil in pupils for skill in pupil.needing_practice())
    for skill in sorted(filter(weak.get, Skill), key=lambda skill: -weak[skill]):
        count = weak[skill]
        yield (
            skill,
            trn("{count} pupil needs practice.", "{count} pupils need practice.", count),
            (),
        )
    for skill in findings.needing_practice():
        yield skill, _counts(findings, skill), ()
    for verdict, words in (
        (Verdict.NEEDS_PRACTICE, Phrase("Often wrong: {facts}.")),
        (Verdict.NOT_MET, Phrase("Not met yet: {facts}.")),
    ):
        for family in sorted(Family, key=lambda family: family is not Family.PAIRS_TO_TEN):
            if facts := [f for f in family.facts if findings.facts[f].verdict is verdict]:
                yield Skill(family), words.format(facts=_some_of(facts)), facts
    for skill in findings.skills_that_are(Verdict.NOT_MET):
        yield skill, tr("Not met yet."), ()
    for skill in findings.skills_that_are(Verdict.UNCLEAR):
        yield skill, _counts(findings, skill), ()
    for skill in findings.skills_that_are(Verdict.TOO_FEW):
        yield skill, tr("Too few tries without help to tell."), ()


def _counts(findings: Findings, skill: Skill) -> str:
    tally = findings.skills[skill].tally
    right, tries = number_text(tally.right), number_text(tally.tries)
    return tr("{right} of {tries} right without help.", right=right, tries=tries)


def _some_of(facts: Sequence[Fact]) -> str:
    shown = [f"{a}\u00a0+\u00a0{b}" for a, b in facts[:_MOST_FACTS]]
    if more := len(facts) - len(shown):
        return listed([*shown, trn("{count} more", "{count} more", more)])
    return ", ".join(shown)
