"""What a route answers with: a page, JSON or a file to save."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Final

import msgspec
import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from addends.classroom.lessons import activities, planning, rota
from addends.games import GAMES
from addends.games.game import Game
from addends.language import (
    current,
    date_text,
    languages,
    listed,
    number_text,
    own_name,
    time_text,
    tr,
)
from addends.language.messages import translated, translated_for, without_second_stops
from addends.tables.avatars import AVATARS, animal_name
from addends.web.assets import in_this_edition

_INLINE_TAG: Final = re.compile(r"&lt;(/?(?:a|b|code|em|kbd|strong))&gt;")


def render(
    request: Request, template: str, /, *, status_code: int = 200, **context: object
) -> HTMLResponse:
    page = TEMPLATES.get_template(template).render(request=request, **context)
    return HTMLResponse(page, status_code)


def as_json(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


def download(content: bytes | str, name: str, media_type: str = "application/json") -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=media_type, headers=headers)


def _tr(message: str, /, **slots: object) -> Markup:
    return _as_html(translated(message), slots)


def _trc(context: str, message: str, /, **slots: object) -> Markup:
    return _as_html(translated(message, context), slots)


def _trn(one: str, many: str, count: int, /, **slots: object) -> Markup:
    return _as_html(translated_for(count, one, many), {"count": count, **slots})


def _as_html(message: str, slots: Mapping[str, object]) -> Markup:
    """A message may use a few bare tags. All else in it, and in its slots, is text."""
    html = _INLINE_TAG.sub(r"<\1>", str(escape(message))).replace("<a>", '<a href="{href}">')
    return Markup(without_second_stops(html, slots)).format_map(slots)


def qr_code(text: str, label: str = "") -> Markup:
    """An inline SVG, drawn without styles so that the content security policy allows it."""
    svg = segno.make_qr(text, error="m").svg_inline(
        omitsize=True, svgclass="qr", lineclass=None, dark="#33254a", border=3
    )
    opening = Markup('<svg role="img" aria-label="{}"').format(label or tr("QR code"))
    return opening + Markup(svg.removeprefix("<svg"))


def picture_url(game: Game) -> str:
    return in_this_edition(f"/static/games/{game.name}/picture.svg")


def _attributes(values: Mapping[str, object]) -> Markup:
    """`required=true, data_seat=2` becomes ` required data-seat="2"`."""
    return Markup().join(
        Markup(" {}" if value is True else ' {}="{}"').format(name.replace("_", "-"), value)
        for name, value in values.items()
        if value is not False and value is not None
    )


class _Loader(FileSystemLoader):
    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        source, file, is_fresh = super().get_source(environment, template)
        return in_this_edition(source), file, is_fresh


def _environment() -> Environment:
    environment = Environment(
        loader=_Loader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        GAMES=GAMES,
        AVATARS=AVATARS,
        activities=activities,
        planning=planning,
        rotas=rota,
        animal_name=animal_name,
        language=current,
        languages=lambda: [(code, own_name(code)) for code in languages()],
        tr=_tr,
        trc=_trc,
        trn=_trn,
        listed=listed,
        date_text=date_text,
        time_text=time_text,
        number_text=number_text,
        qr_code=qr_code,
        picture_url=picture_url,
    )
    environment.filters["attributes"] = _attributes
    environment.globals["ui"] = environment.get_template("macros.html").module
    return environment


TEMPLATES: Final = _environment()
