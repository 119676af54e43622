"""Which language a request is answered in."""

import asyncio
from contextlib import suppress
from typing import Final

from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from addends.engine.errors import FieldError
from addends.language import ENGLISH, Language, languages, most_wanted, tr
from addends.store.database import StoreUnavailable
from addends.store.school import classes, pupils
from addends.web.access.guards import STAFF_COOKIE
from addends.web.services import Services, device_of

LANGUAGE_COOKIE: Final = "addends_language"
DOOR_COOKIE: Final = "addends_class"
"""Names the class that a device was last used in, so that it need not be told the code again."""


def on_offer(code: str) -> str:
    if code and code not in languages():
        raise FieldError("language", tr("Addends does not have that language."))
    return code


def door_of(request: HTTPConnection) -> str:
    """Empty on a teacher's device."""
    door = request.cookies.get(DOOR_COOKIE, "")
    is_sound = door.isascii() and door.isprintable()
    return door if is_sound and STAFF_COOKIE not in request.cookies else ""


async def language_of(request: HTTPConnection, services: Services) -> Language:
    """A pupil's own, or their class's; then the device's choice; then the browser's."""
    if request.scope["path"].startswith("/static/"):
        return ENGLISH
    wishes = [request.cookies.get(LANGUAGE_COOKIE)]
    if door := door_of(request):
        with suppress(StoreUnavailable):  # The page that says so needs a language too.
            wishes = await services.db.read(
                _in_class, door, device_of(request), services.now(), wishes[0]
            )
    key = most_wanted(",".join([*filter(None, wishes), request.headers.get("accept-language", "")]))
    # A catalogue takes a moment to read the first time, which would hold every table up.
    return ENGLISH if key == ENGLISH.key else await asyncio.to_thread(languages()[key])


def _in_class(
    connection: Connection, door: str, device: str, now: float, chosen: str | None
) -> list[str | None]:
    if signed_in := pupils.on_device(connection, device, now):
        return [signed_in[-1].language, signed_in[-1].class_language, chosen]
    school_class = classes.by_door(connection, door)
    return [chosen, school_class.language if school_class else None]
