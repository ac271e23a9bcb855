"""The browser client's files, compressed once and then served from memory."""

import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path
from typing import Final, NamedTuple

import font_fredoka_one
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from whoopee.tables.codes import tidy_code

WEB: Final = Path(__file__).resolve().parent.parent / "web"
FONT: Final = Path(font_fredoka_one.font_files["FredokaOne"])

# Python's own table takes `.js` from the Windows registry, where it can be wrong.
_TYPES: Final = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".mp3": "audio/mpeg",
    ".ttf": "font/ttf",
}
_ALREADY_COMPRESSED: Final = (".png", ".mp3")
_KEPT_AN_HOUR: Final = (".svg", ".png", ".mp3", ".ttf")
"""Code is checked at each load instead, so that it always matches the server."""

_TRIMMED: Final = (".js", ".css")
_COMMENT_LINES: Final = re.compile(
    rb"^[ ]*(?://.*|/\*(?:[^*]|\*(?!/))*+\*/\r?)$",
    re.MULTILINE,
)
_INDENTS: Final = re.compile(rb"^[ ]+", re.MULTILINE)


class _File(NamedTuple):
    plain: bytes
    zipped: bytes | None
    tag: str


async def page(request: Request) -> Response:
    return respond(request, WEB / "index.html")


async def short_link(request: Request) -> Response:
    code = tidy_code(request.path_params["code"])
    return RedirectResponse("/" if code is None else f"/t/{code}")


async def web_file(request: Request) -> Response:
    name: str = request.path_params["name"]
    if name == "font.ttf":
        return respond(request, FONT)
    parts = name.split("/")
    if not all(part.replace("-", "").replace(".", "", 1).isalnum() for part in parts):
        raise HTTPException(404)
    return respond(request, WEB.joinpath(*parts))


def respond(request: Request, path: Path) -> Response:
    try:
        media_type = _TYPES[path.suffix]
        file = _read(path, path.stat().st_mtime_ns)
    except (KeyError, OSError):
        raise HTTPException(404) from None
    headers = {
        "etag": file.tag,
        "vary": "accept-encoding",
        "cache-control": "max-age=3600" if path.suffix in _KEPT_AN_HOUR else "no-cache",
    }
    if request.headers.get("if-none-match") == file.tag:
        return Response(status_code=304, headers=headers)
    if file.zipped and "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.zipped, 200, {**headers, "content-encoding": "gzip"}, media_type)
    return Response(file.plain, 200, headers, media_type)


def as_served(path: Path) -> bytes:
    """Code loses its indents and its lines of comment, and keeps its line numbers."""
    content = path.read_bytes()
    if path.suffix not in _TRIMMED:
        return content
    bare = _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)
    return _INDENTS.sub(b"", bare)


@lru_cache(maxsize=1024)
def _read(path: Path, changed: int) -> _File:
    plain = as_served(path)
    zipped = None if path.suffix in _ALREADY_COMPRESSED else gzip.compress(plain, mtime=0)
    return _File(plain, zipped, f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"')
