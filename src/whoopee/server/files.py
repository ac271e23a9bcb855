"""The browser client's files, compressed once and then served from memory."""

import errno
import gzip
import hashlib
import logging
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Final, NamedTuple

from aiohttp import web

from whoopee.server.headers import content_type
from whoopee.service.client_files import TYPES, may_be_served, path_of
from whoopee.service.published import published

_MAX_KEPT: Final = 2048
_ALREADY_COMPRESSED: Final = (".png", ".mp3", ".mp4")
_KEPT_AN_HOUR: Final = (".svg", ".png", ".mp3", ".ttf")
"""Code is checked at each load instead, so that it always matches the server."""
_FOR_GOOD: Final = "max-age=31536000, immutable"
_NOT_THERE: Final = (errno.ENOENT, errno.ENOTDIR, errno.EISDIR, errno.ENAMETOOLONG)

_log = logging.getLogger(__name__)


class File(NamedTuple):
    suffix: str
    plain: bytes
    zipped: bytes | None
    digest: bytes
    """The SHA-256 of `plain`."""


async def web_file(request: web.Request) -> web.Response:
    """A file as it was written. Only one that is not there is a 404."""
    name = request.match_info["name"]
    if not may_be_served(name):
        raise web.HTTPNotFound
    if name in published():
        return respond(request, packed(published()[name], PurePosixPath(name).suffix))
    try:
        path = path_of(name)
        return respond(request, _from_disk(path, path.stat().st_mtime_ns))
    except OSError as error:
        if error.errno in _NOT_THERE:
            raise web.HTTPNotFound from None
        raise unreadable(name, error) from None


def unreadable(name: str, error: OSError) -> web.HTTPError:
    _log.error("Could not read %s: %s.", name, error.strerror)
    return web.HTTPServiceUnavailable()


def pack(plain: bytes, suffix: str) -> File:
    zipped = None if suffix in _ALREADY_COMPRESSED else gzip.compress(plain, mtime=0)
    return File(suffix, plain, zipped, hashlib.sha256(plain).digest())


packed: Final = lru_cache(maxsize=_MAX_KEPT)(pack)


def respond(request: web.Request, file: File, *, lasting: bool = False) -> web.Response:
    """A file is `lasting` if its address changes with its content."""
    tag = f'W/"{file.digest.hex()[:16]}"'
    kept = "max-age=3600" if file.suffix in _KEPT_AN_HOUR else "no-cache"
    headers = {
        "etag": tag,
        "vary": "accept-encoding",
        "cache-control": _FOR_GOOD if lasting else kept,
    }
    if request.headers.get("if-none-match") == tag:
        return web.Response(status=304, headers=headers)
    headers |= content_type(TYPES[file.suffix])
    if file.suffix == ".mp4" and "range" in request.headers:
        return _part(request, file.plain, headers)
    if file.zipped and "gzip" in request.headers.get("accept-encoding", ""):
        return web.Response(body=file.zipped, headers={**headers, "content-encoding": "gzip"})
    return web.Response(body=file.plain, headers=headers)


def _part(request: web.Request, whole: bytes, headers: dict[str, str]) -> web.Response:
    """iOS plays a video only from a server that will send a range of it."""
    try:
        wanted = range(len(whole))[request.http_range]
    except ValueError:
        wanted = range(0)
    if not wanted:
        raise web.HTTPRequestRangeNotSatisfiable(headers={"content-range": f"bytes */{len(whole)}"})
    sent = {"content-range": f"bytes {wanted[0]}-{wanted[-1]}/{len(whole)}"}
    return web.Response(status=206, body=whole[wanted.start : wanted.stop], headers=headers | sent)


@lru_cache(maxsize=_MAX_KEPT)
def _from_disk(path: Path, changed: int) -> File:
    return packed(path.read_bytes(), path.suffix)
