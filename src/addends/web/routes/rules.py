"""Each game's illustrated rule page."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse

from addends.engine.options import PRESET_TITLES, Options
from addends.learning.tutoring.rule_text import RULING_MARK, RULING_NOTE
from addends.web.routes.setup import GameDep
from addends.web.templating import render

router = APIRouter()


async def _options_asked(request: Request, game: GameDep, preset: str = "standard") -> Options:
    """A preset's options. Any can be given too: `?hand=6&one_wild=true`."""
    options = game.rules.options
    asked = {key: text for key, text in request.query_params.items() if key in options.declared()}
    return options.checked(game.preset(preset, game.players[0]) | options.parsed(asked))


OptionsDep = Annotated[Options, Depends(_options_asked)]


@router.get("/rules/{name}")
def rules_page(
    request: Request, game: GameDep, options: OptionsDep, preset: str = "standard"
) -> HTMLResponse:
    declared = options.declared()
    asked = {key: text for key, text in request.query_params.items() if key in declared}
    return render(
        request,
        "learn/rules.html",
        game=game,
        text=game.rule_text(options),
        preset=None if asked else preset,
        preset_titles=PRESET_TITLES,
        asked=asked,
        declared=declared.values(),
        options=options.values(),
        mark=RULING_MARK,
        note=RULING_NOTE,
    )
