"""The pocket edition's browser is killed, or its tab closed, at random moments under play."""

import json
import os
import random
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

import psutil
from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from benchmarks.browser import ARGUMENTS
from benchmarks.figures import Figure, Options
from benchmarks.file_server import FileServer
from whoopee.pocket.building.archives import write_all
from whoopee.pocket.building.site import write_site
from whoopee.service import client_files

TABLES: Final = 20
"""Played at once and at the real pace, so that a kill is likely to fall in the middle of a move."""
LONGEST_LIFE_MS: Final = 400
PATIENCE_MS: Final = 60_000

PAGE: Final = """<!doctype html><html data-edition="pocket"><script type="module">
import { createTable } from "./web/platform/api.js";
import { Link } from "./web/platform/link.js";
import { inPocket } from "./web/platform/pocket/transport.js";
import { useTransport } from "./web/platform/transport.js";

useTransport(inPocket());

/** Settles once a new move has been shown at that table. */
const playAt = (code) => new Promise((moved, failed) => {
  const link = new Link(code, { screen: false }, {
    table: ({ phase }) => phase === "over" && link.command("start"),
    play({ game_number, step, unready, sights: [{ view, cues }] }, isFirst) {
      console.info(JSON.stringify([code, game_number, step, JSON.stringify(view), isFirst]));
      if (!isFirst) moved();
      const [move] = Object.keys(cues);
      if (unready.includes(0)) link.command("ready");
      else if (move && view.turn === 0 && link.tried !== `${game_number}/${step}`) {
        link.tried = `${game_number}/${step}`;
        link.command("move", { seat: 0, move, cue: cues[move], game_number });
      }
    },
    signal() {},
    lost: failed,
    bye: ({ reason }) => failed(reason),
  });
});
const deal = (n) => createTable({ game: n % 2 ? "gus" : "fart", name: "Ann", bots: ["easy"] });
Object.assign(window, { playAt, deal });
</script>"""
"""The client's own link, transport and worker, with no board: a move is shown once it is heard."""


class Shown(NamedTuple):
    game_number: int
    step: int
    view: str


def is_set_back(before: Shown, after: Shown) -> bool:
    """Whether a table returned to an earlier moment, or to the same one with other cards."""
    return after[:2] < before[:2] or (after[:2] == before[:2] and after.view != before.view)


class Ordeal:
    def __init__(self, playwright: Playwright, profile: Path, url: str) -> None:
        self.latest: dict[str, Shown] = {}
        self.moves = 0
        self.set_back = 0
        self.ahead = 0
        """Times that a table came back with a move that was stored and not yet shown."""
        self._playwright = playwright
        self._profile = profile
        self._url = url
        self._codes: list[str] = []
        self._returned: set[str] = set()

    def run(self, kills: int) -> None:
        browser = self._launch()
        for number in range(kills):
            self._play(browser)
            if number % 2:
                browser.pages[-1].close()
            else:
                self._kill(browser)
                browser = self._launch()
        self._play(browser)
        browser.close()

    def _launch(self) -> BrowserContext:
        path = os.environ.get("WHOOPEE_HEADLESS_SHELL") or os.environ.get("WHOOPEE_CHROMIUM")
        return self._playwright.chromium.launch_persistent_context(
            self._profile, executable_path=path or shutil.which("chromium"), args=ARGUMENTS
        )

    def _kill(self, browser: BrowserContext) -> None:
        """`kill -9` of all its processes, the one that stores first."""
        flag = f"--user-data-dir={self._profile}"
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if flag in process.cmdline():
                    family = [process, *process.children(recursive=True)]
                    break
        with browser.expect_event("close"):
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.kill()

    def _play(self, browser: BrowserContext) -> None:
        """Until every table is back and one has moved, and then for a random while."""
        page = browser.new_page()
        page.on("console", lambda said: self._note(said.text) if said.type == "info" else None)
        page.goto(self._url)
        self._codes = self._codes or [page.evaluate("(n) => deal(n)", n) for n in range(TABLES)]
        self._returned.clear()
        page.evaluate(
            "(codes) => { Promise.any(codes.map(playAt)).then(() => { window.moved = true }) }",
            self._codes,
        )
        page.wait_for_function("window.moved", timeout=PATIENCE_MS)
        for _ in range(PATIENCE_MS // 10):
            if len(self._returned) == TABLES:
                break
            page.wait_for_timeout(10)
        else:
            raise RuntimeError(f"Only {len(self._returned)} of {TABLES} tables came back.")
        page.wait_for_timeout(random.uniform(0, LONGEST_LIFE_MS))

    def _note(self, text: str) -> None:
        code, game_number, step, view, is_first = json.loads(text)
        shown = Shown(game_number, step, view)
        before = self.latest.get(code, shown)
        if is_first:
            self._returned.add(code)
            self.set_back += is_set_back(before, shown)
            self.ahead += shown[:2] > before[:2]
        else:
            self.moves += shown[:2] > before[:2]
        self.latest[code] = shown


def measure(options: Options) -> Iterator[Figure]:
    site = options.folder / "site"
    write_site(site, None, lambda _: None)
    # The site's own modules are joined, and this page wants a few of them alone.
    write_all(site / "web", client_files.contents())
    (site / "kills.html").write_text(PAGE)
    with FileServer(site) as server, sync_playwright() as playwright:
        ordeal = Ordeal(playwright, options.folder.resolve() / "profile", f"{server.url}kills.html")
        ordeal.run(options.kills)
    yield Figure("kills, after each of which every table came back", options.kills)
    yield Figure("moves shown", ordeal.moves)
    yield Figure("tables that came back ahead of what was last seen", ordeal.ahead)
    yield Figure("tables that lost a shown move", ordeal.set_back).at_most(0)
