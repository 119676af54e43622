"""Codes that people type, and secrets that only browsers see."""

import hashlib
import secrets
import unicodedata
from typing import Final

ALPHABET: Final = "BCDFGHJKMNPRTVWXY34679"
"""No vowels, so no words, and nothing that looks like another character."""
CLASS_CODE_LENGTH: Final = 6
STAFF_KEY_LENGTH: Final = 16
"""71 bits: enough that a plain digest protects it, and that guessing needs no limit."""


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def tidy_code(typed: str) -> str:
    """Forgives case, spaces, dashes and full-width letters."""
    plain = unicodedata.normalize("NFKC", typed[:100]).upper()
    return "".join(character for character in plain if character.isascii() and character.isalnum())


def in_fours(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
