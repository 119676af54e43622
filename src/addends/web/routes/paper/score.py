"""The score keeper. The browser holds the sheet, and the server works it out by the rules."""

from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response

from addends.engine.options import OptionValues
from addends.games import GAMES
from addends.paper.score_keeping import (
    ScoreKeeping,
    Standing,
    standing,
)
from addends.web.bodies import posted
from addends.web.routes.setup import GameDep
from addends.web.templating import render

router = APIRouter()


class Entered(msgspec.Struct, kw_only=True):
    rounds: list[list[list[int]]] = []
    stopped: bool = False


class OwnSheet(Entered, kw_only=True):
    players: int
    preset: str = "standard"
    options: OptionValues = {}


@router.get("/score")
async def choose_game(request: Request) -> Response:
    return render(request, "paper/score.html", games=GAMES.values())


@router.get("/score/{name}")
async def keeper_page(request: Request, game: GameDep) -> Response:
    return render(request, "paper/keeper.html", game=game, lesson=None)


@router.post("/api/score/{name}")
async def work_out(request: Request, game: GameDep) -> dict[str, Any]:
    sheet = await posted(request, OwnSheet, "a score sheet")
    options = game.rules.options.checked(game.preset(sheet.preset, sheet.players) | sheet.options)
    keeping = game.score_keeping(options, sheet.players)
    return worked(keeping, standing(keeping, sheet.players, sheet.rounds, stopped=sheet.stopped))


def worked(keeping: ScoreKeeping, sheet: Standing) -> dict[str, Any]:
    """`Worked`, in paper/sheet.js."""
    return {
        "how": keeping.how,
        "goal": keeping.goal,
        "entries": msgspec.to_builtins(keeping.entries),
        "inRounds": keeping.in_rounds,
        **msgspec.structs.asdict(sheet),
    }
