"""Choosing the players and rules of a new game."""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from msgspec import Meta, Struct

from addends.engine.errors import InvalidSetup
from addends.engine.options import Option, OptionValues
from addends.games import find_game
from addends.games.game import PRESETS, Game
from addends.learning.support import Support
from addends.tables.model import BotLevel, Plan, Seat
from addends.web import client_address
from addends.web.bodies import posted
from addends.web.services import DeviceDep, ServicesDep
from addends.web.templating import picture_url, render

router = APIRouter()


class NewSeat(Struct):
    """A bot, or a person at the device that is asking."""

    bot: BotLevel | None = None
    name: str = ""
    avatar: int | None = None
    settings: Support = Support()


class NewTable(Struct):
    seats: Annotated[list[NewSeat], Meta(max_length=100)]
    preset: str = "standard"
    options: OptionValues = {}
    invite: bool = False
    """Open a lobby for people on other devices, instead of starting."""


def _known_game(name: str) -> Game:
    try:
        return find_game(name)
    except InvalidSetup as error:
        raise HTTPException(404, str(error)) from None


GameDep = Annotated[Game, Depends(_known_game)]


@router.get("/new/{name}")
async def setup_page(request: Request, game: GameDep, _: DeviceDep) -> Response:
    return render(request, "home/setup.html", game=game, choices=_choices(game))


@router.get("/api/games/{name}")
async def game_choices(game: GameDep) -> Response:
    return Response(msgspec.json.encode(_choices(game)), media_type="application/json")


@router.post("/api/games/{name}/tables", status_code=201)
async def create_table(
    request: Request, game: GameDep, services: ServicesDep, device: DeviceDep
) -> dict[str, str]:
    wanted = await posted(request, NewTable, "a game's set-up")
    seats = [
        Seat(bot=seat.bot)
        if seat.bot
        else Seat(name=seat.name, avatar=seat.avatar, settings=seat.settings, device=device)
        for seat in wanted.seats
    ]
    plan = Plan(
        game=game.name,
        host=device,
        seats=seats,
        preset=wanted.preset,
        options=wanted.options,
        start=not wanted.invite,
    )
    return {"code": await services.tables.create(plan, client_address(request))}


def _choices(game: Game) -> dict[str, object]:
    """All that a page needs to offer a game's rules. `GameChoices` in setup/rules.js reads it."""
    return {
        "name": game.name,
        "title": game.title,
        "picture": picture_url(game),
        "players": [game.players[0], game.players[-1]],
        "presets": {
            preset: {
                players: {
                    "options": game.preset(preset, players),
                    "minutes": game.minutes(preset, players),
                }
                for players in game.players
            }
            for preset in PRESETS
        },
        "modes": msgspec.to_builtins(game.modes),
        "options": [_describe(option) for option in game.rules.options.declared().values()],
    }


def _describe(option: Option) -> dict[str, object]:
    about = option.about
    is_range = isinstance(about.allowed, range)
    return {
        "name": option.name,
        "label": about.label,
        "help": about.help,
        "zero": about.zero,
        "range": [about.allowed[0], about.allowed[-1]] if is_range else None,
        "values": [] if is_range else list(about.allowed),
    }
