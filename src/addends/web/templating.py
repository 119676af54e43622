"""Renders pages. A game's own templates are found as `games/<game.name>/<file>`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final

import segno
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse

from addends.engine.game import Game
from addends.games import GAMES
from addends.learning.tutorial import tutorial_of
from addends.tables.avatars import AVATARS


def render(
    request: Request, template: str, /, *, status_code: int = 200, **context: object
) -> HTMLResponse:
    page = TEMPLATES.get_template(template).render(request=request, **context)
    return HTMLResponse(page, status_code)


def qr_code(text: str, label: str = "QR code") -> Markup:
    """An inline SVG, drawn without styles so that the content security policy allows it."""
    svg = segno.make_qr(text, error="m").svg_inline(
        omitsize=True, svgclass="qr", lineclass=None, dark="#33254a", border=3
    )
    opening = Markup('<svg role="img" aria-label="{}"').format(label)
    return opening + Markup(svg.removeprefix("<svg"))


def picture_url(game: Game) -> str:
    if (game.folder / "picture.svg").is_file():
        return f"/static/games/{game.name}/picture.svg"
    return "/static/art/game.svg"


def _attributes(values: Mapping[str, object]) -> Markup:
    """`required=true, data_seat=2` becomes ` required data-seat="2"`."""
    return Markup().join(
        Markup(" {}" if value is True else ' {}="{}"').format(name.replace("_", "-"), value)
        for name, value in values.items()
        if value is not False and value is not None
    )


def _environment() -> Environment:
    games = PrefixLoader({name: FileSystemLoader(game.folder) for name, game in GAMES.items()})
    pages = FileSystemLoader(Path(__file__).parent / "templates")
    environment = Environment(
        loader=ChoiceLoader([pages, PrefixLoader({"games": games})]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        GAMES=GAMES,
        AVATARS=AVATARS,
        qr_code=qr_code,
        picture_url=picture_url,
        tutorial_of=tutorial_of,
    )
    environment.filters["attributes"] = _attributes
    return environment


TEMPLATES: Final = _environment()
