"""The words of index.html, which a browser shows when the client cannot run to fetch any."""

import re
from collections.abc import Mapping
from html import escape
from typing import Final

_MARKED: Final = re.compile(r'(data-words="([\w-]+)"[^<>]*>)')


def with_words(page: str, entries: Mapping[str, str]) -> str:
    """The page, with a catalogue's entry as the text of each element that has `data-words`."""
    return _MARKED.sub(
        lambda marked: marked[1] + escape(entries[f"cannot-start.{marked[2]}"], quote=False), page
    )
