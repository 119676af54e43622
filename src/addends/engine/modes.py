"""Ways to play that matter too much to sit among the house rules, such as a race or no race."""

from collections.abc import Sequence
from typing import cast

from msgspec import Struct

from addends.engine.game import Game
from addends.engine.options import OptionValues


class Mode(Struct, frozen=True):
    label: str
    text: str
    icon: str
    options: OptionValues
    """All of a game's modes set the same options."""


def modes_of(game: Game) -> Sequence[Mode]:
    """The game's `MODES`. Most games have none."""
    return cast(Sequence[Mode], game.part("modes") or ())
