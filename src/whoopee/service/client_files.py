"""Which files the browser client is made of, for any host that hands it out."""

import os
from pathlib import Path
from typing import Final

from whoopee.service.published import published
from whoopee.words.typefaces import TYPEFACES

WEB: Final = Path(__file__).resolve().parent.parent / "web"
PAGE: Final = "index.html"

# Python's own table takes `.js` from the Windows registry, where it can be wrong.
TYPES: Final = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".mp3": "audio/mpeg",
    ".mp4": "video/mp4",
    ".ttf": "font/ttf",
}


def names() -> list[str]:
    """Each file, by its path in `web/`."""
    on_disk = (
        f"{folder}/{name}"[len(str(WEB)) + 1 :].replace(os.sep, "/")
        for folder, _, found in os.walk(WEB)
        for name in found
    )
    return sorted(filter(may_be_served, {*TYPEFACES, *published(), *on_disk}))


def contents() -> dict[str, bytes]:
    made = published()
    return {name: made[name] if name in made else path_of(name).read_bytes() for name in names()}


def stamps() -> dict[str, int]:
    """When each file on disk was last changed."""
    return {name: path_of(name).stat().st_mtime_ns for name in names() if name not in published()}


def path_of(name: str) -> Path:
    """Where a file is on disk, unless it is one of `published()`."""
    return TYPEFACES[name].file if name in TYPEFACES else WEB / name


def may_be_served(name: str) -> bool:
    """It has a known type and a plain path: no `..`, no editor's copy, and no `.d.ts`."""
    return name.endswith(tuple(TYPES)) and all(
        part.replace("-", "").replace(".", "", 1).isalnum() for part in name.split("/")
    )
