"""Choosing the players and rules of a new game."""

from functools import partial
from typing import Annotated, cast

import msgspec
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import BaseModel, Field, PlainValidator, StrictBool, StrictInt

from addends.games import GAMES
from addends.games.game import Game
from addends.language import listed, tr
from addends.learning.support import Support
from addends.tables.model import BotLevel, Plan, Seat
from addends.web import client_address
from addends.web.game_choices import GameChoices
from addends.web.services import DeviceDep, ServicesDep
from addends.web.templating import as_json, render

router = APIRouter()


class NewSeat(BaseModel):
    """A bot, or a person at the device that is asking."""

    bot: str | None = None
    name: str = ""
    avatar: int | None = None
    settings: Annotated[Support, PlainValidator(partial(msgspec.convert, type=Support))] = Support()

    def at(self, device: str) -> Seat:
        if self.bot:
            return Seat(bot=cast(BotLevel, self.bot))  # The table refuses one that it lacks.
        return Seat(name=self.name, avatar=self.avatar, settings=self.settings, device=device)


class NewTable(BaseModel):
    seats: Annotated[list[NewSeat], Field(max_length=100)]
    preset: str = "standard"
    options: dict[str, StrictInt | StrictBool] = {}
    invite: bool = False
    """Open a lobby for people on other devices, instead of starting."""


async def _known_game(name: str) -> Game:
    if name not in GAMES:
        missing = tr("There is no game with that name. Try {games}.", games=listed(GAMES, "or"))
        raise HTTPException(404, missing)
    return GAMES[name]


GameDep = Annotated[Game, Depends(_known_game)]


@router.get("/new/{name}")
async def setup_page(request: Request, game: GameDep, _: DeviceDep) -> Response:
    choices = msgspec.to_builtins(GameChoices.of(game))
    return render(request, "home/setup.html", game=game, choices=choices)


@router.get("/api/games/{name}")
async def game_choices(game: GameDep) -> Response:
    return as_json(GameChoices.of(game))


@router.post("/api/games/{name}/tables", status_code=201)
async def create_table(
    request: Request, wanted: NewTable, game: GameDep, services: ServicesDep, device: DeviceDep
) -> dict[str, str]:
    plan = Plan(
        game=game.name,
        host=device,
        seats=[seat.at(device) for seat in wanted.seats],
        preset=wanted.preset,
        options=wanted.options,
        start=not wanted.invite,
    )
    return {"code": await services.tables.create(plan, client_address(request))}
