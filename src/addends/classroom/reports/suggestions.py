"""What to play next, and why. Each game says what it is good for; none is named here."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final
from urllib.parse import urlencode

from addends.classroom.reports.findings import TEACHING_ORDER, Findings
from addends.classroom.reports.subjects import FACT_SKILLS
from addends.games import GAMES
from addends.games.game import Game
from addends.language import tr
from addends.learning.belief import Verdict
from addends.learning.skills import Offer, Skill

_MOST: Final = 3


@dataclass(frozen=True)
class Suggestion:
    game: Game
    offer: Offer
    skill: Skill
    is_need: bool
    """Otherwise the skill is only not secure yet."""
    pupils: int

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


def suggest(pupils: Sequence[Findings], played: Mapping[str, int]) -> list[Suggestion]:
    """For each skill, the game with most of its unsure facts, and then the least played."""
    offers = [(game, offer) for game in GAMES.values() for offer in game.skills.offers]
    offers.sort(key=lambda item: played.get(item[0].name, 0))
    chosen: list[Suggestion] = []
    for skill, is_need, count in _wanted(pupils):
        if any(skill in earlier.offer.skills for earlier in chosen):
            continue
        unsure = Counter(
            fact.pair
            for fact in FACT_SKILLS
            if FACT_SKILLS[fact] is skill
            for pupil in pupils
            if pupil.on(fact).verdict is not Verdict.SECURE
        )
        if fitting := [item for item in offers if skill in item[1].skills]:
            game, offer = max(fitting, key=lambda item: sum(unsure[f] for f in item[1].facts))
            chosen.append(Suggestion(game, offer, skill, is_need, count))
        if len(chosen) == _MOST:
            break
    return chosen


def _wanted(pupils: Sequence[Findings]) -> Iterator[tuple[Skill, bool, int]]:
    """What most pupils need, and then what most are not yet secure in."""
    needs = Counter(skill for pupil in pupils for skill in pupil.to_work_on())
    unsure = Counter(
        skill
        for pupil in pupils
        for skill, finding in pupil.skills.items()
        if finding.verdict is not Verdict.SECURE and not pupil.finds_most_hard
    )
    for counts in (needs, unsure):
        for skill in sorted(filter(counts.get, TEACHING_ORDER), key=lambda each: -counts[each]):
            yield skill, counts is needs, counts[skill]
