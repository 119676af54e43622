"""What a group can do at a centre: play a game, work alone, or sit with the teacher."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from addends.games import GAMES, find_game
from addends.games.game import Game
from addends.language import Phrase
from addends.store.school.homework import MY_SUMS
from addends.store.school.lessons import Centre

FITTED: Final = "fitted"
"""In place of a game's preset: each table gets sums that fit its pupils."""
WITH_TEACHER: Final = "teacher"


@dataclass(frozen=True)
class OtherActivity:
    """One that is no game, and so has no tables."""

    title: Phrase
    icon: str
    colour: str
    page: str | None = None
    """Where each pupil works alone."""
    levels: Mapping[str, tuple[Phrase, str]] = field(default_factory=dict)
    """For each preset, what it means and the page's query."""


OTHER_ACTIVITIES: Final = {
    MY_SUMS: OtherActivity(Phrase("My sums"), "plus", "green", "/sums"),
    "kakuro": OtherActivity(
        Phrase("Kakuro puzzles"),
        "grid",
        "purple",
        "/kakuro/play",
        {
            "starter": (Phrase("4 × 4, easy"), "?size=4&level=easy"),
            "quick": (Phrase("5 × 5, easy"), "?size=5&level=easy"),
            "standard": (Phrase("7 × 7, medium"), "?size=7&level=medium"),
        },
    ),
    "practice": OtherActivity(
        Phrase("Sum practice"),
        "target",
        "pink",
        "/practice/play",
        {
            "starter": (Phrase("2 cards"), "?cards=2"),
            "quick": (Phrase("Up to 3 cards"), "?cards=3"),
            "standard": (Phrase("Up to 4 cards"), "?cards=4"),
        },
    ),
    WITH_TEACHER: OtherActivity(Phrase("With the teacher"), "teacher", "orange"),
}


def game_of(centre: Centre) -> Game | None:
    return None if centre.activity in OTHER_ACTIVITIES else find_game(centre.activity)


def has_live_tables(centre: Centre) -> bool:
    return centre.activity not in OTHER_ACTIVITIES and not centre.real_cards


def title_of(centre: Centre) -> str:
    return titles()[centre.activity]


def titles() -> dict[str, str]:
    return {name: str(game.title) for name, game in GAMES.items()} | {
        name: str(other.title) for name, other in OTHER_ACTIVITIES.items()
    }


def page_of(centre: Centre) -> str | None:
    other = OTHER_ACTIVITIES.get(centre.activity)
    if other is None or other.page is None:
        return None
    return other.page + (other.levels[centre.preset][1] if other.levels else "")


def needs_tablets(centre: Centre) -> bool:
    return has_live_tables(centre) or page_of(centre) is not None
