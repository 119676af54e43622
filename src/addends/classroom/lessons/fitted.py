""" "Sums that fit us" in a lesson."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace
from sqlalchemy import Connection

from addends.classroom.lessons.activities import FITTED
from addends.classroom.reports.findings import findings_of
from addends.classroom.reports.suggestions import fit_for, range_for_all
from addends.games import find_game
from addends.games.fitting import Fit
from addends.learning.skills import RANGES
from addends.store.school.lessons import Centre, LessonGroup, LessonPlan
from addends.store.school.pupils import Pupil


def fit_at_table(connection: Connection, centre: Centre, pupils: Collection[Pupil]) -> Fit | None:
    if centre.preset != FITTED or not pupils:
        return None
    children = findings_of(connection, [pupil.learner for pupil in pupils])
    game = find_game(centre.activity)
    return fit_for(game, [*children.values()], minutes=centre.minutes, seed=None)


def with_paper_rules(
    connection: Connection, plan: LessonPlan, pupils: Mapping[int, Pupil]
) -> LessonPlan:
    """Real cards are laid out once: for the group that starts there, and too big for nobody."""

    def settled(group: LessonGroup) -> LessonGroup:
        centre = group.starts_at
        if not (centre.real_cards and centre.preset == FITTED):
            return group
        found = findings_of(connection, [pupil.learner for pupil in pupils.values()])
        children = [found[pupils[p].learner] for p in group.pupils or pupils if p in pupils]
        game, within = find_game(centre.activity), range_for_all(found.values())
        offer = fit_for(game, children, within=within).offer(game, centre.table_size)
        preset = "starter" if within == RANGES[0] else "quick"
        centre = replace(centre, preset=preset, options=offer.options | centre.options)
        return replace(group, starts_at=centre)

    return replace(plan, groups=tuple(map(settled, plan.groups)))
