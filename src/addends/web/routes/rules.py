"""Each game's illustrated rule page."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from addends.learning.rule_text import RULING_MARK, RULING_NOTE
from addends.web.routes.setup import GameDep
from addends.web.templating import render

router = APIRouter()


@router.get("/rules/{name}")
def rules_page(request: Request, game: GameDep, preset: str = "standard") -> HTMLResponse:
    """The rules under a preset. Any option can be given too: `?hand=6&one_wild=true`."""
    declared = game.rules.options.declared()
    asked = {key: text for key, text in request.query_params.items() if key in declared}
    options = game.preset(preset, game.players[0]) | game.rules.options.parsed(asked)
    return render(
        request,
        "learn/rules.html",
        game=game,
        text=game.rule_text(game.rules.options.checked(options)),
        preset=None if asked else preset,
        declared=declared.values(),
        options=options,
        mark=RULING_MARK,
        note=RULING_NOTE,
    )
