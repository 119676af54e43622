"""What to play next, and why. Each game says what it is good for; none is named here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final
from urllib.parse import urlencode

from addends.classroom.reports.evidence import Findings
from addends.classroom.reports.verdicts import Verdict
from addends.games import GAMES
from addends.games.game import Game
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
            f"{declared[name].about.label}: {'on' if value is True else value}"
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
    weak = {skill: sum(skill in p.needing_practice() for p in pupils) for skill in Skill}
    for skill in sorted(filter(weak.get, Skill), key=lambda skill: -weak[skill]):
        who = "1 pupil needs" if weak[skill] == 1 else f"{weak[skill]} pupils need"
        yield skill, f"{who} practice.", ()
    for skill in findings.needing_practice():
        yield skill, _counts(findings, skill), ()
    for verdict, words in (
        (Verdict.NEEDS_PRACTICE, "Often wrong"),
        (Verdict.NOT_MET, "Not met yet"),
    ):
        for family in sorted(Family, key=lambda family: family is not Family.PAIRS_TO_TEN):
            if facts := [f for f in family.facts if findings.facts[f].verdict is verdict]:
                yield Skill(family), f"{words}: {list_facts(facts)}.", facts
    for skill in findings.skills_that_are(Verdict.NOT_MET):
        yield skill, "Not met yet.", ()
    for skill in findings.skills_that_are(Verdict.UNCLEAR):
        yield skill, _counts(findings, skill), ()
    for skill in findings.skills_that_are(Verdict.TOO_FEW):
        yield skill, "Too few tries without help to tell.", ()


def _counts(findings: Findings, skill: Skill) -> str:
    tally = findings.skills[skill].tally
    return f"{tally.right:,} of {tally.tries:,} right without help."


def list_facts(facts: Sequence[Fact]) -> str:
    shown = ", ".join(f"{a}\u00a0+\u00a0{b}" for a, b in facts[:_MOST_FACTS])
    return shown + (f" and {len(facts) - _MOST_FACTS} more" if len(facts) > _MOST_FACTS else "")
