"""Scripts, styles, pictures and the font, served as small as they go and kept by browsers.

Source names them `/static/PATH`. What is sent names them `/static/EDITION/PATH`, so a browser may
keep each for good, and still never mixes two releases.
"""

import gzip
import hashlib
import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Final
from urllib.parse import urljoin

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from addends.games import GAMES
from addends.language import languages
from addends.language.catalogue import CATALOGUES, Language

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
_IMPORTED_SHEET: Final = re.compile(r'@import (?:url\()?"/static/([^"]+)"\)?;')
_IMPORTED_SCRIPT: Final = re.compile(r'\bfrom "([^"]+\.js)";')
_MESSAGES: Final = re.compile(r"messages/(?P<language>[\w-]+)(?:/(?P<game>[\w-]+))?\.js")


def _edition() -> str:
    digest = hashlib.sha256()
    for file in (*_FILES.values(), *sorted(CATALOGUES.glob("*.po"))):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:8]


PREFIX: Final = f"/static/{_edition()}/"


def in_this_edition(text: str) -> str:
    return text.replace("/static/", PREFIX)


def _text(path: str) -> str:
    """Without comments, which are a third of a script, and with any sheets that it imports."""
    text = _COMMENT_OR_INDENT.sub("", _FILES[path].read_text("utf-8"))
    return _IMPORTED_SHEET.sub(lambda found: _text(found[1]), re.sub(r"\n+", "\n", text))


def _with_imports(*scripts: str) -> set[str]:
    """The scripts that a browser must have before it runs these."""
    found, waiting = set(), list(scripts)
    while waiting:
        if (script := waiting.pop()) not in found:
            found.add(script)
            for address in _IMPORTED_SCRIPT.findall(_text(script)):
                waiting.append(urljoin(f"/static/{script}", address).removeprefix("/static/"))
    return found


def _messages(language: Language, game: str | None) -> str:
    """What all scripts say, or only those that draw a game's table."""
    if game:
        scripts = "".join(map(_text, _with_imports("table/page.js", f"games/{game}/table.js")))
        said = {key for key in language.used_in.get(".js", ()) if key.split("\x04")[-1] in scripts}
        language = replace(language, used_in={".js": said})
    catalogue = language.for_files(".js")
    return f"window.catalogue={json.dumps(catalogue, ensure_ascii=False, separators=(',', ':'))}"


def _source(path: str) -> bytes:
    if file := _FILES.get(path):
        is_text = file.suffix in (".js", ".css")
        return in_this_edition(_text(path)).encode() if is_text else file.read_bytes()
    asked = _MESSAGES.fullmatch(path)
    if asked and asked["language"] in languages() and asked["game"] in (None, *GAMES):
        return _messages(languages()[asked["language"]](), asked["game"]).encode()
    raise HTTPException(404)


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(_source(path))


async def _serve(request: Request) -> Response:
    """Under another edition, or none, a file is served as it is now and is not kept."""
    asked: str = request.path_params["path"]
    path = re.sub(r"^[0-9a-f]{8}/", "", asked)
    body, is_current = _compressed(path), f"/static/{asked}".startswith(PREFIX)
    headers = {
        "content-type": _TYPES[Path(path).suffix],
        "cache-control": "max-age=31536000, immutable" if is_current else "no-store",
    }
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    else:
        body = gzip.decompress(body)
    return Response(body, 200, headers)


route: Final = Route("/static/{path:path}", _serve)
