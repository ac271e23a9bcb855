"""The server's own routes, beside the service's."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import web
from aiohttp.typedefs import Handler

from whoopee.server import api, files, joined, offline, pages
from whoopee.server.headers import add_headers
from whoopee.server.password.gate import Gate
from whoopee.server.site import SITE, Site
from whoopee.server.sockets import Sockets


def create_app(site: Site) -> web.Application:
    async def running(app: web.Application) -> AsyncIterator[None]:
        async with site.service.running():
            following = asyncio.create_task(site.network.follow(site.hall.show_new_links))
            yield
            following.cancel()
            await site.apart.close()

    without_last_slash = web.normalize_path_middleware(
        append_slash=False,
        remove_slash=True,
        merge_slashes=False,
        redirect_class=web.HTTPTemporaryRedirect,
    )
    sockets = Sockets()
    app = web.Application(
        middlewares=[_plain_errors, pages.for_wrong_addresses, without_last_slash]
    )
    app[SITE] = site
    app.add_routes(
        [
            web.get("/t/{code}/ws", sockets.serve),
            web.get("/web/v/{hash}/{name:.*}", joined.lasting_file),
            web.get("/web/{name:.*}", files.web_file),
            web.get("/", joined.page),
            *(web.get(f"/{name}", joined.page) for name in pages.NAMES),
            web.get("/t/{code}", joined.page),
            web.get("/t/{code}/tv", joined.page),
            *map(api.carried, site.service.routes),
            web.get("/offline.js", offline.worker),
            web.get("/healthz", api.health),
            web.get("/{code}", pages.short_link),
        ]
    )
    app.on_response_prepare.append(add_headers)
    if site.keys is not None:
        Gate(site, site.keys).guard(app)
    app.on_shutdown.append(sockets.close_all)
    app.cleanup_ctx.append(running)
    return app


@web.middleware
async def _plain_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPClientError as error:
        error.text = error.reason
        raise
