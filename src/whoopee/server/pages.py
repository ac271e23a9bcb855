"""Addresses that a person types: each leads to the page that was meant, or to one that says so."""

from typing import Final
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from whoopee.server import joined
from whoopee.server.headers import content_type
from whoopee.tables.codes import tidy_code

NAMES: Final = ("cd", "score-pad", "gus-alone", "print", "replay", "workshop", "stickers")
"""As in web/main.js."""
_FOR_PROGRAMS: Final = ("/api/", "/web/")


async def short_link(request: web.Request) -> web.Response:
    if meant := _meant(request.path):
        raise _redirect(request, meant)
    raise web.HTTPNotFound


@web.middleware
async def for_wrong_addresses(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPNotFound:
        if request.method not in ("GET", "HEAD") or request.path.startswith(_FOR_PROGRAMS):
            raise
    if meant := _meant(request.path):
        raise _redirect(request, meant)
    page = (await joined.client()).page
    return web.Response(status=404, body=page, headers=content_type("text/html"))


def _meant(path: str) -> str | None:
    """The page's proper address, whatever the capitals and slashes."""
    match [part.strip().lower() for part in path.split("/") if part.strip()]:
        case []:
            return "/"
        case [name] if name in NAMES:
            return f"/{name}"
        case ["t", typed, *screen] if screen in ([], ["tv"]):
            code = tidy_code(typed) or quote(typed, errors="replace")
            return "/".join(["/t", code, *screen])
        case [typed, *screen] if screen in ([], ["tv"]) and (tidied := tidy_code(typed)):
            return "/".join(["/t", tidied, *screen])
    return None


def _redirect(request: web.Request, path: str) -> web.HTTPTemporaryRedirect:
    query = request.rel_url.raw_query_string
    return web.HTTPTemporaryRedirect(f"{path}?{query}" if query else path)
