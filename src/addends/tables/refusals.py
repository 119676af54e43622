"""Why a table, rather than a game's rules, says no."""

from typing import Final

from addends.engine.errors import AddendsError, Refusal
from addends.tables.protocol import Refused

_MESSAGES: Final = {
    "malformed": "The table did not understand that.",
    "no_table": "There is no table with that code.",
    "not_allowed": "This table belongs to a class. Sign in to your class first.",
    "crowded": "This table has all the watchers that it can hold.",
    "other_tab": "This table is open in too many other tabs.",
    "busy": "The table is very busy. Try again in a moment.",
    "too_many_tables": "That is a lot of new tables. Wait a moment, then try again.",
    "not_saved": "That could not be saved, so it did not happen. Try again in a moment.",
    "too_long": "This game has gone on for too long. Start a new one.",
    "not_your_seat": "That is somebody else's seat.",
    "no_such_seat": "There is no such seat.",
    "players_only": "Only a player can do that.",
    "host_only": "Only the host can do that.",
    "teacher_only": "Only the teacher can do that.",
    "removed": "The host has taken you off this table. Ask them to let you back in.",
    "table_full": "All the seats are taken, but you can watch.",
    "too_few_players": "This game needs more players. Invite someone or add a bot.",
    "seats_changed": "The seats have just changed. Have another look.",
    "still_here": "That player is still here.",
    "no_such_request": "That person is no longer asking.",
    "not_started": "The game has not started yet.",
    "already_started": "The game has already started.",
    "not_over": "The game is not over yet.",
    "closed": "This table has closed.",
    "no_rematch": "That was the last game.",
    "paused": "The game is paused.",
    "on_break": "A bot is keeping your seat. Come back first.",
    "stale": "The game has moved on since then.",
    "too_fast": "Not so fast!",
    "no_reactions": "Reactions are off at this table.",
}
FINAL: Final = frozenset({"no_table", "not_allowed", "crowded", "other_tab"})
"""After these, connecting again is no use."""
_QUIET: Final = frozenset({"stale", "too_fast"})


class TableRefusal(AddendsError):
    def __init__(self, code: str, *, quiet: bool = False, message: str = "") -> None:
        super().__init__(message or _MESSAGES[code])
        self.code = code
        self.quiet = quiet or code in _QUIET


def refused(command_id: str, error: AddendsError, seat: int | None = None) -> Refused:
    if isinstance(error, Refusal):
        return Refused(command_id, error.code, error.message, seat, error.facts)
    if isinstance(error, TableRefusal):
        return Refused(command_id, error.code, str(error), seat, quiet=error.quiet)
    return Refused(command_id, "invalid", str(error), seat)
