"""What to play next, and why. Each game says what it is good for; none is named here."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Final
from urllib.parse import urlencode

from addends.classroom.reports.findings import TEACHING_ORDER, Findings
from addends.classroom.reports.subjects import FACT_SKILLS, FactForm
from addends.engine.options import OptionValues
from addends.games import GAMES
from addends.games.fitting import USUAL_MINUTES, Fit, lively_offers
from addends.games.game import Game
from addends.games.offers import Offer
from addends.language import tr
from addends.learning.child.belief import Verdict
from addends.learning.child.ranges import USUAL_RANGE
from addends.learning.skills import RANGES, Skill, skills_within

_MOST: Final = 3
_SMALL: Final = skills_within(RANGES[0])
_UNSURE: Final = {
    Verdict.SECURE: 0,
    Verdict.UNCLEAR: 0.1,
    Verdict.NOT_MET: 1,
    Verdict.NEEDS_PRACTICE: 1.5,
}
_NEED: Final = 4
"""What an offer gains, counted in new facts, if every child needs a skill that it practises."""
_STALE: Final = 1.5
"""What it loses if the game is the only one that they have played."""
_LUCK: Final = 0.4
"""The most that chance adds, so that of the offers that suit, it is not always the same one."""


@dataclass(frozen=True)
class Suggestion:
    game: Game
    offer: Offer
    within: int
    skill: Skill
    is_need: bool
    """Otherwise the skill is only not met, or not clear, yet."""
    pupils: int
    """How many want the skill. With none, the game only keeps it up."""

    @property
    def reason(self) -> str:
        skill = {"skill": self.skill.label, "example": self.skill.example}
        if self.is_need:
            return tr("{skill}, as in {example}: needs practice.", **skill)
        if self.pupils:
            return tr("{skill}, as in {example}: not secure yet.", **skill)
        return tr("{skill}, as in {example}: to keep it secure.", **skill)

    def options(self, players: int, minutes: int = USUAL_MINUTES) -> OptionValues:
        return Fit(self.within, minutes, (self.offer.options,)).options(self.game, players)

    @property
    def settings(self) -> list[str]:
        """The options to change, as the set-up form labels them."""
        declared = self.game.rules.options.declared()
        return [
            declared[name].stated(value)
            for name, value in self.offer.options.items()
            if value != declared[name].default
        ]

    @property
    def query(self) -> str:
        """Fills in the form that starts a lesson."""
        options = {f"option.{name}": value for name, value in self.offer.options.items()}
        return urlencode({"game": self.game.name} | options)


def range_for_all(children: Iterable[Findings]) -> int:
    """Nobody is given sums that are too big for them."""
    return min((child.within for child in children), default=USUAL_RANGE)


def fit_for(
    game: Game,
    children: Sequence[Findings],
    *,
    minutes: int = USUAL_MINUTES,
    within: int | None = None,
    seed: int | str | None = 0,
) -> Fit:
    """For a table that has chosen its game. With no seed, chance comes from the system."""
    within, random = within or range_for_all(children), Random(seed)
    worth = _Worth(children, _needs(children))
    offers = [offer for offer in game.offers if within in offer.ranges]
    is_past_it = all(child.within > within for child in children)

    def rank(offer: Offer) -> float:
        """Need can give older children the smallest sums first. Chance cannot."""
        is_small = is_past_it and RANGES[0] in offer.ranges
        return worth.of(offer) + _LUCK * (random.random() - is_small)

    offers.sort(key=rank, reverse=True)
    return Fit(within, minutes, tuple(offer.options for offer in offers))


def suggestion_for(
    children: Sequence[Findings],
    played: Counter[str] | None = None,
    *,
    players: int = 2,
    games: Iterable[Game] = GAMES.values(),
    household: bool = False,
    seed: int | str = 0,
) -> Suggestion:
    """For children who will play together. If no game seats `players`, the largest does."""
    games, within, random = list(games), range_for_all(children), Random(seed)
    players = min(players, max(game.players[-1] for game in games))
    lively = (_choices(games, within, seats) for seats in (players, 2))
    in_range = ((game, offer) for game in games for offer in game.offers if within in offer.ranges)
    for found in (*lively, in_range):
        if choices := [each for each in found if each[1].household or not household]:
            break
    worth = _Worth(children, _needs(children), played)
    game, offer = max(choices, key=lambda each: worth.of(*each[::-1]) + _LUCK * random.random())
    for skill, is_need, wanting in _wanted(children):
        if skill in offer.skills:
            return Suggestion(game, offer, within, skill, is_need, len(wanting))
    return Suggestion(game, offer, within, offer.skills[0], False, 0)


def suggest(pupils: Sequence[Findings], played: Counter[str]) -> list[Suggestion]:
    """A game for each of the skills that are most wanted, in the range of those who want it."""
    chosen: list[Suggestion] = []
    for skill, is_need, wanting in _wanted(pupils):
        if any(skill in earlier.offer.skills for earlier in chosen):
            continue
        starts_small = skill in _SMALL and any(pupil.finds_most_hard for pupil in wanting)
        largest = RANGES[0] if starts_small else range_for_all(wanting)
        worth = _Worth(wanting, {skill: 1}, played)
        for within in reversed(RANGES[: RANGES.index(largest) + 1]):
            if choices := [c for c in _choices(GAMES.values(), within) if skill in c[1].skills]:
                game, offer = max(choices, key=lambda each: worth.of(*each[::-1]))
                chosen.append(Suggestion(game, offer, within, skill, is_need, len(wanting)))
                break
        if len(chosen) == _MOST:
            break
    return chosen


def _choices(games: Iterable[Game], within: int, players: int = 2) -> Iterator[tuple[Game, Offer]]:
    for game in games:
        if (seats := max(players, game.players[0])) in game.players:
            base = game.preset("standard", seats, forgiving=True)
            for offer, stretches in lively_offers(game, within, seats, base):
                if USUAL_MINUTES in stretches:
                    yield game, offer


def _wanted(pupils: Sequence[Findings]) -> Iterator[tuple[Skill, bool, list[Findings]]]:
    """What most pupils need, and then what is not clear for most."""
    for is_need in (True, False):
        lists = [(each, each.to_work_on() if is_need else each.unsettled()) for each in pupils]
        wanting = {
            skill: [pupil for pupil, skills in lists if skill in skills] for skill in TEACHING_ORDER
        }
        for skill in sorted(filter(wanting.get, wanting), key=lambda each: -len(wanting[each])):
            yield skill, is_need, wanting[skill]


def _needs(children: Collection[Findings]) -> dict[Skill, float]:
    """The share of the children who need each skill."""
    counts = Counter(skill for child in children for skill in child.to_work_on())
    return {skill: count / len(children) for skill, count in counts.items()}


def _doubt(child: Findings, fact: FactForm) -> float:
    """A child who works within 100 is taken to know a fact until they are seen to need it."""
    verdict = child.on(fact).verdict
    is_past_it = child.within == RANGES[-1] and verdict is not Verdict.NEEDS_PRACTICE
    return 0 if is_past_it else _UNSURE[verdict]


class _Worth:
    """Of an offer: its needed skills, and the unsure facts that a game is likely to bring up."""

    def __init__(
        self,
        children: Collection[Findings],
        needs: Mapping[Skill, float],
        played: Counter[str] | None = None,
    ) -> None:
        self._needs, self._played = needs, played or Counter()
        self._facts = {
            fact.pair: sum(_doubt(child, fact) for child in children)
            / (len(children) or 1)
            * (1 + needs.get(skill, 0))
            for fact, skill in FACT_SKILLS.items()
            if fact.form == "add"
        }

    def of(self, offer: Offer, game: Game | None = None) -> float:
        facts = sum(self._facts[pair] for pair in offer.facts) * offer.chance_of_each
        need = max(self._needs.get(skill, 0) for skill in offer.skills)
        stale = self._played[game.name] / (1 + self._played.total()) if game else 0
        return facts + _NEED * need - _STALE * stale
