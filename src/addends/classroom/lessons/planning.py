"""What a lesson can be, and who sits with whom at its start."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Final

from sqlalchemy import Connection

from addends.classroom.lessons import grouping
from addends.classroom.reports.lessons import levels, times_together
from addends.engine.errors import AddendsError, excerpt
from addends.games import GAMES, find_game
from addends.games.game import Game
from addends.store import pupils
from addends.store.lessons import Grouping, LessonPlan

PRESET_LABELS: Final = {"starter": "Starter", "quick": "Quick", "standard": "Standard"}
GROUPINGS: Final[dict[Grouping, str]] = {
    "random": "At random",
    "level": "Similar level",
    "new": "New partners",
}
LARGEST_TABLE: Final = 6
"""Beyond this a child mostly waits."""
LARGEST_GOAL: Final = 100_000


@dataclass(frozen=True)
class Solo:
    """An activity that each pupil does alone, on a page of its own."""

    title: str
    levels: Mapping[str, tuple[str, str]]
    """For each preset, what it means and the page."""


SOLOS: Final = {
    "kakuro": Solo(
        "Kakuro puzzles",
        {
            "starter": ("4 × 4, easy", "/kakuro/play?size=4&level=easy"),
            "quick": ("5 × 5, easy", "/kakuro/play?size=5&level=easy"),
            "standard": ("7 × 7, medium", "/kakuro/play?size=7&level=medium"),
        },
    ),
    "practice": Solo(
        "Sum practice",
        {
            "starter": ("2 cards", "/practice/play?cards=2"),
            "quick": ("up to 3 cards", "/practice/play?cards=3"),
            "standard": ("up to 4 cards", "/practice/play?cards=4"),
        },
    ),
}


def game_of(plan: LessonPlan) -> Game | None:
    return None if plan.activity in SOLOS else find_game(plan.activity)


def has_live_tables(plan: LessonPlan) -> bool:
    return plan.activity not in SOLOS and not plan.real_cards


def title_of(plan: LessonPlan) -> str:
    return SOLOS[plan.activity].title if plan.activity in SOLOS else GAMES[plan.activity].title


def solo_page(plan: LessonPlan) -> str | None:
    return SOLOS[plan.activity].levels[plan.preset][1] if plan.activity in SOLOS else None


def sizes_for(game: Game) -> range:
    """A table of one plays a bot."""
    return range(1, min(game.players[-1], LARGEST_TABLE) + 1)


def minutes(game: Game, preset: str, table_size: int, *, forgiving: bool) -> int | None:
    return game.minutes(preset, max(table_size, game.players[0]), forgiving=forgiving)


def describe(plan: LessonPlan) -> str:
    """What a title leaves out: `Quick · tables of 3 · at random`."""
    parts = [PRESET_LABELS[plan.preset]]
    if game := game_of(plan):
        if plan.table_size == 1:
            parts.append("each against a bot")
        else:
            parts += [f"tables of {plan.table_size}", GROUPINGS[plan.grouping].lower()]
        if plan.options:
            parts.append("house rules")
        elif length := minutes(game, plan.preset, plan.table_size, forgiving=plan.forgiving):
            parts.append(f"about {length} min a game")
        if plan.real_cards:
            parts.append("with real cards and dice")
    else:
        parts.append(SOLOS[plan.activity].levels[plan.preset][0])
    return " · ".join(parts)


def check(plan: LessonPlan) -> None:
    if plan.preset not in PRESET_LABELS:
        raise AddendsError(f"There is no preset called {excerpt(plan.preset)}.")
    if not 0 < plan.goal <= LARGEST_GOAL:
        raise AddendsError(f"The class goal must be from 1 to {LARGEST_GOAL:,} sums.")
    if game := game_of(plan):
        if plan.table_size not in sizes_for(game):
            raise AddendsError(f"{game.title} seats from 1 to {sizes_for(game)[-1]} at a table.")
        if plan.real_cards and plan.table_size < game.players[0]:
            raise AddendsError("A bot cannot hold real cards. Choose larger tables.")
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
    if game is None:
        return dict.fromkeys(present, 0)
    learners = [str(pupil) for pupil in present]
    cost: grouping.Cost = grouping.at_random
    if plan.grouping == "level":
        accuracy = levels(connection, learners, now)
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


def by_table(seating: Mapping[int, int]) -> dict[int, list[int]]:
    tables: dict[int, list[int]] = {number: [] for number in sorted(set(seating.values()))}
    for pupil, number in seating.items():
        tables[number].append(pupil)
    return tables


def check_seating(plan: LessonPlan, seating: Mapping[int, int]) -> None:
    if not seating:
        raise AddendsError("Nobody is here. Add pupils, or mark fewer as absent.")
    if game := game_of(plan):
        for number, table in by_table(seating).items():
            if len(table) > game.players[-1]:
                raise AddendsError(
                    f"Table {number} has {len(table)} pupils, "
                    f"but {game.title} is for {game.players[-1]} at most."
                )
