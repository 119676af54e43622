"""Tutorials. The record is fixed, so the server keeps nothing: the page knows its own place."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import HTMLResponse

from addends.engine.errors import Refusal
from addends.games.playback import play_back
from addends.language import tr
from addends.web.routes.rules import OptionsDep
from addends.web.routes.setup import GameDep
from addends.web.templating import as_json, render

router = APIRouter()


@router.get("/tutorial/{name}")
def tutorial_page(request: Request, game: GameDep, options: OptionsDep) -> HTMLResponse:
    played = game.rules.options.checked(game.tutorial(options).options)
    return render(request, "learn/tutorial.html", game=game, goal=game.rule_text(played).goal)


@router.get("/api/tutorials/{name}")
def whole_tutorial(game: GameDep, options: OptionsDep) -> Response:
    tutorial = game.tutorial(options)
    every = range(len(tutorial.steps) + 1)
    playback = play_back(game, tutorial.record(game), every, tutorial.learner)
    return as_json({"tutorial": tutorial, "positions": playback.positions})


@router.get("/api/tutorials/{name}/{index}")
def judge_move(
    game: GameDep, options: OptionsDep, index: int, move: Annotated[str, Query(max_length=400)]
) -> Response:
    """What the rules say of a learner's move at a step, and whether it is the prepared one."""
    tutorial = game.tutorial(options)
    if not 0 <= index < len(tutorial.steps):
        raise HTTPException(404, tr("The tutorial has no such step."))
    try:
        return as_json({"expected": tutorial.is_expected(game, index, move)})
    except Refusal as refusal:
        why = {"code": refusal.code, "facts": refusal.facts, "message": refusal.message}
        return as_json({"expected": False, "refusal": why})
