"""What both formats are read into: cells of text, each of which knows its line."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Final, NamedTuple

from whoopee.words import Phrase, letters, phrase, wordings

_MOST_QUOTED: Final = 40
_MOST_READ: Final = 200
"""Only a note is rightly longer, and normalizing thousands of accents takes seconds."""
# Direction overrides would turn round the words next to a name. Joiners stay: scripts need them.
_UNWANTED = re.compile(rf"[{letters.CONTROLS}\u00ad\u200b\u2060\ufeff]")
_WHOLE = re.compile(r"'?\+?(\d{1,9})(?:[.,](?:00?|0{4,}))?")
"""Not 1.000 or 1,000, which may be a thousand."""
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,20})?[eE]\+?0?[0-9]")


class Cell(NamedTuple):
    text: str
    line: int


class Row(NamedTuple):
    """One kind of card. A cell is missing if the file has no such column, and may be blank."""

    line: int
    cells: dict[str, Cell]

    def filled(self, heading: str) -> Cell | None:
        cell = self.cells.get(heading)
        return cell if cell and cell.text else None


class Sheet(NamedTuple):
    name: Cell | None
    rows: list[Row]
    totals: Row | None = None
    translated: bool = False
    """Whether its headings are in another language than English."""


def tidy(text: str) -> str:
    text = _UNWANTED.sub("", " ".join(text.split()))
    return unicodedata.normalize("NFC", " ".join(text.split())[:_MOST_READ])


def words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text.strip()[:_MOST_READ])
    seen = letters.IGNORABLE.sub(" ", text.lower())
    return "".join(it if unicodedata.category(it)[0] in "LMN" else " " for it in seen).split()


def gist(text: str) -> str:
    """What is left of a word without letter case, spaces or punctuation."""
    return "".join(words(text))


def says(text: str, key: str, also: Iterable[str]) -> bool:
    """Whether it is the catalogue's word in any language, or one of these other English ones."""
    return gist(text) in map(gist, [*wordings(key), *also])


def whole_number(text: str) -> int | None:
    if _SCIENTIFIC.fullmatch(text):
        number = Decimal(text.replace(",", "."))
        shows_every_digit = len(number.as_tuple().digits) > number.adjusted()  # 1E+01 may be 12.
        return int(number) if shows_every_digit and number == int(number) else None
    found = _WHOLE.fullmatch(text)
    return int(found[1]) if found and found[1].isdecimal() else None


def excerpt(text: str) -> str:
    """A file's text, short enough to quote in a message."""
    text = tidy(text)
    return f"{text[:_MOST_QUOTED]}..." if len(text) > _MOST_QUOTED else text


def nearest(text: str, choices: Iterable[str], likeness: float = 0.7) -> str | None:
    by_gist = {gist(choice): choice for choice in choices}
    found = difflib.get_close_matches(gist(text[:_MOST_QUOTED]), by_gist, 1, likeness)
    return by_gist[found[0]] if found else None


def suggestion(
    text: str, choices: Mapping[str, str | Phrase], listed: Sequence[str | Phrase]
) -> Phrase:
    """`choices` has what a file may say, and how a message names each. `listed` has each once."""
    if near := nearest(text, choices):
        return phrase("deck-file.did-you-mean", choice=choices[near])
    return phrase("deck-file.choices", choices=listed)
