"""What a parent is told of each child at home: how they are doing, and what to play tonight."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from urllib.parse import urlencode

from sqlalchemy import Connection

from addends.classroom.garden import Garden, own_garden
from addends.classroom.household import Household
from addends.classroom.reports.findings import Findings, findings_on
from addends.classroom.reports.suggestions import Suggestion, suggestion_for
from addends.games import GAMES
from addends.games.game import Game
from addends.language import tr
from addends.store.learners import guests, tallies
from addends.store.learners.guests import Guest


@dataclass(frozen=True)
class Evening:
    child: Guest
    findings: Findings
    garden: Garden
    suggestion: Suggestion

    @property
    def why(self) -> str:
        """In a parent's words, where a suggestion's own reason has a teacher's."""
        skill = self.suggestion.skill
        if not self.findings.model.plants:
            return tr("It is a good first game.")
        if self.suggestion.is_need:
            return tr("Sums like {example} have been hard lately.", example=skill.example)
        if not self.suggestion.pupils:
            return tr("It keeps sums like {example} fresh.", example=skill.example)
        return tr("It brings up sums that have had little practice here.")

    @property
    def query(self) -> str:
        """Sets the game up, and its rules, with the suggested options."""
        options = self.suggestion.offer.options
        return f"?{urlencode(options)}" if options else ""


def evenings(connection: Connection, here: Household, now: float) -> list[Evening]:
    """The guest has one too, if there is nobody else or anything of theirs is kept."""
    has_guest = not here.children or guests.passing_on(connection, here.device)
    everyone = [*here.children, *([here.guest(connection)] if has_guest else [])]
    return [_evening(connection, child, now) for child in everyone]


def _suits(game: Game, age: int | None) -> bool:
    youngest, oldest = game.ages
    return age is None or youngest <= age <= oldest


def _evening(connection: Connection, child: Guest, now: float) -> Evening:
    findings = findings_on(connection, child.learner)
    results = tallies.results_of(connection, tallies.Scope([child.learner]))
    played = Counter(result.game for result in results)
    suited = [game for game in GAMES.values() if _suits(game, child.age)] or GAMES.values()
    seed = f"{child.key} {date.fromtimestamp(now)}"
    suggestion = suggestion_for([findings], played, games=suited, seed=seed)
    return Evening(child, findings, own_garden(connection, child.learner, now), suggestion)
