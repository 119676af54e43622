"""What a lesson can be, and who sits with whom at its start."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Final

from msgspec.structs import replace
from sqlalchemy import Connection

from addends.classroom.lessons import grouping
from addends.classroom.reports.lessons import levels, times_together
from addends.engine.errors import AddendsError, FieldError, excerpt
from addends.engine.options import PRESET_TITLES
from addends.games import GAMES, find_game
from addends.games.game import Game
from addends.language import Phrase, tr, trn
from addends.learning.rounds import Occasion
from addends.store import pupils
from addends.store.lessons import Grouping, LessonPlan

GROUPINGS: Final[dict[Grouping, Phrase]] = {
    "random": Phrase("At random"),
    "level": Phrase("Similar level"),
    "new": Phrase("New partners"),
}
GAPS: Final[dict[Occasion, tuple[Phrase, Phrase]]] = {
    "warm_up": (Phrase("While the others sit down"), Phrase("No warm-up")),
    "between": (Phrase("Between rounds and games"), Phrase("No sums between rounds")),
    "waiting": (Phrase("While a turn is far off"), Phrase("No sums between turns")),
}
"""Where a lesson asks sums, each with what is said of a plan that does without."""
LARGEST_TABLE: Final = 6
"""Beyond this a child mostly waits."""
LARGEST_GOAL: Final = 100_000


@dataclass(frozen=True)
class PuzzleActivity:
    """Each pupil does it alone, on a page of its own."""

    title: Phrase
    levels: Mapping[str, tuple[Phrase, str]]
    """For each preset, what it means and the page."""


PUZZLE_ACTIVITIES: Final = {
    "kakuro": PuzzleActivity(
        Phrase("Kakuro puzzles"),
        {
            "starter": (Phrase("4 × 4, easy"), "/kakuro/play?size=4&level=easy"),
            "quick": (Phrase("5 × 5, easy"), "/kakuro/play?size=5&level=easy"),
            "standard": (Phrase("7 × 7, medium"), "/kakuro/play?size=7&level=medium"),
        },
    ),
    "practice": PuzzleActivity(
        Phrase("Sum practice"),
        {
            "starter": (Phrase("2 cards"), "/practice/play?cards=2"),
            "quick": (Phrase("Up to 3 cards"), "/practice/play?cards=3"),
            "standard": (Phrase("Up to 4 cards"), "/practice/play?cards=4"),
        },
    ),
}


def game_of(plan: LessonPlan) -> Game | None:
    return None if plan.activity in PUZZLE_ACTIVITIES else find_game(plan.activity)


def has_live_tables(plan: LessonPlan) -> bool:
    return plan.activity not in PUZZLE_ACTIVITIES and not plan.real_cards


def title_of(plan: LessonPlan) -> str:
    return str((PUZZLE_ACTIVITIES.get(plan.activity) or GAMES[plan.activity]).title)


def page_of(plan: LessonPlan) -> str | None:
    activity = PUZZLE_ACTIVITIES.get(plan.activity)
    return activity.levels[plan.preset][1] if activity else None


def sizes_for(game: Game) -> range:
    """A table of one plays a bot."""
    return range(1, min(game.players[-1], LARGEST_TABLE) + 1)


def minutes(game: Game, preset: str, table_size: int, *, forgiving: bool) -> int | None:
    return game.minutes(preset, max(table_size, game.players[0]), forgiving=forgiving)


def describe(plan: LessonPlan) -> Iterator[str]:
    """All that the title leaves out, so that two different plans never read the same."""
    usual = LessonPlan(activity=plan.activity)
    yield str(PRESET_TITLES[plan.preset])
    if game := game_of(plan):
        if plan.table_size == 1:
            yield tr("Each against a bot")
        else:
            yield tr("Tables of {size}", size=plan.table_size)
        if plan.table_size > 1 or plan.grouping != usual.grouping:
            yield str(GROUPINGS[plan.grouping])
        declared = game.rules.options.declared()
        yield from (declared[name].stated(value) for name, value in plan.options.items())
        length = minutes(game, plan.preset, plan.table_size, forgiving=plan.forgiving)
        if length and not plan.options:
            yield tr("About {minutes} min a game", minutes=length)
        switches = {
            tr("Strict rules"): not plan.forgiving,
            tr("Real cards and dice"): plan.real_cards,
            tr("Sound"): plan.sound,
            tr("Reactions"): plan.reactions,
        }
        yield from filter(switches.get, switches)
        yield from (str(off) for gap, (_, off) in GAPS.items() if gap in plan.sums_off)
    else:
        yield str(PUZZLE_ACTIVITIES[plan.activity].levels[plan.preset][0])
    if plan.goal != usual.goal:
        yield trn("Goal of {count} sum", "Goal of {count} sums", plan.goal)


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
    puzzles = {
        name: {preset: str(label) for preset, (label, _) in activity.levels.items()}
        for name, activity in PUZZLE_ACTIVITIES.items()
    }
    return {"games": games, "puzzles": puzzles}


def suggested(last: LessonPlan | None, game_name: str, options: Mapping[str, str]) -> LessonPlan:
    """The last lesson again, with the game that a report suggests, if it does."""
    last = last or LessonPlan(activity=next(iter(GAMES)))
    if not game_name:
        return last
    game = find_game(game_name)
    size = min(last.table_size, sizes_for(game)[-1])
    return replace(
        last, activity=game.name, table_size=size, options=game.rules.options.parsed(options)
    )


def check(plan: LessonPlan) -> None:
    if plan.preset not in PRESET_TITLES:
        raise FieldError(
            "preset", tr("There is no preset called {name}.", name=excerpt(plan.preset))
        )
    if not 0 < plan.goal <= LARGEST_GOAL:
        raise FieldError(
            "goal", tr("The class goal must be from 1 to {most} sums.", most=LARGEST_GOAL)
        )
    if game := game_of(plan):
        if plan.table_size not in (sizes := sizes_for(game)):
            problem = tr(
                "{game} seats from 1 to {most} at a table.", game=game.title, most=sizes[-1]
            )
            raise FieldError("table_size", problem)
        if plan.real_cards and plan.table_size < game.players[0]:
            raise FieldError(
                "table_size", tr("A bot cannot hold real cards. Choose larger tables.")
            )
        game.rules.options.checked(plan.options)


def kept_apart(connection: Connection, class_id: int) -> set[grouping.Pair]:
    return {frozenset(pair) for pair in pupils.apart_in(connection, class_id)}


def propose_seating(
    connection: Connection,
    class_id: int,
    plan: LessonPlan,
    present: Sequence[int],
    now: float,
    random: Random | None = None,
) -> dict[int, int]:
    """A table number for each pupil, from 1. It is 0 in a lesson with no tables."""
    game = game_of(plan)
    if game is None or not present:
        return dict.fromkeys(present, 0)
    learners = [str(pupil) for pupil in present]
    cost: grouping.Cost = grouping.at_random
    if plan.grouping == "level":
        accuracy = levels(connection, learners)
        cost = grouping.by_level({int(learner): level for learner, level in accuracy.items()})
    elif plan.grouping == "new":
        met = times_together(connection, learners)
        cost = grouping.by_meetings({frozenset(map(int, pair)): n for pair, n in met.items()})
    animals = {pupil.id: pupil.avatar for pupil in pupils.of_class(connection, class_id)}
    tables = grouping.form_tables(
        present,
        size=plan.table_size,
        most=game.players[-1],
        cost=grouping.with_own_animals(cost, animals),
        apart=kept_apart(connection, class_id),
        devices=pupils.devices(connection, class_id, now),
        random=random or Random(),
    )
    return {pupil: number for number, table in enumerate(tables, 1) for pupil in table}


def require_pupils(present: Collection[int]) -> None:
    if not present:
        raise FieldError("absent", tr("Nobody is here. Add pupils, or mark fewer as absent."))


def check_seating(
    plan: LessonPlan, numbers: Mapping[int, int], apart: Collection[grouping.Pair]
) -> None:
    """Give `apart` for a substitute, who must respect it without being told of it."""
    require_pupils(numbers)
    if (game := game_of(plan)) is None:
        return
    for number, table in grouping.by_table(numbers).items():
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
