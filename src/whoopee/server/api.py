"""Carries the service's requests and replies over HTTP."""

import asyncio
from functools import partial
from typing import Final

from aiohttp import web
from aiohttp.http import HttpProcessingError

from whoopee.protocol.refusals import Refused
from whoopee.server.headers import content_type
from whoopee.server.site import SITE
from whoopee.server.visitors import Visitor
from whoopee.service.replies import Reply, refusing
from whoopee.service.routes import Route

UPLOAD_SECONDS: Final = 30.0


def carried(route: Route) -> web.RouteDef:
    async def answer(request: web.Request) -> web.Response:
        visitor = Visitor(request)
        try:
            if route.costly:
                visitor.check_origin()
        except Refused as refusal:
            return response(refusing(refusal))
        service, body = request.app[SITE].service, partial(upload, request)
        path = request.rel_url.raw_path_qs
        return response(await service.request(route.method, path, visitor.token, body, visitor))

    # Left to itself, aiohttp would not match a part that has a brace in it.
    return web.route(route.method, route.path.replace("}", ":[^/]+}"), answer)


async def health(request: web.Request) -> web.Response:
    return response(Reply(b'{"ok":true}'))


async def upload(request: web.Request, most: int) -> bytes | None:
    if (request.content_length or 0) > most:
        return None
    if request.transport is None:  # Its sender has gone, and reading would be a RuntimeError.
        raise Refused("file-cut-off")
    body = bytearray()
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            async for chunk in request.content.iter_any():
                body += chunk
                if len(body) > most:
                    return None
    except (TimeoutError, OSError, HttpProcessingError, web.RequestPayloadError):
        raise Refused("file-cut-off") from None
    return bytes(body)


def response(reply: Reply) -> web.Response:
    headers = content_type(reply.media_type)
    if reply.file_name is not None:
        headers["content-disposition"] = f'attachment; filename="{reply.file_name}"'
    return web.Response(body=reply.body, status=reply.status, headers=headers)
