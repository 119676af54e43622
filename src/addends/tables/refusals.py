"""Why a table, rather than a game's rules, says no."""

from contextlib import suppress
from typing import Final

import msgspec

from addends.engine.errors import AddendsError, Refusal
from addends.language import Phrase
from addends.tables.protocol import AnyCommand, Command, Refused

_MESSAGES: Final = {
    "malformed": Phrase("The table did not understand that."),
    "no_table": Phrase("There is no table with that code."),
    "not_allowed": Phrase("Sign in to your class first."),
    "crowded": Phrase("Too many people are watching."),
    "other_tab": Phrase("This table is open in too many other tabs."),
    "busy": Phrase("Too busy! Try again soon."),
    "too_many_tables": Phrase("Too many new tables. Try again soon."),
    "not_saved": Phrase("That could not be saved. Try again."),
    "too_long": Phrase("This game is too long. Start another."),
    "not_your_seat": Phrase("That is somebody else's seat."),
    "no_such_seat": Phrase("There is no such seat."),
    "players_only": Phrase("Only a player can do that."),
    "host_only": Phrase("Only the host can do that."),
    "teacher_only": Phrase("Only the teacher can do that."),
    "removed": Phrase("Ask the host to let you back in."),
    "table_full": Phrase("No free seats. You can watch."),
    "too_few_players": Phrase("This game needs more players."),
    "seats_changed": Phrase("The seats changed. Look again."),
    "still_here": Phrase("That player is still here."),
    "second_hand": Phrase("You saw another hand. Wait for the next round."),
    "game_over": Phrase("This game is over."),
    "seated_by_lesson": Phrase("Move pupils or take them out on the lesson’s page."),
    "no_such_request": Phrase("That person is no longer asking."),
    "not_started": Phrase("The game has not started yet."),
    "already_started": Phrase("The game has already started."),
    "not_over": Phrase("The game is not over yet."),
    "closed": Phrase("This table has closed."),
    "no_rematch": Phrase("That was the last game."),
    "paused": Phrase("The game is paused."),
    "on_break": Phrase("Come back to your seat first."),
    "stale": Phrase("The game has moved on since then."),
    "too_fast": Phrase("Not so fast!"),
    "no_reactions": Phrase("Reactions are off at this table."),
}
FINAL: Final = frozenset({"no_table", "not_allowed", "crowded", "other_tab"})
"""After these, connecting again is no use."""
_QUIET: Final = frozenset({"stale", "too_fast"})
_decode_command: Final = msgspec.json.Decoder(AnyCommand).decode


class TableRefusal(AddendsError):
    def __init__(self, code: str, *, quiet: bool = False, message: str = "") -> None:
        super().__init__(message or str(_MESSAGES[code]))
        self.code = code
        self.quiet = quiet or code in _QUIET


def refused(command: Command, error: AddendsError) -> Refused:
    seat = getattr(command, "seat", None)
    if isinstance(error, Refusal):
        return Refused(command.id, error.code, error.message, seat, error.facts)
    if isinstance(error, TableRefusal):
        return Refused(command.id, error.code, str(error), seat, quiet=error.quiet)
    return Refused(command.id, "invalid", str(error), seat)


class _Unknown(msgspec.Struct):
    id: str


def command_or_refusal(data: bytes) -> Command | Refused:
    try:
        command: Command = _decode_command(data)
    except (ValueError, RecursionError):
        # With its id, the browser knows to stop sending it again.
        unknown = Command()
        with suppress(ValueError, RecursionError):
            unknown.id = msgspec.json.decode(data, type=_Unknown).id[:40]
        return refused(unknown, TableRefusal("malformed"))
    return command
