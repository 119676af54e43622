"""The score keeper. The browser holds the sheet, and the server works it out by the rules."""

from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from addends.games import GAMES
from addends.paper.score_keeping import ScoreKeeping, Standing, standing
from addends.web.routes.setup import GameDep
from addends.web.templating import render

router = APIRouter()


class EnteredRounds(BaseModel):
    rounds: list[list[list[int]]] = []
    stopped: bool = False


class OwnSheet(EnteredRounds):
    players: int
    preset: str = "standard"
    options: dict[str, int | bool] = {}


@router.get("/score")
async def choose_game(request: Request) -> Response:
    return render(request, "paper/score.html", games=GAMES.values())


@router.get("/score/{name}")
async def keeper_page(request: Request, game: GameDep) -> Response:
    return render(request, "paper/keeper.html", game=game, lesson=None)


@router.post("/api/score/{name}")
async def work_out(game: GameDep, sheet: OwnSheet) -> dict[str, Any]:
    options = game.rules.options.checked(game.preset(sheet.preset, sheet.players) | sheet.options)
    keeping = game.score_keeping(options, sheet.players)
    so_far = standing(keeping, sheet.players, sheet.rounds, stopped=sheet.stopped)
    return worked(keeping, so_far) | {"options": options.values()}


def worked(keeping: ScoreKeeping, sheet: Standing) -> dict[str, Any]:
    """`Worked`, in paper/sheet.js."""
    return {
        "how": keeping.how,
        "goal": keeping.goal,
        "entries": msgspec.to_builtins(keeping.entries),
        "inRounds": keeping.in_rounds,
        **msgspec.structs.asdict(sheet),
    }
