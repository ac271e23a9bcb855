"""Real Chromium. Any console error, or request to another host, fails the test that caused it."""

import os
import shutil
from contextlib import closing
from functools import cache
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.browser import PAGE_MODULE
from tests.browser.company import Company
from tests.browser.dealing_server import DealingServer
from tests.browser.door import Door
from tests.browser.pocket import file_server, pocket_site  # noqa: F401
from tests.browser.tabs import INSECURE_HOST, SECURE_HOST, Tabs

OWN_HOSTS = {INSECURE_HOST, SECURE_HOST, "127.0.0.1", "localhost"}
ARGUMENTS = [
    # No other host can be found, so watching the requests that fail is enough, and far cheaper.
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP {SECURE_HOST} 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--use-fake-device-for-media-stream",
]

# Long enough for a busy machine.
PATIENCE_MS = 40_000
expect.set_options(timeout=PATIENCE_MS)

# A blank page has no storage, and some tests take it away.
SEE_ALL_TIPS = """try {
  localStorage["whoopee.hintsSeen"] ??= JSON.stringify("fart gus");
} catch {}"""

# Fetching and decoding 113 sounds is much of a page's cost. This is a link too slow to bring them.
WITHOUT_SOUNDS = """{
  const { fetch } = globalThis;
  globalThis.fetch = (address, ...more) =>
    String(address).endsWith(".mp3") ? new Promise(() => {}) : fetch(address, ...more);
}"""


# It would keep a copy of the whole client, in a tab that the next test may have.
WITHOUT_SERVICE_WORKER = f"""if (location.hostname === "{SECURE_HOST}") {{
  delete Navigator.prototype.serviceWorker;
}}"""


def chromium_path():
    return os.environ.get("WHOOPEE_CHROMIUM") or shutil.which("chromium")


# Playwright keeps an event loop running, so it must stop before a worker's next asyncio test.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


def launch(playwright, *more_arguments):
    path = os.environ.get("WHOOPEE_HEADLESS_SHELL") or chromium_path()
    return playwright.chromium.launch(executable_path=path, args=[*ARGUMENTS, *more_arguments])


@pytest.fixture(scope="package")
def room(tmp_path_factory):
    """What the microphone hears, over and over. Chromium reads it when a page opens one."""
    return tmp_path_factory.mktemp("room") / "room.wav"


@pytest.fixture(scope="package")
def browser(playwright, room):
    microphone = "--use-fake-ui-for-media-stream", f"--use-file-for-fake-audio-capture={room}"
    with launch(playwright, *microphone) as chromium:
        yield chromium


@pytest.fixture(scope="package")
def tabs(browser):
    return Tabs(browser)


def faults_in(tab, expected):
    for kind, thing in tab.faults:
        if kind == "weberror":
            yield thing.error.stack or str(thing.error)
        elif kind == "console":
            if thing.type == "error" and not any(piece in thing.text for piece in expected):
                yield f"{thing.text} at {thing.location['url']}"
        elif not thing.url.startswith("blob:") and urlsplit(thing.url).hostname not in OWN_HOSTS:
            yield f"request to {thing.url}"


@pytest.fixture
def open_device(tabs, request):
    """open_device(width, height, touch=False, expect_errors=(), **context) gives a device's page.

    `expect_errors` lists pieces of the console errors that the test causes on purpose. The device
    has seen every tip of the tutorial, unless `hints=True`. It gets sounds only in a test that is
    marked `sounds`. It may have a shared server's files in its cache, unless `context` is given.
    """
    lent = []

    def open_page(width=1280, height=720, touch=False, expect_errors=(), hints=False, **more):
        motion = more.pop("reduced_motion", "no-preference")
        tab = tabs.lend(touch, **more)
        lent.append((tab, expect_errors))
        tab.context.set_default_timeout(PATIENCE_MS)
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.emulate_media(reduced_motion=motion)
        tab.context.add_init_script(WITHOUT_SERVICE_WORKER)
        tab.context.add_init_script(PAGE_MODULE)
        if not hints:
            tab.context.add_init_script(SEE_ALL_TIPS)
        if not request.node.get_closest_marker("sounds"):
            tab.context.add_init_script(WITHOUT_SOUNDS)
        return tab.page

    yield open_page
    found = [fault for tab, expected in lent for fault in faults_in(tab, expected)]
    for tab, _ in lent:
        tabs.take_back(tab)
    assert not found


@pytest.fixture(scope="package")
def door():
    with closing(Door()) as relay:
        yield relay


@pytest.fixture(autouse=True)
def free_door(door):
    yield
    door.release()


@pytest.fixture
def own_server(start_server, door):
    """own_server(pace, seed=1) gives a DealingServer for this test alone, at the shared address."""
    return lambda pace, seed=1: start_server(DealingServer, door=door, pace=pace, seed=seed)


@pytest.fixture(scope="package")
def servers_by_pace(tmp_path_factory, door):
    started = []

    @cache
    def start(pace):
        data = tmp_path_factory.mktemp("shared") / "data"
        started.append(DealingServer(data, door, pace=pace, seed=1, limits=False))
        return started[-1]

    yield start
    for server in started:
        server.kill()


@pytest.fixture
def server_at(servers_by_pace):
    """server_at(pace) gives a DealingServer with seed 1, which tests share.

    A test that kills its server, or needs another seed, uses `own_server`.
    """
    logged = {}

    def borrow(pace):
        server = servers_by_pace(pace)
        logged.setdefault(server, len(server.log.read_text()))
        return server

    yield borrow
    for server, before in logged.items():
        never_dealt = server.next_position.exists()
        server.next_position.unlink(missing_ok=True)
        news = server.log.read_text()[before:]
        assert "Traceback" not in news, news
        assert not never_dealt


@pytest.fixture
def still_server(server_at):
    """A server whose bots and clocks are so slow that only tests move."""
    return server_at(100)


@pytest.fixture
def quick_server(server_at):
    """A server whose pauses are short, but long enough to be seen."""
    return server_at(0.1)


@pytest.fixture
def instant_server(server_at):
    """A server that waits for almost nothing but a person's own turn."""
    return server_at(0.005)


@pytest.fixture
def company(still_server, open_device):
    return Company(still_server, open_device)
