"""The service worker of the pages that work without a server."""

import asyncio

from aiohttp import web

from whoopee.server import files, joined
from whoopee.server.site import SITE
from whoopee.service.boxes import REAL_CARDS_PATH
from whoopee.service.joining.client import Client
from whoopee.service.offline import worker_script


async def worker(request: web.Request) -> web.Response:
    numbers = await request.app[SITE].service.request("GET", REAL_CARDS_PATH)
    client = await joined.client()
    # It hashes every file, which tables must not wait for.
    return files.respond(request, await asyncio.to_thread(_worker, client, numbers.body))


def _worker(client: Client, numbers: bytes) -> files.File:
    site = client.site() | {REAL_CARDS_PATH.removeprefix("/"): numbers}
    return files.packed(worker_script(site, has_server=True), ".js")
