"""Match me: choosing a bot's level from a player's recent results."""

from collections.abc import Sequence
from typing import Final

from addends.engine.contract import LEVELS

_STREAK: Final = 2
"""One result is mostly luck, so it takes two in a row to move."""


def matched_level(recent: Sequence[tuple[str, bool]]) -> str:
    """The next level, given the level of each recent opponent and whether the player won.

    Results are oldest first. Only the bot changes: dice and cards are never rigged.
    """
    recent = [(level, won) for level, won in recent if level in LEVELS]
    if not recent:
        return LEVELS[0]
    level, won = recent[-1]
    if recent[-_STREAK:].count((level, won)) < _STREAK:
        return level
    step = LEVELS.index(level) + (1 if won else -1)
    return LEVELS[step] if 0 <= step < len(LEVELS) else level
