"""Scripts, styles, pictures and the font, served as small as they go and kept by browsers.

Source names them `/static/PATH`. What is sent names them `/static/EDITION/PATH`, so a browser may
keep each for good, and still never mixes two releases.
"""

import gzip
import hashlib
import json
import re
from functools import cache
from pathlib import Path
from typing import Final

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from addends.games import GAMES
from addends.language import languages
from addends.language.catalogue import CATALOGUES

_TYPES: Final = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff": "font/woff",
}
_FOLDERS: Final = {"": Path(__file__).with_name("static")} | {
    f"games/{name}/": game.folder for name, game in GAMES.items()
}
_FILES: Final = {
    prefix + file.relative_to(folder).as_posix(): file
    for prefix, folder in _FOLDERS.items()
    for file in sorted(folder.rglob("*"))
    if file.suffix in _TYPES
}
_COMMENT_OR_INDENT: Final = re.compile(r"(?m)^ *(?:/\*(?s:.*?)\*/|//.*)|/\*\* @.*?\*/|^ +")


def _edition() -> str:
    digest = hashlib.sha256()
    for file in (*_FILES.values(), *sorted(CATALOGUES.glob("*.po"))):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:8]


PREFIX: Final = f"/static/{_edition()}/"


def in_this_edition(text: str) -> str:
    return text.replace("/static/", PREFIX)


def _source(path: str) -> bytes:
    if file := _FILES.get(path):
        if file.suffix not in (".js", ".css"):
            return file.read_bytes()
        # Comments are a third of a script. Lines keep their numbers, for the sake of errors.
        text = _COMMENT_OR_INDENT.sub(
            lambda cut: "\n" * cut[0].count("\n"), file.read_text("utf-8")
        )
        return in_this_edition(text).encode()
    for key, read in languages().items():
        if path == f"messages/{key}.js":
            catalogue = json.dumps(
                read().for_files(".js"), ensure_ascii=False, separators=(",", ":")
            )
            return f"window.catalogue={catalogue}".encode()
    raise HTTPException(404)


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(_source(path))


async def _serve(request: Request) -> Response:
    """Under another edition, or none, a file is served as it is now and is not kept."""
    asked: str = request.path_params["path"]
    path = re.sub(r"^[0-9a-f]{8}/", "", asked)
    body, is_current = _compressed(path), f"/static/{asked}".startswith(PREFIX)
    headers = {"cache-control": "max-age=31536000, immutable" if is_current else "no-store"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    else:
        body = gzip.decompress(body)
    return Response(body, 200, headers, _TYPES[Path(path).suffix])


route: Final = Route("/static/{path:path}", _serve)
