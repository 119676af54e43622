"""What can be wrong with a set-up, a record or a move."""

from typing import Any

from addends.language import tr


class AddendsError(Exception):
    """Bad input. The message is one line that names the cause."""


class FieldError(AddendsError):
    """Bad input in one field of a form, which is shown beside it."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class InvalidSetup(AddendsError):
    """An unknown game, preset or option, or the wrong number of players."""


class InvalidRecord(AddendsError):
    """A record that cannot be read, or whose chance outcomes are impossible."""


class Refusal(AddendsError):
    """A move that breaks a rule. Nothing has changed.

    The rules give a `code` and the `facts` involved. `Match.play` has the game's wording
    turn them into a `message` that a child can follow.
    """

    def __init__(self, code: str, /, **facts: Any) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
        self.message = code

    def __str__(self) -> str:
        return self.message


class MalformedMove(Refusal):
    """Text that is not a move of this game at all."""


class RefusedRecord(AddendsError):
    """A well-formed record in which the move at `index` breaks a rule."""

    def __init__(self, index: int, line: str, refusal: Refusal) -> None:
        super().__init__(
            tr(
                "move {index} ({move}) is refused: {cause}",
                index=index,
                move=excerpt(line),
                cause=refusal,
            )
        )
        self.index = index
        self.refusal = refusal


def excerpt(value: object, limit: int = 40) -> str:
    """Quote a user's value briefly and on one line."""
    text = repr(value)
    return text if len(text) <= limit else f"{text[:limit]}…"
