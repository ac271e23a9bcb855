"""Warnings: what a file may mean otherwise than it was read. None of them refuses a deck."""

import re
from collections.abc import Iterator

from whoopee.deck_files.box_cards import BoxCards, Card
from whoopee.deck_files.cells import Cell, Row, words
from whoopee.deck_files.faults import FileFault, on_line
from whoopee.words import Phrase, english, phrase

_LOST_LETTERS = re.compile(r"^\?|\s\?\?|\?[^\W\d_]|\?\?\?")
"""A program saves a question mark for each letter that its encoding lacks. Not "Who Did It?"."""


def has_lost_letters(name: str) -> bool:
    return _LOST_LETTERS.search(name) is not None


def not_unicode(names: list[str]) -> Phrase:
    """Lists the names that another encoding would have changed, if there are any."""
    shown = [name for name in names if not name.isascii()] or names
    return phrase("deck-warnings.not-unicode", names=shown)


def blaming_the_encoding(fault: FileFault) -> FileFault:
    """Adds to a fault that quotes letters which had to be guessed, since they may be its cause."""
    cause = fault.why.values.get("cause")
    if not isinstance(cause, Phrase):
        return fault
    # Headings in another script are not recognised at all.
    if english(cause).isascii() and cause.key != "deck-file.csv.no-headings":
        return fault
    values = fault.why.values | {"cause": phrase("deck-warnings.guessed", fault=cause)}
    return FileFault(Phrase(fault.why.key, values))


def doubts_about_names(
    title: Cell | None, rows: list[Row], cards: list[Card], box: BoxCards
) -> Iterator[Phrase]:
    if title and has_lost_letters(title.text):
        yield on_line(title.line, phrase("deck-warnings.lost-letters", name=title.text))
    for row, card in zip(rows, cards, strict=True):
        if not card["copies"]:
            continue
        name, line = card["name"], row.cells.get("name", row).line
        if has_lost_letters(name):
            yield on_line(line, phrase("deck-warnings.lost-letters", name=name))
        if question := _sounds_special(row, card, box):
            yield on_line(line, question)


def _sounds_special(row: Row, card: Card, box: BoxCards) -> Phrase | None:
    if card.get("power") or row.filled("power" if box.powers else "drawing"):
        return None
    name = card["name"]
    said = " ".join(words(name.replace("+", " plus ")))
    for pattern, power in box.look_alikes.items():
        if re.search(rf"\b(?:{pattern})\b", said):
            if power and (lender := box.named(power)):
                return phrase("deck-warnings.plain-card", name=name, power=box.phrase_for(lender))
            return phrase("deck-warnings.no-powers", name=name, game=box.title)
    return None
