"""Who is playing alone, and what their browser says."""

from collections.abc import Iterable
from typing import Annotated, Final, TypeVar

import msgspec
from fastapi import Depends, HTTPException, Request, Response
from sqlalchemy import Connection

from addends.learning.attempts import Attempt
from addends.store import progress
from addends.web.bodies import posted
from addends.web.guards import Solo, check_csrf, solo_of
from addends.web.services import ServicesDep

MAX_BODY: Final = 20_000


class Message(msgspec.Struct, kw_only=True):
    pupil: int | None = None
    """Whom the page was opened for."""


M = TypeVar("M", bound=Message)


async def _solo(request: Request, services: ServicesDep) -> Solo | None:
    solo = await solo_of(request, services)
    if solo:
        await check_csrf(request)
    return solo


SoloDep = Annotated[Solo | None, Depends(_solo)]


async def read(request: Request, solo: Solo | None, kind: type[M]) -> M:
    if len(await request.body()) > MAX_BODY:
        raise HTTPException(413, f"A request may have at most {MAX_BODY:,} bytes.")
    message = await posted(request, kind, "a request that can be read")
    # On a shared tablet, one child's work must not be credited to the next.
    if message.pupil != (solo.pupil.id if solo else None):
        raise HTTPException(409, "Somebody has signed in or out here. Please reload the page.")
    return message


def reply(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


def credit(
    connection: Connection,
    solo: Solo,
    activity: str,
    name: str,
    now: float,
    attempts: Iterable[Attempt],
    *,
    finished: bool,
) -> None:
    """Count one puzzle or round, which `name` tells from the pupil's others, in their progress."""
    learner = solo.pupil.learner
    key = f"{activity}.{learner}.{name}"
    saved = [(learner, solo.lesson, activity, key, now, attempt) for attempt in attempts]
    progress.save_attempts(connection, saved)
    if finished:
        player = (learner, False, None, True)
        progress.save_result(connection, key, activity, solo.lesson, now, True, [player], "puzzle")
