"""The client's files that are made from the games, and so are not in `web/`."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Final

import msgspec

from whoopee.games.shelf import shelf
from whoopee.words import catalogue, languages

SHELF: Final = "games/shelf.json"
_PAGES: Final = Path(__file__).parents[1] / "web/pages"


@cache
def published() -> Mapping[str, bytes]:
    """Each file, by its path in `web/`. It is in small letters, as some hosts make them all."""
    return {
        **{f"words/{tag.lower()}.json": msgspec.json.encode(catalogue(tag)) for tag in languages()},
        **dict(_translated_apps()),
        SHELF: msgspec.json.encode(shelf()),
    }


def _translated_apps() -> Iterator[tuple[str, bytes]]:
    """The name that a page gets on a home screen. The English manifest is the one on disk."""
    for path in _PAGES.glob("*/app.webmanifest"):
        page, english = path.parent.name, msgspec.json.decode(path.read_bytes())
        for tag in languages()[1:]:
            name = catalogue(tag)[f"front.pages.{page}"]
            words = {
                "name": f"Whoopee · {name}",
                "short_name": name,
                "description": "",
                "lang": tag,
            }
            manifest = english | words
            yield f"pages/{page}/app-{tag.lower()}.webmanifest", msgspec.json.encode(manifest)
