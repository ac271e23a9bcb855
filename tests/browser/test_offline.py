"""The offline copy, from a real server on localhost."""

import base64
import hashlib
import json
import shutil
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

import whoopee
from tests.browser.axe import assert_accessible
from tests.browser.conftest import ARGUMENTS, chromium_path
from tests.browser.pages import control, play_bots

pytestmark = pytest.mark.sounds

DECODE_ALL_TRACKS = """async () => {
  const { loadAlbum, loadTrack } = await pageModule("platform/sound.js");
  const sounds = await Promise.all((await loadAlbum()).map(({ number }) => loadTrack(number)));
  return sounds.filter(Boolean).length;
}"""
NO_SERVER = ["ERR_CONNECTION_REFUSED", "ERR_FAILED", "fetching the script"]
SAVED = Path(__file__).with_name("saved")
OLD_PAGES = ["/score-pad", "/gus-alone", "/cd"]
OLD_PAGE = b"<!doctype html><link rel=icon href=data:,>The old page"
KEEP_OLD_COPY = """async ([page, ...others]) => (await import("/copy.js")).keepCopy(page, others)"""
SCOPES = "async () => (await navigator.serviceWorker.getRegistrations()).map((it) => it.scope)"


def kept(page):
    expect(control(page, "keep-offline")).to_have_attribute("data-copy", "kept")


def mute_label(page):
    return control(page, "mute").text_content()


def stop(server, page):
    server.kill()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_coming_from_the_front_page_every_route_works_with_no_server(start_server, open_device):
    server = start_server()
    page = open_device(360, 640, reduced_motion="reduce", expect_errors=NO_SERVER)
    page.goto(server.url)
    control(page, "front").wait_for()
    assert page.evaluate(SCOPES) == []
    control(page, "extra-score-pad").click()
    kept(page)
    stop(server, page)

    for step in ("home", "extra-gus-alone"):
        control(page, step).click()
    control(page, "food").last.click()
    expect(control(page, "owed")).to_have_text("7")
    page.goto(server.url)
    expect(control(page, "no-server")).to_contain_text("still work")
    expect(control(page, "no-server")).to_be_in_viewport(ratio=1)
    control(page, "extra-cd").click()
    kept(page)
    assert page.evaluate(DECODE_ALL_TRACKS) == 99
    page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth)")


@pytest.mark.slow
def test_the_copy_gives_way_to_a_newer_server(tmp_path, monkeypatch, start_server, open_device):
    package = shutil.copytree(Path(whoopee.__file__).parent, tmp_path / "package/whoopee")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    server = start_server()
    page = open_device(360, 640, reduced_motion="reduce", expect_errors=[*NO_SERVER, "404"])
    page.goto(f"{server.url}/score-pad")
    kept(page)
    stop(server, page)
    page.goto(f"{server.url}/t/CDFG")
    expect(control(page, "no-server")).to_contain_text("opens by itself")
    assert_accessible(page)
    control(page, "home").click()
    expect(control(page, "no-server")).to_contain_text("still work")
    assert_accessible(page)

    for words in package.glob("words/*.json"):
        words.write_bytes(words.read_bytes().replace(b'"Mute"', b'"Shush"'))
    server.start()
    expect(control(page, "mute")).to_have_text("Shush")
    play_bots(page, "gus")
    page.goto(f"{server.url}/cdfg")
    expect(page).to_have_url(f"{server.url}/t/CDFG")
    page.goto(f"{server.url}/cd")
    page.evaluate("async () => (await pageModule('platform/offline/copy.js')).keepCopy()")
    stop(server, page)
    page.goto(f"{server.url}/score-pad")
    assert mute_label(page) == "Shush"


@contextmanager
def first_release(port):
    """Its service worker and the code that registers it, round a page with nothing on it."""
    files = dict.fromkeys(OLD_PAGES, OLD_PAGE)
    files["/copy.js"] = (SAVED / "offline-1/copy.js").read_bytes()
    hashes = {
        path: f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
        for path, content in files.items()
    }
    edition = json.dumps({"version": "0123456789abcdef", "pages": OLD_PAGES, "hashes": hashes})
    code = (SAVED / "offline-1/worker.js").read_bytes()
    files["/offline.js"] = f"self.edition = {edition};".encode() + code

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("content-type", "text/javascript" if "." in self.path else "text/html")
            self.end_headers()
            self.wfile.write(files[self.path])

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,)).start()
        try:
            yield
        finally:
            host.shutdown()


@pytest.mark.slow
def test_a_device_with_the_first_worker_moves_on_with_its_pad(start_server, open_device):
    server = start_server()
    server.kill()
    page = open_device(360, 640, reduced_motion="reduce", expect_errors=NO_SERVER)
    pad = (SAVED / "score-pad-1.json").read_text(encoding="utf-8")
    with first_release(server.port):
        page.goto(f"{server.url}/score-pad")
        assert page.evaluate(KEEP_OLD_COPY, OLD_PAGES)
        page.evaluate("(pad) => localStorage.setItem('whoopee.score-pad', pad)", pad)
    server.start()
    page.reload()
    assert page.evaluate(KEEP_OLD_COPY, OLD_PAGES)
    expect(page.locator("body")).to_have_text("The old page")

    page.reload()
    kept(page)
    assert page.evaluate(SCOPES) == [f"{server.url}/"]
    stop(server, page)
    control(page, "home").click()
    expect(control(page, "no-server")).to_contain_text("still work")
    for name in ("gus-alone", "cd", "score-pad"):
        page.goto(f"{server.url}/{name}")
        kept(page)
    expect(control(page, "pad")).to_contain_text("נועה")
    page.wait_for_function(
        """() => {
          caches.keys().then((all) => (self.old = all.some((it) => it.startsWith("whoopee-"))));
          return self.old === false;
        }"""
    )


def test_chromium_finds_each_page_fit_to_install(playwright, still_server, tmp_path):
    url = still_server.url
    # It will install nothing from a private window.
    with playwright.chromium.launch_persistent_context(
        tmp_path / "profile",
        executable_path=chromium_path(),
        args=ARGUMENTS,
        service_workers="block",
    ) as context:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        page.goto(url)
        for name in ("score-pad", "gus-alone", "cd"):
            control(page, "front").wait_for()
            assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            control(page, f"extra-{name}").click()
            control(page, "keep-offline").wait_for()
            assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
            manifest = f"{url}/web/pages/{name}/app.webmanifest"
            assert tools.send("Page.getAppManifest")["url"] == manifest
            page.go_back()
