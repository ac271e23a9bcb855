"""What is sent to the press: a game's contents and the shared pages' words, all as text."""

import json
from base64 import b64encode
from collections.abc import Mapping
from enum import StrEnum
from typing import Any, Final

import msgspec

from whoopee.printing.badges import badges
from whoopee.words import ENGLISH, Phrase, direction, in_language, phrase

# Only the layout knows these numbers, so their gaps stay open for it to fill.
_PAGE: Final = {"page": "{{page}}"}
_SHEET: Final = {"number": "{{number}}", "sheets": "{{sheets}}"}


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Order(msgspec.Struct, frozen=True):
    """What is wanted. With no deck or rules, they are the box's."""

    game: str
    paper: Paper
    deck: object = None
    rules: object = None
    outline: bool = False
    """Whether it is to be coloured in."""
    pictures: dict[str, bytes] = {}
    """The deck's own, as PNGs, by id."""
    language: str = ENGLISH


class Job(msgspec.Struct, frozen=True):
    layout: str
    """The path of the Typst file that sets the pages."""
    data: str
    """The JSON that it reads as `job`."""
    names: list[str]
    """Those that a family gave, which may need more letters than our fonts have."""


def job_for(contents: Mapping[str, Any], order: Order) -> Job:
    """From what a box's `printing` gives, whose keys docs/printing.md lists."""
    language = order.language
    data = _in_words(language, {**contents, "common": _common(contents, order.paper)})
    data |= {"paper": order.paper, "language": language, "direction": direction(language)}
    data["outline"] = order.outline
    data["pictures"] = {name: b64encode(png).decode() for name, png in order.pictures.items()}
    data["badges"] = badges(data["kinds"])
    layout = data.pop("layout")
    names = [contents["deck"], *(kind["name"] for kind in contents["kinds"])]
    return Job(str(layout), json.dumps(data), [it for it in names if isinstance(it, str)])


def _common(contents: Mapping[str, Any], paper: Paper) -> dict[str, object]:
    fewest, most = contents["players"]
    return {
        "document": phrase("print-pages.document", deck=contents["deck"]),
        "players": phrase("print-pages.players", fewest=fewest, count=most),
        "unofficial": phrase("print-pages.unofficial"),
        "making": phrase("print-pages.making.heading"),
        "steps": [
            phrase("print-pages.making.size", paper=phrase(f"print-pages.papers.{paper}")),
            phrase("print-pages.making.sides", **_PAGE),
            phrase("print-pages.making.cut"),
        ],
        "one_sided": phrase("print-pages.making.one-sided", **_PAGE),
        "ruler": phrase("print-pages.making.ruler"),
        "box": phrase("print-pages.box", count=len(contents["cards"])),
        "rules": phrase("print-pages.rules"),
        "ruling": phrase("print-pages.ruling"),
        "house": phrase("print-pages.house"),
        "ruling_key": phrase("print-pages.ruling-key"),
        "score_pad": phrase("print-pages.score-pad"),
        "names": phrase("print-pages.names"),
        "sheet": phrase("print-pages.sheet", title=contents["words"]["title"], **_SHEET),
    }


def _in_words(language: str, data: Any) -> Any:
    if isinstance(data, Phrase):
        return in_language(language, data)
    if isinstance(data, dict):
        return {key: _in_words(language, value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_in_words(language, value) for value in data]
    return data
