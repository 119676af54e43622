"""Teachers' passwords. Hashing takes a twentieth of a second, so a server awaits it."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import cache
from typing import Final

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from addends.engine.errors import AddendsError
from addends.language import tr

SHORTEST: Final = 8
LONGEST: Final = 200

_HASHER: Final = PasswordHasher()
# Each hash takes 64 MB, so a crowd of sign-ins must queue.
_THREADS: Final = ThreadPoolExecutor(2, "passwords")


def hash_now(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise AddendsError(
            tr("A password needs from {least} to {most} characters.", least=SHORTEST, most=LONGEST)
        )
    return _HASHER.hash(_encoded(password))


async def hashed(password: str) -> str:
    return await asyncio.get_running_loop().run_in_executor(
        _THREADS, copy_context().run, hash_now, password
    )


async def matches(password: str, stored: str | None) -> bool:
    """Takes as long for a teacher who does not exist, whose `stored` is None."""
    return await asyncio.get_running_loop().run_in_executor(_THREADS, _verify, password, stored)


def _verify(password: str, stored: str | None) -> bool:
    try:
        _HASHER.verify(stored or _decoy(), _encoded(password[: LONGEST + 1]))
    except (VerificationError, InvalidHashError):
        return False
    return stored is not None


def _encoded(password: str) -> bytes:
    # Keyboards differ in how they compose an accent.
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


@cache
def _decoy() -> str:
    return _HASHER.hash("")
