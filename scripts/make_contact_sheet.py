"""Remake the contact sheet: every card and face, drawn by the game's own code in Chromium."""

import io
import os
import shutil
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer
from PIL import Image
from playwright.sync_api import Route, sync_playwright

from whoopee.games.fart.rules import deck as fart
from whoopee.games.gus.rules import deck as gus
from whoopee.service.client_files import WEB, path_of
from whoopee.service.published import published

ROOT = Path(__file__).resolve().parents[1]
PAGE = Path(__file__).with_name("contact_sheet.html")
SHEET = ROOT / "docs" / "pictures" / "cards.png"
# Nothing listens here: `serve` answers every request from the disk.
ADDRESS = "http://whoopee.test/"
VIEWPORT = (1800, 900)


def serve(route: Route) -> None:
    name = urlsplit(route.request.url).path.removeprefix("/web/")
    file = PAGE if name == "/" else path_of(name)
    if name in published():
        route.fulfill(body=published()[name], content_type="application/json")
    elif file.is_file():
        route.fulfill(path=file)
    else:
        route.fulfill(status=404)


def photograph(scale: int) -> bytes:
    box = {
        "kinds": fart.BUILT_IN.as_dict()["cards"],
        "colours": fart.COLOURS,
        "wildPowers": fart.WILD_POWERS,
        "foods": gus.BUILT_IN.as_dict()["cards"],
        "faces": sorted(path.stem for path in (WEB / "art" / "faces").glob("*.svg")),
    }
    chromium = os.environ.get("WHOOPEE_CHROMIUM") or shutil.which("chromium")
    width, height = VIEWPORT
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=scale
        )
        page.route("**/*", serve)
        page.goto(ADDRESS)
        page.evaluate("(box) => layOut(box)", box)
        return page.screenshot(full_page=True)


def main(
    file: Annotated[Path, typer.Argument(dir_okay=False)] = SHEET,
    scale: Annotated[int, typer.Option(min=1, max=4, help="Pixels to a CSS pixel.")] = 1,
) -> None:
    """Write the contact sheet to FILE, a PNG."""
    sheet = Image.open(io.BytesIO(photograph(scale))).convert("RGB")
    # Flat colours lose little to a palette, and the file is much smaller.
    sheet.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", optimize=True)
    print(f"{sheet.width} x {sheet.height}, {file.stat().st_size / 1e3:.0f} KB, in {file}")


if __name__ == "__main__":
    typer.run(main)
