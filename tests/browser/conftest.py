"""Real Chromium. Any console error, or request to another host, fails the test that caused it."""

import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.company import Company
from tests.servers import Server

OWN_HOSTS = {"whoopee.test", "127.0.0.1", "localhost"}
ARGUMENTS = [
    "--host-resolver-rules=MAP whoopee.test 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
]

# Long enough for a busy machine.
PATIENCE_MS = 40_000
expect.set_options(timeout=PATIENCE_MS)

# A blank page has no storage, and some tests take it away.
SEE_ALL_HINTS = """try {
  localStorage["whoopee.hintsSeen"] ??= JSON.stringify("fart gus");
} catch {}"""

# Fetching and decoding 113 sounds is much of a page's cost. This is a link too slow to bring them.
WITHOUT_SOUNDS = """{
  const { fetch } = globalThis;
  globalThis.fetch = (address, ...more) =>
    String(address).endsWith(".mp3") ? new Promise(() => {}) : fetch(address, ...more);
}"""


def chromium_path():
    return os.environ.get("WHOOPEE_CHROMIUM") or shutil.which("chromium")


# Not for the whole session: Playwright's event loop would get in the way of the asyncio tests.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def browser(playwright):
    path = os.environ.get("WHOOPEE_HEADLESS_SHELL") or chromium_path()
    chromium = playwright.chromium.launch(executable_path=path, args=ARGUMENTS)
    yield chromium
    chromium.close()


@pytest.fixture
def open_device(browser, request):
    """open_device(width, height, touch=False, expect_errors=(), **context) gives a device's page.

    `expect_errors` lists pieces of the console errors that the test causes on purpose. The device
    has seen every hint of a first game, unless `hints=True`. It gets sounds only in a test that is
    marked `sounds`.
    """
    contexts, faults = [], []

    def open_page(width=1280, height=720, touch=False, expect_errors=(), browser=browser, **more):
        hints = more.pop("hints", False)
        context = browser.new_context(
            viewport={"width": width, "height": height}, has_touch=touch, is_mobile=touch, **more
        )
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        if not hints:
            context.add_init_script(SEE_ALL_HINTS)
        if not request.node.get_closest_marker("sounds"):
            context.add_init_script(WITHOUT_SOUNDS)

        def on_console(message):
            if message.type == "error" and not any(e in message.text for e in expect_errors):
                faults.append(f"{message.text} at {message.location['url']}")

        def on_request(sent):
            address = urlsplit(sent.url)
            if address.scheme != "blob" and address.hostname not in OWN_HOSTS:
                faults.append(f"request to {sent.url}")

        context.on("console", on_console)
        context.on("weberror", lambda error: faults.append(error.error.stack or str(error.error)))
        context.on("request", on_request)
        context.on("page", lambda page: page.on("websocket", on_request))
        return context.new_page()

    yield open_page
    found = faults[:]
    for context in contexts:
        context.close()
    assert not found


@pytest.fixture(scope="module")
def still_server(tmp_path_factory):
    """A server whose bots and clocks are so slow that only tests move."""
    server = Server(tmp_path_factory.mktemp("still") / "data", pace=100, seed=1)
    yield server
    server.kill()
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


@pytest.fixture
def company(still_server, open_device):
    return Company(still_server, open_device)
