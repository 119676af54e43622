"""From whatever was typed to a table, and to who the visitor is there."""

import re
import unicodedata
from typing import Final

from fastapi import HTTPException
from starlette.requests import HTTPConnection

from addends.classroom.accounts.keys import CLASS_CODE_LENGTH
from addends.classroom.accounts.throttle import TooSoon
from addends.engine.errors import AddendsError
from addends.language import Phrase, listed, tr
from addends.store.school import classes
from addends.store.school.classes import SchoolClass
from addends.tables.codes import ALPHABET, LENGTH, tidy_code
from addends.tables.model import Summary, Visitor
from addends.tables.refusals import TableRefusal
from addends.web.access.lessons import identify
from addends.web.forms import concerning
from addends.web.services import client_address, device_of, services_of

_CODE_IN_LINK: Final = re.compile(r"(?:/t/|/class(?:/code)?#|/join\?code=)(\w+)", re.IGNORECASE)
_CODE_AS_WORD: Final = re.compile(rf"\b[{ALPHABET}]{{{LENGTH},{CLASS_CODE_LENGTH}}}\b")
_OWN_LINK: Final = re.compile(r"/class/card#[\w-]+|/replay\?table=\w+(?:&match=\d+)?", re.ASCII)


async def destination(connection: HTTPConnection, typed: str) -> SchoolClass | str:
    """The class or the path that a form's `code` leads to. It may be a link, or in a message."""
    with concerning("code"):
        try:
            return await _look_up(connection, typed)
        except HTTPException as error:
            raise (TooSoon if error.status_code == 429 else AddendsError)(error.detail) from None


async def _look_up(connection: HTTPConnection, typed: str) -> SchoolClass | str:
    if link := _OWN_LINK.search(typed):
        return link[0]
    code = _code_in(typed)
    if len(code) == CLASS_CODE_LENGTH:
        _allow_guess(connection)
        if school_class := await services_of(connection).db.read(classes.by_code, code):
            return school_class
        _count_miss(connection)
        raise AddendsError(tr("No class has that code. A game’s code is one letter shorter."))
    table, visitor = await visit(connection, code)
    if visitor and table.setup.phase == "closed":
        raise AddendsError(tr("That game has ended. Ask your friend for a new code."))
    return f"/t/{table.code}"


def _code_in(typed: str) -> str:
    """A code by itself, in a link, or in a friend's message."""
    text = unicodedata.normalize("NFKC", typed).upper()
    if found := _CODE_IN_LINK.search(text):
        code = tidy_code(found[1])
    elif (
        len(words := _CODE_AS_WORD.findall(text)) == 1 and len(tidy_code(text)) > CLASS_CODE_LENGTH
    ):
        code = words[0]
    elif "://" in text:
        raise AddendsError(tr("That link has no code in it. Type the code from the other screen."))
    else:
        code = tidy_code(text)
    if len(code) not in (LENGTH, CLASS_CODE_LENGTH):
        problem = Phrase("A game’s code has {length} letters and numbers. You typed {typed}.")
        raise AddendsError(problem.format(length=LENGTH, typed=len(code)))
    if strangers := sorted(set(code) - set(ALPHABET)):
        letters = listed(strangers, "or")
        raise AddendsError(tr("No code has {letters} in it. Have another look.", letters=letters))
    return code


async def visit(connection: HTTPConnection, typed_code: str) -> tuple[Summary, Visitor | None]:
    """The table, and the visitor unless it belongs to a class that they are not in.

    While guesses are being slowed, a right code gets the same answer as a wrong one. People who
    already belong at the table are let through, so a guesser cannot lock the room out of its games.
    """
    table = await services_of(connection).tables.find(typed_code)
    visitor = await identify(connection, table) if table else None
    if table and visitor and _belongs(visitor, table):
        return table, visitor
    _allow_guess(connection)
    if table is None:
        _count_miss(connection)
        raise HTTPException(404, tr("There is no table with that code. Check it, and try again."))
    return table, visitor


def _allow_guess(connection: HTTPConnection) -> None:
    services = services_of(connection)
    by_device = services.wrong_codes_by_device.has_room(device_of(connection))
    if not (by_device and services.wrong_codes.has_room(client_address(connection))):
        slow_down = tr("That is a lot of wrong codes. Wait a few seconds, then try again.")
        raise HTTPException(429, slow_down, {"Retry-After": "5"})


def _count_miss(connection: HTTPConnection) -> None:
    services = services_of(connection)
    services.wrong_codes_by_device.take(device_of(connection))
    services.wrong_codes.take(client_address(connection))


async def admitted(connection: HTTPConnection, typed_code: str) -> tuple[Summary, Visitor]:
    table, visitor = await visit(connection, typed_code)
    if visitor is None:
        raise HTTPException(403, str(TableRefusal("not_allowed")))
    return table, visitor


def _belongs(visitor: Visitor, table: Summary) -> bool:
    setup = table.setup
    return (
        bool(setup.lesson) or visitor.device == setup.host or any(map(visitor.holds, setup.seats))
    )
