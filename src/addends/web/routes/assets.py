"""Scripts, styles and pictures: compressed once, and revalidated so that upgrades show."""

import gzip
import re
from functools import lru_cache
from pathlib import Path
from typing import Final, NamedTuple
from zlib import crc32

from fastapi import APIRouter, HTTPException, Request, Response

from addends.games import GAMES

router = APIRouter()

STATIC: Final = Path(__file__).parent.parent / "static"
# Not the mimetypes module, which on Windows may call a script text/plain.
_TYPES: Final = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}
_PLAIN_PATH: Final = re.compile(r"([\w-]{1,60}/){0,5}[\w-]{1,60}\.\w{1,12}", re.ASCII)


class _Asset(NamedTuple):
    plain: bytes
    compressed: bytes
    tag: str


@router.api_route("/static/{path:path}", methods=["GET", "HEAD"])
async def asset(request: Request, path: str) -> Response:
    file = _file_for(path)
    if file is None or file.suffix not in _TYPES or not file.is_file():
        raise HTTPException(404)
    found = _load(file, file.stat().st_mtime_ns)
    # A browser fetches the icon sheet anew for each icon, which would fail in a dip of the Wi-Fi.
    caching = "max-age=3600" if file.suffix == ".svg" else "no-cache"
    headers = {"etag": found.tag, "cache-control": caching, "vary": "accept-encoding"}
    if found.tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["content-encoding"] = "gzip"
        return Response(found.compressed, headers=headers, media_type=_TYPES[file.suffix])
    return Response(found.plain, headers=headers, media_type=_TYPES[file.suffix])


def _file_for(path: str) -> Path | None:
    if not _PLAIN_PATH.fullmatch(path):
        return None
    match path.split("/"):
        case ["games", name, *rest] if name in GAMES:
            return GAMES[name].folder.joinpath(*rest)
    return STATIC / path


@lru_cache(maxsize=512)
def _load(file: Path, modified: int) -> _Asset:
    plain = file.read_bytes()
    return _Asset(plain, gzip.compress(plain, mtime=0), f'W/"{crc32(plain):x}-{len(plain):x}"')
