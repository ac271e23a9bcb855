"""The dealing server, with watcher.js in each page: these browsers' drivers cannot put it there."""

import gzip
from pathlib import Path
from unittest.mock import patch

from aiohttp import web

from tests.browser import dealing_server
from whoopee.server.app import create_app

WATCHER = Path(__file__).with_name("watcher.js")
TAG = f'<script src="/{WATCHER.name}"></script>'.encode()


class WatchedServer(dealing_server.DealingServer):
    def program(self):
        return ["-m", __name__, self.next_position]


@web.middleware
async def add_watcher(request, handler):
    if request.path == f"/{WATCHER.name}":
        return web.Response(body=WATCHER.read_bytes(), content_type="text/javascript")
    response = await handler(request)
    if response.content_type == "text/html":
        zipped = response.headers.pop("content-encoding", None)
        page = gzip.decompress(response.body) if zipped else response.body
        response.body = page.replace(b"<head>", b"<head>" + TAG, 1)
    return response


def watched_app(site):
    app = create_app(site)
    app.middlewares.insert(0, add_watcher)
    return app


if __name__ == "__main__":
    with patch("whoopee.server.serving.create_app", watched_app):
        dealing_server.main()
