"""Teachers' accounts, and the keys that let a teacher, a tablet or a substitute in."""

from typing import Final

from sqlalchemy import Connection

from addends.classroom.accounts import keys, passwords
from addends.classroom.accounts.throttle import TooSoon, wait_after, wait_left
from addends.engine.errors import AddendsError
from addends.language import tr
from addends.language.typed_names import clean_name
from addends.store.database import Database
from addends.store.school import classes, staff
from addends.store.school.staff import Key, KeyKind, Teacher
from addends.tables.codes import tidy_code

HOUR: Final = 3600
DAY: Final = 24 * HOUR
SIGN_IN_SECONDS: Final = 12 * HOUR
KEY_SECONDS: Final[dict[KeyKind, int]] = {
    "first": 7 * DAY,
    "invitation": 7 * DAY,
    "reset": 7 * DAY,
    "pairing": 5 * 60,
    "pass": DAY,
}
LONGEST_NAME: Final = 60
PLAIN_HTTP: Final = "passwords over plain HTTP"
"""The switch that lets a password cross the network unencrypted."""


class BadKey(AddendsError):
    def __init__(self) -> None:
        super().__init__(tr("That code is wrong, has been used or has expired. Ask for a new one."))


def login_of(name: str) -> str:
    """`Ms. O’Neil` signs in as `ms o'neil` too."""
    return " ".join(clean_name(name).casefold().replace("’", "'").replace(".", " ").split())


def issue_key(connection: Connection, /, kind: KeyKind, starts: float, **belongs: object) -> str:
    """The only time that the key itself is known."""
    key = keys.new_code(keys.STAFF_KEY_LENGTH)
    expires = starts + KEY_SECONDS[kind]
    staff.add_key(
        connection, digest=keys.digest(key), kind=kind, starts=starts, expires=expires, **belongs
    )
    return keys.in_fours(key)


def first_teacher_key(connection: Connection, now: float) -> str | None:
    return None if staff.any_teacher(connection) else issue_key(connection, "first", now)


def find_key(connection: Connection, typed: str, now: float) -> Key | None:
    found = staff.find_keys(connection, now, digest=keys.digest(tidy_code(typed)))
    return found[0] if found else None


def known_key(connection: Connection, typed: str, now: float) -> Key:
    if key := find_key(connection, typed, now):
        return key
    raise BadKey


def add_teacher(connection: Connection, name: str, password_hash: str, now: float) -> int:
    name = clean_name(name)
    if not login_of(name) or len(name) > LONGEST_NAME:
        raise AddendsError(
            tr("A teacher's name needs from 1 to {most} characters.", most=LONGEST_NAME)
        )
    teacher_id = staff.add_teacher(connection, name, login_of(name), password_hash, now)
    if teacher_id is None:
        raise AddendsError(tr("Another teacher here has that name. Add an initial to yours."))
    staff.remove_keys(connection, kind="first")
    return teacher_id


def register(connection: Connection, key: Key, name: str, password_hash: str, now: float) -> str:
    """Spends a first-teacher link or an invitation on a new account, and signs it in."""
    # Each start of the server prints another first link. Using one must spend them all at once.
    spent = {"kind": "first"} if key.kind == "first" else {"id": key.id, "kind": "invitation"}
    if key.id not in staff.remove_keys(connection, **spent):
        raise BadKey
    teacher_id = add_teacher(connection, name, password_hash, now)
    if key.class_id:
        classes.add_teacher(connection, key.class_id, teacher_id)
    return _sign_in(connection, now + SIGN_IN_SECONDS, teacher_id=teacher_id)


def accept_class(connection: Connection, key: Key, teacher_id: int) -> None:
    """Spends an invitation on a teacher who has an account already."""
    if not (key.class_id and staff.remove_keys(connection, id=key.id, kind="invitation")):
        raise BadKey
    classes.add_teacher(connection, key.class_id, teacher_id)


def admit(connection: Connection, key: Key, now: float) -> str:
    """A pairing works once. A pass works all day, for both the projector and a tablet."""
    if key.kind == "pairing":
        if not staff.remove_keys(connection, id=key.id):
            raise BadKey
        return _sign_in(connection, now + SIGN_IN_SECONDS, teacher_id=key.teacher_id, paired=True)
    if now < key.starts:
        raise AddendsError(tr("This pass is for a later day."))
    return _sign_in(connection, key.expires, pass_id=key.id)


async def _owner_of_password(db: Database, name: str, password: str, now: float) -> Teacher | None:
    teacher = await db.read(staff.find_teacher, login=login_of(name[: 2 * LONGEST_NAME]))
    if teacher:
        wait = wait_left(teacher.guesses, teacher.next_guess, now)
        # Counted before it is checked, so that guesses sent together cannot all slip through.
        next_guess = now + wait_after(teacher.guesses + 1)
        if wait or not await db.write(staff.count_guess, teacher, next_guess):
            raise TooSoon.by(wait)
    if not await passwords.matches(password, teacher.password if teacher else None) or not teacher:
        return None
    await db.write(staff.change_teacher, teacher.id, guesses=0, next_guess=0)
    return teacher


async def confirm_password(db: Database, teacher: Teacher, password: str, now: float) -> None:
    if not await _owner_of_password(db, teacher.name, password, now):
        raise AddendsError(tr("That is not your password."))


async def sign_in(db: Database, name: str, password: str, now: float) -> str:
    """The secret for the browser to keep."""
    teacher = await _owner_of_password(db, name, password, now)
    if teacher is None:
        raise AddendsError(tr("That name and password do not match."))
    return await db.write(_sign_in, now + SIGN_IN_SECONDS, teacher_id=teacher.id)


def set_password(
    connection: Connection, teacher_id: int, password_hash: str, keep: str = ""
) -> None:
    staff.change_teacher(connection, teacher_id, password=password_hash, guesses=0, next_guess=0)
    staff.remove_keys(connection, teacher_id=teacher_id, kind="reset")
    sign_out_elsewhere(connection, teacher_id, keep)


def choose_password(connection: Connection, key: Key, password_hash: str, now: float) -> str:
    """Spends an administrator's reset on a new password, and signs in."""
    if not (key.teacher_id and staff.remove_keys(connection, id=key.id, kind="reset")):
        raise BadKey
    set_password(connection, key.teacher_id, password_hash)
    return _sign_in(connection, now + SIGN_IN_SECONDS, teacher_id=key.teacher_id)


def sign_out_elsewhere(connection: Connection, teacher_id: int, keep: str) -> None:
    """Ends every sign-in but the one whose secret is `keep`."""
    staff.remove_sign_ins(connection, but=keys.digest(keep), teacher_id=teacher_id)
    staff.remove_keys(connection, teacher_id=teacher_id, kind="pairing")


def remove_from_class(connection: Connection, class_id: int, teacher_id: int) -> None:
    classes.lock(connection, class_id)
    if all(teacher.id == teacher_id for teacher in staff.teachers_of(connection, class_id)):
        raise AddendsError(
            tr("A class needs a teacher. Add another first, or erase it under Data.")
        )
    classes.remove_teacher(connection, class_id, teacher_id)
    # A pass or an invitation of their own making would be a way back in.
    staff.remove_keys(connection, class_id=class_id, teacher_id=teacher_id)


def _sign_in(
    connection: Connection, /, expires: float, *, paired: bool = False, **who: int | None
) -> str:
    secret = keys.new_secret()
    staff.add_sign_in(connection, digest=keys.digest(secret), paired=paired, expires=expires, **who)
    return secret
