"""Scripts, styles, pictures and the font."""

import mimetypes
from collections.abc import Iterator
from os import PathLike, stat_result
from pathlib import Path
from typing import Final

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from addends.games import GAMES

_AS_IT_IS_NOW: Final = "no-cache"
# Each kind of file that is served, with its type and how long a browser may keep it.
_KINDS: Final = {
    ".js": ("text/javascript", _AS_IT_IS_NOW),
    ".css": ("text/css", _AS_IT_IS_NOW),
    ".json": ("application/json", _AS_IT_IS_NOW),
    # A browser fetches the icon sheet anew for each icon, which would fail in a dip of the Wi-Fi.
    ".svg": ("image/svg+xml", "max-age=3600"),
    ".woff": ("font/woff", "max-age=2592000"),
}


class _Assets(StaticFiles):
    """A game's folder also holds its Python, which is not served."""

    def file_response(
        self,
        full_path: str | PathLike[str],
        stat_result: stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        if not (kind := _KINDS.get(Path(full_path).suffix)):
            raise HTTPException(404)
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers["cache-control"] = kind[1]
        return response


def mounts() -> Iterator[Mount]:
    for suffix, (media_type, _) in _KINDS.items():
        mimetypes.add_type(media_type, suffix)  # Windows may call a script text/plain.
    for name, game in GAMES.items():
        yield Mount(f"/static/games/{name}", _Assets(directory=game.folder))
    yield Mount("/static", _Assets(directory=Path(__file__).with_name("static")))
