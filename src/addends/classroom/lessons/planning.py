"""What a lesson can be, and who sits with whom at its start."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import Final
from urllib.parse import urlencode

from msgspec.structs import replace
from sqlalchemy import Connection

from addends.classroom.lessons import grouping
from addends.classroom.lessons.activities import (
    FITTED,
    OTHER_ACTIVITIES,
    game_of,
    title_of,
)
from addends.classroom.lessons.rota import EMBLEMS, Rota, name_of
from addends.classroom.reports.lessons import levels, times_together
from addends.engine.errors import AddendsError, FieldError, excerpt
from addends.engine.options import PRESET_TITLES
from addends.games import GAMES, find_game
from addends.games.fitting import MINUTES
from addends.games.game import Game
from addends.language import Phrase, listed, tr, trn
from addends.learning.asking.rounds import Occasion
from addends.store.school import pupils
from addends.store.school.homework import MY_SUMS
from addends.store.school.lessons import Centre, Grouping, LessonGroup, LessonPlan

GROUPINGS: Final[dict[Grouping, Phrase]] = {
    "random": Phrase("At random"),
    "level": Phrase("Similar level"),
    "new": Phrase("New partners"),
}
PRESETS: Final = {FITTED: Phrase("Sums that fit us"), **PRESET_TITLES}
GAPS: Final[dict[Occasion, tuple[Phrase, Phrase]]] = {
    "warm_up": (Phrase("While the others sit down"), Phrase("No warm-up")),
    "between": (Phrase("Between rounds and games"), Phrase("No sums between rounds")),
    "waiting": (Phrase("While a turn is far off"), Phrase("No sums between turns")),
}
"""Where a lesson asks sums, each with what is said of a plan that does without."""
LARGEST_TABLE: Final = 6
"""Beyond this a child mostly waits."""
LARGEST_GOAL: Final = 100_000
LONGEST_GROUP_NAME: Final = 24


def sizes_for(game: Game) -> range:
    """A table of one plays a bot."""
    return range(1, min(game.players[-1], LARGEST_TABLE) + 1)


def minutes(game: Game, preset: str, table_size: int, *, forgiving: bool) -> int | None:
    return game.minutes(preset, max(table_size, game.players[0]), forgiving=forgiving)


def describe(centre: Centre) -> Iterator[str]:
    """All that the title leaves out, so that two different centres never read the same."""
    if (game := game_of(centre)) is None:
        if levels := OTHER_ACTIVITIES[centre.activity].levels:
            yield from map(str, (PRESET_TITLES[centre.preset], levels[centre.preset][0]))
        return
    yield str(PRESETS[centre.preset])
    if centre.table_size == 1:
        yield tr("Each against a bot")
    else:
        yield tr("Tables of {size}", size=centre.table_size)
    if centre.table_size > 1 or centre.grouping != "random":
        yield str(GROUPINGS[centre.grouping])
    declared = game.rules.options.declared()
    yield from (declared[name].stated(value) for name, value in centre.options.items())
    if centre.preset == FITTED:
        length: int | None = centre.minutes
    else:
        length = minutes(game, centre.preset, centre.table_size, forgiving=centre.forgiving)
    if length and (centre.preset == FITTED or not centre.options):
        yield tr("About {minutes} min a game", minutes=length)
    switches = {
        tr("Strict rules"): not centre.forgiving,
        tr("Real cards and dice"): centre.real_cards,
        tr("Sound"): centre.sound,
        tr("Reactions"): centre.reactions,
    }
    yield from filter(switches.get, switches)
    yield from (str(off) for gap, (_, off) in GAPS.items() if gap in centre.sums_off)


def preset_of(centre: Centre) -> str:
    """For rules that must be stated before any table has been fitted."""
    return "quick" if centre.preset == FITTED else centre.preset


def rules_query(centre: Centre) -> str:
    return urlencode({**centre.options, "preset": preset_of(centre)})


def outline(plan: LessonPlan) -> tuple[str, list[str]]:
    """A title, and the details. Those of several groups say nothing of any group's level."""
    first, *others = centres = [group.starts_at for group in plan.groups]
    if others:
        title = trn("{count} group", "{count} groups", len(centres))
        details = [title_of(centre) for centre in centres]
    else:
        title, details = title_of(first), list(describe(first))
    if plan.goal != LessonPlan.of(first).goal:
        details.append(trn("Goal of {count} sum", "Goal of {count} sums", plan.goal))
    return title, details


def choices() -> dict[str, object]:
    """For the form's script: what each preset means, as the teacher chooses."""
    games = {
        name: {
            "largest": sizes_for(game)[-1],
            "minutes": {
                f"{preset} {size} {manner}": minutes(game, preset, size, forgiving=forgiving)
                for preset in PRESET_TITLES
                for size in sizes_for(game)
                for manner, forgiving in (("forgiving", True), ("strict", False))
            },
        }
        for name, game in GAMES.items()
    }
    others = {
        name: {
            "alone": other.page is not None,
            "levels": {preset: str(label) for preset, (label, _) in other.levels.items()},
        }
        for name, other in OTHER_ACTIVITIES.items()
    }
    return {"games": games, "others": others}


def suggested(last: LessonPlan | None, game_name: str, options: Mapping[str, str]) -> LessonPlan:
    """The last lesson again, or the whole class at the game that a link names, if it does."""
    last = last or LessonPlan.of(Centre(activity=next(iter(GAMES)), preset=FITTED))
    if not game_name:
        return last
    game, centre = find_game(game_name), last.groups[0].starts_at
    size, rules = min(centre.table_size, sizes_for(game)[-1]), game.rules.options.parsed(options)
    return LessonPlan.of(
        replace(centre, activity=game.name, table_size=size, options=rules), last.goal
    )


def with_another_group(plan: LessonPlan) -> LessonPlan:
    """An empty one, if there is room for it."""
    taken = {name for group in plan.groups for name in (group.emblem, group.name.casefold())}
    free = (key for key, name in EMBLEMS.items() if taken.isdisjoint((key, str(name).casefold())))
    if (emblem := next(free, None)) is None:
        raise AddendsError(tr("A lesson has from 1 to {most} groups.", most=len(EMBLEMS)))
    return replace(plan, groups=(*plan.groups, LessonGroup(Centre(activity=MY_SUMS), emblem)))


def check(plan: LessonPlan) -> None:
    if not 0 < plan.goal <= LARGEST_GOAL:
        raise FieldError(
            "goal", tr("The class goal must be from 1 to {most} sums.", most=LARGEST_GOAL)
        )
    emblems = [group.emblem for group in plan.groups]
    if not 0 < len(emblems) == len(EMBLEMS.keys() & emblems):
        raise AddendsError(tr("A lesson has from 1 to {most} groups.", most=len(EMBLEMS)))
    names: set[str] = set()
    for group in plan.groups:
        field = f"group.{group.emblem}.name"
        if len(group.name) > LONGEST_GROUP_NAME:
            problem = trn(
                "Use {count} character at most.",
                "Use {count} characters at most.",
                LONGEST_GROUP_NAME,
            )
            raise FieldError(field, problem)
        if name_of(group).casefold() in names:
            raise FieldError(field, tr("Another group has this name."))
        names.add(name_of(group).casefold())
        check_centre(group.starts_at)


def check_centre(centre: Centre) -> None:
    game = game_of(centre)
    if centre.preset not in (PRESETS if game else PRESET_TITLES):
        raise FieldError(
            "preset", tr("There is no preset called {name}.", name=excerpt(centre.preset))
        )
    if centre.minutes not in MINUTES:
        raise FieldError("minutes", tr("Choose {choices}.", choices=listed(MINUTES, "or")))
    if game:
        if centre.table_size not in (sizes := sizes_for(game)):
            problem = tr(
                "{game} seats from 1 to {most} at a table.", game=game.title, most=sizes[-1]
            )
            raise FieldError("table_size", problem)
        if centre.real_cards and centre.table_size < game.players[0]:
            raise FieldError(
                "table_size", tr("A bot cannot hold real cards. Choose larger tables.")
            )
        game.rules.options.checked(centre.options)


def kept_apart(connection: Connection, class_id: int) -> set[grouping.Pair]:
    return {frozenset(pair) for pair in pupils.apart_in(connection, class_id)}


def with_tables_laid_out(plan: LessonPlan) -> LessonPlan:
    """Each centre gets a run of table numbers, enough for any group that will come to it."""
    tables: list[int] = []
    for place, group in enumerate(plan.groups):
        if game := game_of(group.starts_at):
            size, most = group.starts_at.table_size, game.players[-1]
            needs = (grouping.table_sizes(len(each.pupils), size, most) for each in plan.groups)
            tables += [place] * max(map(len, needs))
    return replace(plan, tables=tuple(tables))


def propose_seating(
    connection: Connection,
    class_id: int,
    rota: Rota,
    present: Sequence[int],
    now: float,
    random: Random | None = None,
) -> dict[int, int]:
    """A table number for each pupil, from 1. It is 0 at a centre with no tables."""
    members = {pupil.id: pupil for pupil in pupils.of_class(connection, class_id)}
    animals = {pupil.id: pupil.avatar for pupil in members.values()}
    apart, devices = kept_apart(connection, class_id), pupils.devices(connection, class_id, now)
    numbers = dict.fromkeys(present, 0)
    for group in rota.groups:
        centre, own = rota.centre(group), [p for p in present if rota.group_of(p) == group]
        if own and (game := game_of(centre)):
            cost = _cost(connection, centre.grouping, {members[p].learner: p for p in own})
            tables = grouping.form_tables(
                own,
                size=centre.table_size,
                most=game.players[-1],
                cost=grouping.with_own_animals(cost, animals),
                apart=apart,
                devices=devices,
                random=random or Random(),
            )
            for table, number in zip(tables, rota.table_numbers(group), strict=False):
                numbers |= dict.fromkeys(table, number)
    return numbers


def _cost(connection: Connection, way: Grouping, ids: Mapping[str, int]) -> grouping.Cost:
    if way == "level":
        return grouping.by_level({ids[one]: n for one, n in levels(connection, [*ids]).items()})
    if way == "new":
        met = times_together(connection, [*ids]).items()
        return grouping.by_meetings({frozenset(ids.get(p, 0) for p in pair): n for pair, n in met})
    return grouping.at_random


def require_pupils(present: Collection[int]) -> None:
    if not present:
        raise FieldError("absent", tr("Nobody is here. Add pupils, or mark fewer as absent."))


def check_seating(rota: Rota, numbers: Mapping[int, int], apart: Collection[grouping.Pair]) -> None:
    """Give `apart` for a substitute, who must respect it without being told of it."""
    require_pupils(numbers)
    for number, table in grouping.by_table(numbers).items():
        if not number:
            continue
        game = find_game(rota.centre_at(number).activity)
        if len(table) > game.players[-1]:
            raise AddendsError(
                trn(
                    "Table {number} has {count} pupil, but {game} is for {most} at most.",
                    "Table {number} has {count} pupils, but {game} is for {most} at most.",
                    len(table),
                    number=number,
                    game=game.title,
                    most=game.players[-1],
                )
            )
        if any(grouping.clashes(pupil, table, apart) for pupil in table):
            raise AddendsError(
                tr("Only the class’s own teacher can start with these tables. Press Mix again.")
            )
