"""Chromium as a phone on a home network, where the page is not a secure context."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from playwright.sync_api import Page, sync_playwright

from benchmarks.load.whoopee_party import GAMES

HOME_HOST: Final = "whoopee.test"
ARGUMENTS: Final = [
    f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
]


@contextmanager
def new_phone(width: int = 360, height: int = 640) -> Iterator[Page]:
    """A blank page with an empty cache."""
    path = os.environ.get("WHOOPEE_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=ARGUMENTS)
        yield browser.new_page(
            viewport={"width": width, "height": height}, has_touch=True, is_mobile=True
        )
        browser.close()


def skip_hints(page: Page) -> None:
    """As a device that has played both games before."""
    seen = json.dumps(json.dumps(" ".join(GAMES)))
    page.add_init_script(f'if (location.host) localStorage["whoopee.hintsSeen"] = {seen}')


def control(name: str) -> str:
    return f'[data-test="{name}"]'
