"""From a code to a table, and to who the visitor is there."""

from typing import Final

from fastapi import HTTPException
from starlette.requests import HTTPConnection

from addends.tables.model import Summary, Visitor
from addends.tables.refusals import TableRefusal
from addends.web import client_address, lessons
from addends.web.services import device_of, services_of

_NO_TABLE: Final = "There is no table with that code. Check it, and try again."
_SLOW_DOWN: Final = "That is a lot of wrong codes. Wait a few seconds, then try again."


async def find_table(connection: HTTPConnection, typed_code: str) -> Summary:
    return (await visit(connection, typed_code))[0]


async def visit(connection: HTTPConnection, typed_code: str) -> tuple[Summary, Visitor | None]:
    """The table, and the visitor unless it belongs to a class that they are not in.

    While guesses are being slowed, a right code gets the same answer as a wrong one. People who
    already belong at the table are let through, so a guesser cannot lock the room out of its games.
    """
    services, device = services_of(connection), device_of(connection)
    table = await services.tables.find(typed_code)
    visitor = await identify(connection, table) if table else None
    if table and visitor and _belongs(visitor, table):
        return table, visitor
    allowances = (
        (services.wrong_codes_by_device, device),
        (services.wrong_codes, client_address(connection)),
    )
    if not all(buckets.has_room(key) for buckets, key in allowances):
        raise HTTPException(429, _SLOW_DOWN, {"Retry-After": "5"})
    if table is None:
        for buckets, key in allowances:
            buckets.take(key)
        raise HTTPException(404, _NO_TABLE)
    return table, visitor


async def admitted(connection: HTTPConnection, typed_code: str) -> tuple[Summary, Visitor]:
    table, visitor = await visit(connection, typed_code)
    if visitor is None:
        raise HTTPException(403, str(TableRefusal("not_allowed")))
    return table, visitor


async def identify(connection: HTTPConnection, table: Summary) -> Visitor | None:
    if table.setup.lesson is None:
        return Visitor(device_of(connection))
    return await lessons.identify(services_of(connection), connection, table)


def _belongs(visitor: Visitor, table: Summary) -> bool:
    setup = table.setup
    return (
        bool(setup.lesson) or visitor.device == setup.host or any(map(visitor.holds, setup.seats))
    )
