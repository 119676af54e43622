"""Choosing the players and rules of a new game."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, cast

import msgspec
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import BaseModel, Field, PlainValidator, StrictBool, StrictInt, field_validator

from addends.engine.errors import AddendsError
from addends.games import GAMES
from addends.games.game import Game
from addends.language import listed, tr
from addends.learning.support import Support
from addends.tables.model import BotLevel, Plan, Seat
from addends.web import client_address
from addends.web.game_choices import GameChoices
from addends.web.lessons import own_seats
from addends.web.services import DeviceDep, ServicesDep
from addends.web.templating import as_json, render

router = APIRouter()


class NewSeat(BaseModel):
    """A bot, or a person at the device that is asking."""

    bot: str | None = None
    name: str = ""
    avatar: int | None = None
    settings: Annotated[Support, PlainValidator(partial(msgspec.convert, type=Support))] = Support()
    learner: str | None = None
    """One of the pupils signed in there, whose own name, animal and help are then used."""

    def at(self, device: str, pupils: Sequence[Seat]) -> Seat:
        if self.bot:
            return Seat(bot=cast(BotLevel, self.bot))  # The table refuses one that it lacks.
        if self.learner is None:
            return Seat(name=self.name, avatar=self.avatar, settings=self.settings, device=device)
        for pupil in pupils:
            if pupil.learner == self.learner:
                return pupil
        raise AddendsError(tr("Somebody has signed in or out here. Please reload the page."))


class NewTable(BaseModel):
    seats: Annotated[list[NewSeat], Field(max_length=100)]
    preset: str = "standard"
    options: dict[str, StrictInt | StrictBool] = {}
    invite: bool = False
    """Open a lobby for people on other devices, instead of starting."""

    @field_validator("seats")
    @classmethod
    def _one_seat_each(cls, seats: list[NewSeat]) -> list[NewSeat]:
        learners = [seat.learner for seat in seats if seat.learner]
        if len(set(learners)) < len(learners):
            raise ValueError("a pupil has two seats")
        return seats


async def _known_game(name: str) -> Game:
    if name not in GAMES:
        missing = tr("There is no game with that name. Try {games}.", games=listed(GAMES, "or"))
        raise HTTPException(404, missing)
    return GAMES[name]


GameDep = Annotated[Game, Depends(_known_game)]


@router.get("/new/{name}")
async def setup_page(request: Request, game: GameDep) -> Response:
    people = [
        {
            "learner": seat.learner,
            "name": seat.name,
            "avatar": seat.avatar,
            "settings": seat.settings,
        }
        for seat in await own_seats(request)
    ]
    choices, pupils = msgspec.to_builtins((GameChoices.of(game), people))
    return render(request, "home/setup.html", game=game, choices=choices, pupils=pupils)


@router.get("/api/games/{name}")
async def game_choices(game: GameDep) -> Response:
    return as_json(GameChoices.of(game))


@router.post("/api/games/{name}/tables", status_code=201)
async def create_table(
    request: Request, wanted: NewTable, game: GameDep, services: ServicesDep, device: DeviceDep
) -> dict[str, str]:
    pupils = await own_seats(request)
    plan = Plan(
        game=game.name,
        host=device,
        seats=[seat.at(device, pupils) for seat in wanted.seats],
        preset=wanted.preset,
        options=wanted.options,
        start=not wanted.invite,
    )
    return {"code": await services.tables.create(plan, client_address(request))}
