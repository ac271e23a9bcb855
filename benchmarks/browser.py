"""Chromium as a phone on a home network, where the page is not a secure context."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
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
PAGE_MODULE: Final = """globalThis.pageModule = async (name) =>
  (await import(document.querySelector("script[type=module]").src)).load(name)"""
"""`import()` would give a second copy of a module, with no words and none of the page's state."""


def chromium() -> str | None:
    return os.environ.get("WHOOPEE_CHROMIUM") or shutil.which("chromium")


@contextmanager
def new_phone(width: int = 360, height: int = 640, locale: str = "en-GB") -> Iterator[Page]:
    """A blank page with an empty cache."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=ARGUMENTS)
        page = browser.new_page(
            viewport={"width": width, "height": height},
            has_touch=True,
            is_mobile=True,
            locale=locale,
        )
        page.add_init_script(PAGE_MODULE)
        yield page
        browser.close()


@contextmanager
def used_phone(profile: Path) -> Iterator[Page]:
    """A blank page in a browser that has just started, with all that it stored before."""
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium(),
            args=ARGUMENTS,
            viewport={"width": 360, "height": 640},
            has_touch=True,
            is_mobile=True,
        )
        yield context.pages[0]
        context.close()


def skip_hints(page: Page) -> None:
    """As a device that has played both games before."""
    seen = json.dumps(json.dumps(" ".join(GAMES)))
    page.add_init_script(f'if (location.host) localStorage["whoopee.hintsSeen"] = {seen}')


def control(name: str) -> str:
    return f'[data-test="{name}"]'
