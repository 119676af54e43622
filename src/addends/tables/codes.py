"""The short code that leads to a table."""

import secrets
import unicodedata
from typing import Final

ALPHABET: Final = "CHJKMNPRTWXY34679"
"""No two look alike in a child's hand or across a room, and without vowels they spell nothing."""
LENGTH: Final = 5


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.SystemRandom().sample(ALPHABET, length))


def tidy_code(typed: str) -> str:
    """Forgive letter case, spaces, dashes and a keyboard's full-width forms."""
    plain = unicodedata.normalize("NFKC", typed[:100]).upper()
    return "".join(character for character in plain if character.isalnum())
