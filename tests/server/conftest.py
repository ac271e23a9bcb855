from contextlib import AsyncExitStack

import httpx
import pytest
from aiohttp.test_utils import TestServer

from tests.servers import Server
from whoopee.server.app import create_app
from whoopee.server.network import Network
from whoopee.server.site import Site
from whoopee.storage.sqlite import SqliteStore
from whoopee.tables.clock import Clock
from whoopee.tables.hall import Hall


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    """A server with no limits on rates, for tests that keep to tables of their own."""
    server = Server(tmp_path_factory.mktemp("shared") / "data", limits=False)
    yield server
    server.kill()
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


@pytest.fixture
async def serve_here(tmp_path):
    """`await serve_here(limits)` gives a client of a server that shares the test's event loop."""
    async with AsyncExitStack() as stack:

        async def serve(limits, urls=("http://home.test",), **more):
            hall = Hall(SqliteStore(tmp_path), Clock())
            app = create_app(Site(hall, limits, Network(lambda: list(urls)), **more))
            server = await stack.enter_async_context(TestServer(app))
            url = f"http://127.0.0.1:{server.port}"
            http = httpx.AsyncClient(base_url=url, trust_env=False, timeout=60)
            http.app = app
            return await stack.enter_async_context(http)

        yield serve
