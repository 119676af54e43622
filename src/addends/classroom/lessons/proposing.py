"""The next lesson, from the evidence: groups by need, each with a game that suits it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Final, NamedTuple, Self

from msgspec.structs import replace
from sqlalchemy import Connection

from addends.classroom.lessons.activities import FITTED, WITH_TEACHER, game_of
from addends.classroom.lessons.grouping import table_sizes
from addends.classroom.lessons.rota import EMBLEMS
from addends.classroom.reports.findings import TEACHING_ORDER, Findings, findings_of
from addends.classroom.reports.subjects import FACT_SKILLS
from addends.classroom.reports.suggestions import fit_for, range_for_all, suggestion_for
from addends.games import GAMES
from addends.games.game import Game
from addends.games.offers import Offer
from addends.language import tr, trn
from addends.learning.skills import RANGES, Skill
from addends.store.school.lessons import Centre, LessonGroup, LessonPlan
from addends.store.school.pupils import Pupil

_TABLE_SIZE: Final = Centre(activity="").table_size
_MOST_NEEDS: Final = 5
"""One teacher cannot see to more in a lesson."""
_LARGEST_GROUP: Final = 8
_DICE_GAMES: Final = sorted((g for g in GAMES.values() if not g.hidden_hands), key=lambda g: g.ages)
"""The youngest first. Nothing is hidden in them, so beginners can help each other."""


_Placed = tuple[list[int], Centre]


class Need(NamedTuple):
    stage: float
    """Groups that must be joined are joined to the nearest."""
    skill: Skill | None = None

    @classmethod
    def of(cls, child: Findings) -> "Need":
        weak = [*child.needing_practice(), *(FACT_SKILLS[fact] for fact in child.weak_facts)]
        if child.is_guessing or (child.is_too_early and not weak):
            return _UNKNOWN
        if weak:
            return Need(TEACHING_ORDER.index(weak[0]), weak[0])
        return Need(len(TEACHING_ORDER) + RANGES.index(child.within))

    @property
    def urgency(self) -> tuple[bool, float]:
        """Lowest for those whom the teacher should see first."""
        return self.skill is None, self.stage

    @property
    def label(self) -> str:
        if self.skill:
            return self.skill.label
        return tr("Too early to say") if self == _UNKNOWN else tr("Ready for more")


_UNKNOWN: Final = Need(len(TEACHING_ORDER) / 2)


@dataclass(frozen=True)
class ClassNeeds:
    children: Mapping[int, Findings]

    @classmethod
    def read(cls, connection: Connection, pupils: Collection[Pupil]) -> Self:
        found = findings_of(connection, [pupil.learner for pupil in pupils])
        return cls({pupil.id: found[pupil.learner] for pupil in pupils})

    @cached_property
    def needs(self) -> dict[int, Need]:
        return {pupil: Need.of(child) for pupil, child in self.children.items()}

    @property
    def are_unknown(self) -> bool:
        return set(self.needs.values()) == {_UNKNOWN}

    def label(self, pupil: int) -> str:
        return "" if self.are_unknown else self.needs[pupil].label

    def chief(self, pupils: Collection[int]) -> tuple[Need, int]:
        """The commonest need, and how many have it. Of equals, the earliest.

        A skill that one pupil needs comes before not knowing about the others.
        """
        counts = Counter(sorted(self.needs[pupil] for pupil in pupils))
        if any(need.skill for need in counts):
            del counts[_UNKNOWN]
        return counts.most_common(1)[0]

    def reason(self, pupils: Collection[int], centre: Centre) -> tuple[str, str]:
        """What these pupils need, and what the centre's game does for it."""
        if not pupils:
            return "", ""
        (need, count), game = self.chief(pupils), game_of(centre)
        if need == _UNKNOWN:
            line = tr(
                "Too few sums yet to tell their needs, so they start within {within}.",
                within=self.within(pupils),
            )
        elif need.skill:
            line = trn(
                "{skill}, as in {example}: {count} pupil needs practice.",
                "{skill}, as in {example}: {count} pupils need practice.",
                count,
                skill=need.skill.label,
                example=need.skill.example,
            )
        else:
            line = trn(
                "{count} pupil is ready for more.", "{count} pupils are ready for more.", count
            )
        offer = game and need.skill and self.offer(pupils, game, need.skill)
        is_fitted = centre.preset == FITTED
        return line, tr("For example: {reason}", reason=offer.why) if offer and is_fitted else ""

    def offer(self, pupils: Collection[int], game: Game, skill: Skill) -> Offer | None:
        """The game's best for these pupils, of those that give practice in the skill."""
        fit = fit_for(game, [self.children[pupil] for pupil in pupils])
        offers = [
            offer for offer in game.offers if skill in offer.skills and fit.within in offer.ranges
        ]
        return min(offers, key=lambda offer: fit.rota.index(offer.options), default=None)

    def within(self, pupils: Collection[int]) -> int:
        return range_for_all(self.children[pupil] for pupil in pupils)


def propose(class_needs: ClassNeeds, count: int, tablets: int | None, random: Random) -> LessonPlan:
    """`count` is 0 for as many groups as there are needs, and `tablets` None for one each."""
    is_short = tablets is not None and tablets < len(class_needs.children)
    groups = _by_need(class_needs, count, is_short, random)
    centres: list[Centre] = []
    for group in groups:
        centres.append(
            _centre_for(class_needs, group, Counter(centre.activity for centre in centres))
        )
    if tablets is not None and is_short:
        centres = _within_tablets(centres, max(map(len, groups)), tablets)
    shuffled = _unranked(list(zip(groups, centres, strict=True)), random)
    return LessonPlan(
        tuple(
            LessonGroup(centre, emblem, pupils=tuple(group) if len(groups) > 1 else ())
            for (group, centre), emblem in zip(shuffled, EMBLEMS, strict=False)
        )
    )


def _unranked(ranked: list[_Placed], random: Random) -> list[_Placed]:
    """Neither a group's picture nor its place in the order may say how it is doing."""
    while True:
        shuffled = random.sample(ranked, len(ranked))
        if len(ranked) < 3 or shuffled not in (ranked, ranked[::-1]):
            return shuffled


def _by_need(
    class_needs: ClassNeeds, count: int, is_short: bool, random: Random
) -> list[list[int]]:
    """Those who need a skill come first, and the earliest need first of all."""
    pupils = random.sample([*class_needs.needs], len(class_needs.needs))
    if class_needs.are_unknown and not (count or is_short):
        return [pupils]
    alike = defaultdict(list)
    for pupil in sorted(pupils, key=class_needs.needs.__getitem__):
        alike[class_needs.needs[pupil]].append(pupil)
    groups = list(alike.values())
    while len(groups) > 1 and (len(groups) > (count or _MOST_NEEDS) or min(map(len, groups)) < 2):
        _join_smallest(groups, class_needs)
    for group in groups:
        group.sort(key=lambda pupil: class_needs.needs[pupil].urgency)
    groups.sort(key=lambda group: class_needs.needs[group[0]].urgency)
    parts = [1] * len(groups)
    while sum(parts) < (count or len(EMBLEMS)):
        fullest = max(range(len(groups)), key=lambda n: len(groups[n]) / parts[n])
        if len(groups[fullest]) / parts[fullest] <= (1 if count else _LARGEST_GROUP):
            break
        parts[fullest] += 1
    return [part for group, n in zip(groups, parts, strict=True) for part in _split(group, n)]


def _join_smallest(groups: list[list[int]], class_needs: ClassNeeds) -> None:
    smallest = min(groups, key=len)
    groups.remove(smallest)
    stage = class_needs.chief(smallest)[0].stage
    min(groups, key=lambda g: (abs(class_needs.chief(g)[0].stage - stage), len(g))).extend(smallest)


def _split(group: Sequence[int], parts: int) -> list[list[int]]:
    size = len(group)
    return [list(group[size * n // parts : size * (n + 1) // parts]) for n in range(parts)]


def _centre_for(class_needs: ClassNeeds, group: Collection[int], taken: Counter[str]) -> Centre:
    """Of the games that suit, one that the fewest groups have, so that rotating is a change."""
    (need, _), within = class_needs.chief(group), class_needs.within(group)
    games = [*GAMES.values()]
    if need == _UNKNOWN:
        start = RANGES.index(within)
        games = _DICE_GAMES[start:] + _DICE_GAMES[:start]
    elif need.skill:
        games = [game for game in games if _practises(game, need.skill, within)] or games
    fewest = min(taken[game.name] for game in games)
    games = [game for game in games if taken[game.name] == fewest]
    if class_needs.are_unknown:
        return Centre(activity=games[0].name, preset="starter" if within < RANGES[-1] else "quick")
    children = [class_needs.children[pupil] for pupil in group]
    game = suggestion_for(children, players=_TABLE_SIZE, games=games).game
    return Centre(activity=game.name, preset=FITTED)


def _practises(game: Game, skill: Skill, within: int) -> bool:
    return any(skill in offer.skills and within in offer.ranges for offer in game.offers)


def _within_tablets(centres: Sequence[Centre], largest: int, tablets: int) -> list[Centre]:
    """A table shares a tablet. Any group may come to any centre, so each is set for the largest."""
    each = len(table_sizes(largest, _TABLE_SIZE, _TABLE_SIZE))
    if len(centres) == 1:
        return [replace(centres[0], real_cards=each > tablets)]
    games = [
        replace(centre, real_cards=each * number > tablets)
        for number, centre in enumerate(centres[1:], 1)
    ]
    return [Centre(activity=WITH_TEACHER), *games]
