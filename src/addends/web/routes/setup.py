"""Choosing the players and rules of a new game."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Final, cast

import msgspec
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import BaseModel, Field, PlainValidator, StrictBool, StrictInt, field_validator

from addends.classroom.reports.findings import Findings, findings_of
from addends.classroom.reports.suggestions import fit_for
from addends.engine.errors import AddendsError
from addends.games import GAMES
from addends.games.fitting import Minutes, Within
from addends.games.game import Game
from addends.lab.lengths import preset_minutes
from addends.language import listed, tr
from addends.learning.support import Support
from addends.tables.model import BotLevel, Plan, Seat
from addends.web.access.lessons import own_seats
from addends.web.game_choices import GameChoices
from addends.web.services import DeviceDep, Services, ServicesDep, client_address
from addends.web.templating import as_json, render

router = APIRouter()

_MOST_WAITING: Final = 4
"""Jobs. A length is not worth keeping replays and puzzles waiting for."""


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


class NewFit(BaseModel):
    within: Within
    minutes: Minutes


class NewTable(BaseModel):
    seats: Annotated[list[NewSeat], Field(max_length=100)]
    preset: str = "standard"
    options: dict[str, StrictInt | StrictBool] = {}
    fit: NewFit | None = None
    """Takes the place of the preset."""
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


async def _findings(services: Services, seats: Sequence[Seat]) -> list[Findings]:
    learners = [seat.learner for seat in seats if seat.learner]
    found = await services.db.read(findings_of, learners) if learners else {}
    return [found[learner] for learner in learners]


@router.get("/new/{name}")
async def setup_page(request: Request, game: GameDep, services: ServicesDep) -> Response:
    seats = await own_seats(request)
    found = await _findings(services, seats)
    people = [
        {
            "learner": seat.learner,
            "name": seat.name,
            "avatar": seat.avatar,
            "settings": seat.settings,
            "within": child.within,
        }
        for seat, child in zip(seats, found, strict=True)
    ]
    choices, pupils = msgspec.to_builtins((GameChoices.of(game), people))
    return render(request, "home/setup.html", game=game, choices=choices, pupils=pupils)


@router.get("/api/games/{name}")
async def game_choices(game: GameDep) -> Response:
    return as_json(GameChoices.of(game))


@router.get("/api/games/{name}/minutes")
async def minutes(request: Request, game: GameDep, players: int, services: ServicesDep) -> Response:
    """Each preset's length under the house rules in the query: `?players=2&make=13`."""
    game.check_players(players)
    asked = {name: text for name, text in request.query_params.items() if name != "players"}
    house_rules = game.rules.options.parsed(asked)
    if services.workers.unfinished >= _MOST_WAITING:
        return as_json({})
    return as_json(await services.workers.run(preset_minutes, game.name, players, house_rules))


@router.post("/api/games/{name}/tables", status_code=201)
async def create_table(
    request: Request, wanted: NewTable, game: GameDep, services: ServicesDep, device: DeviceDep
) -> dict[str, str]:
    pupils = await own_seats(request)
    seats, fit = [seat.at(device, pupils) for seat in wanted.seats], None
    if asked := wanted.fit:
        children = await _findings(services, seats)
        fit = fit_for(game, children, minutes=asked.minutes, within=asked.within, seed=None)
    plan = Plan(
        game=game.name,
        host=device,
        seats=seats,
        preset=wanted.preset,
        options=wanted.options,
        fit=fit,
        start=not wanted.invite,
    )
    return {"code": await services.tables.create(plan, client_address(request))}
