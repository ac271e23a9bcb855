"""The words of a page that must speak before it can fetch any. web/first-words.js shows them."""

import json
import re
from collections.abc import Mapping
from html import escape
from typing import Final

from whoopee.words import ENGLISH, catalogue, direction, languages

_MARKED: Final = re.compile(r'data-words="([\w.-]+)"[^<>]*>')
_IN_EVERY_LANGUAGE: Final = re.compile(r'data-all-words="([\w.-]+)"[^<>]*>')
_LANGUAGES: Final = '<script type="application/json" id="languages">'


def with_words(page: str, files: Mapping[str, str]) -> str:
    """The page in English, carrying its words in every language.

    An element with `data-words` gets the entry of that key. One with `data-all-words` gets it in
    every language at once, for where no script runs. `files` has each catalogue's address, if any.
    """
    keys = _MARKED.findall(page)
    carried = {
        tag: {
            "name": catalogue(tag)["language.name"],
            "lang": "en-GB" if tag == ENGLISH else tag,
            "dir": direction(tag),
            "file": files.get(tag),
            "words": {key: catalogue(tag)[key] for key in keys},
        }
        for tag in languages()
    }
    data = json.dumps(carried, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    page = _MARKED.sub(lambda marked: marked[0] + escape(catalogue()[marked[1]], quote=False), page)
    page = _IN_EVERY_LANGUAGE.sub(lambda marked: marked[0] + _lines(marked[1]), page)
    return page.replace(_LANGUAGES, _LANGUAGES + data)


def _lines(key: str) -> str:
    return "".join(
        f'<p lang="{tag}" dir="{direction(tag)}">{escape(catalogue(tag)[key], quote=False)}</p>'
        for tag in languages()
    )
