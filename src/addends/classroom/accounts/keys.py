"""Codes that people type, and secrets that only browsers see."""

import hashlib
import secrets
from typing import Final

from addends.tables.codes import ALPHABET

CLASS_CODE_LENGTH: Final = 6
"""One more than a table's, so that one box can take either."""
STAFF_KEY_LENGTH: Final = 16
"""65 bits: enough that a plain digest protects it, and that guessing needs no limit."""


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def in_fours(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
