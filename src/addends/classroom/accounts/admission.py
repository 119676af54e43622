"""Signing pupils in, by card or by pictures."""

import hmac
from collections.abc import Sequence
from typing import Final

from sqlalchemy import Connection

from addends.classroom.accounts import keys
from addends.classroom.accounts.pictures import new_pictures
from addends.classroom.accounts.throttle import TooSoon, wait_after, wait_left
from addends.store.school import classes, lessons, pupils
from addends.store.school.pupils import Pupil

SIGN_IN_SECONDS: Final = 8 * 3600
"""A school day. Tomorrow's child on the same tablet does not find today's signed in."""
OPEN_SECONDS: Final = 2 * 3600
"""How long a class stays open when no lesson is keeping it so."""


def guess_pictures(connection: Connection, pupil: Pupil, guess: Sequence[str], now: float) -> bool:
    classes.lock(connection, pupil.class_id)
    latest = pupils.by_id(connection, pupil.id)
    if latest is None:
        return False
    if wait := wait_left(latest.guesses, latest.next_guess, now):
        raise TooSoon.by(wait)
    if hmac.compare_digest(keys.digest(" ".join(guess)), keys.digest(" ".join(latest.pictures))):
        return True
    if lessons.spend_spare_pictures(connection, pupil.id, guess):
        return True
    wrong = latest.guesses + 1
    pupils.change(connection, pupil.id, guesses=wrong, next_guess=now + wait_after(wrong))
    return False


def sign_in(connection: Connection, pupil: Pupil, device: str, now: float) -> list[Pupil]:
    """Returns the classmates who are signed in there too. Another class's pupils are signed out."""
    others = [other for other in pupils.on_device(connection, device, now) if other.id != pupil.id]
    pupils.sign_out(connection, [other.id for other in others if other.class_id != pupil.class_id])
    pupils.sign_in(connection, pupil.id, device, now, now + SIGN_IN_SECONDS)
    forgive_guesses(connection, pupil.id)
    return [other for other in others if other.class_id == pupil.class_id]


def forgive_guesses(connection: Connection, pupil_id: int) -> None:
    pupils.change(connection, pupil_id, guesses=0, next_guess=0)


def replace_card(connection: Connection, pupil_id: int) -> None:
    """The old card and its pictures stop working, and so does any sign-in made with them."""
    pupils.change(connection, pupil_id, card=keys.new_secret(), pictures=new_pictures())
    forgive_guesses(connection, pupil_id)
    pupils.sign_out(connection, [pupil_id])
