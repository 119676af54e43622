"""What to play next, and why. Each game says what it is good for; none is named here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final
from urllib.parse import urlencode

from addends.classroom.reports.findings import TEACHING_ORDER, Findings
from addends.classroom.reports.subjects import FACT_SKILLS
from addends.games import GAMES
from addends.games.game import Game
from addends.language import tr
from addends.learning.belief import Verdict
from addends.learning.skills import RANGES, Offer, Skill, skills_within
from addends.sums.facts import FACTS, Fact

_MOST: Final = 3
_SMALL: Final = skills_within(RANGES[0])


@dataclass(frozen=True)
class Suggestion:
    game: Game
    offer: Offer
    skill: Skill
    is_need: bool
    """Otherwise the skill is only not clear yet."""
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


def suggest(pupils: Sequence[Findings], played: Counter[str]) -> list[Suggestion]:
    """Of games that suit a skill equally, the least played wins."""
    offers = [(game, offer) for game in GAMES.values() for offer in game.skills.offers]
    chosen: list[Suggestion] = []
    for skill, is_need, wanting in _wanted(pupils):
        fitting = [(game, offer) for game, offer in offers if skill in offer.skills]
        if fitting and not any(skill in earlier.offer.skills for earlier in chosen):
            worth = _worth_of_facts(skill, wanting)
            game, offer = max(
                fitting, key=lambda fit: (sum(worth[f] for f in fit[1].facts), -played[fit[0].name])
            )
            chosen.append(Suggestion(game, offer, skill, is_need, len(wanting)))
        if len(chosen) == _MOST:
            break
    return chosen


def _wanted(pupils: Sequence[Findings]) -> Iterator[tuple[Skill, bool, list[Findings]]]:
    """What most pupils need, and then what is not clear for most."""
    for is_need in (True, False):
        lists = [(each, each.to_work_on() if is_need else each.unsettled()) for each in pupils]
        wanting = {
            skill: [pupil for pupil, skills in lists if skill in skills] for skill in TEACHING_ORDER
        }
        for skill in sorted(filter(wanting.get, wanting), key=lambda each: -len(wanting[each])):
            yield skill, is_need, wanting[skill]


def _worth_of_facts(skill: Skill, pupils: Sequence[Findings]) -> Counter[Fact]:
    """A fact counts for a game once for each pupil unsure of it, and against if it is too big."""
    worth: Counter[Fact] = Counter()
    facts = [fact for fact in FACT_SKILLS if FACT_SKILLS[fact] is skill]
    for pupil in pupils:
        largest = RANGES[0] if pupil.finds_most_hard and skill in _SMALL else pupil.within
        worth.update(fact.pair for fact in facts if pupil.on(fact).verdict is not Verdict.SECURE)
        worth.subtract(pair for pair in FACTS if sum(pair) > largest)
    return worth
