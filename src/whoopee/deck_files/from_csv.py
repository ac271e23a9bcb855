"""Finding the cards in what a spreadsheet saved."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Final, NamedTuple

from whoopee.deck_files.cells import Cell, Row, Sheet, excerpt, gist, says, tidy, whole_number
from whoopee.deck_files.faults import at
from whoopee.deck_files.headings import COUNTS, NOTES, Headings, column
from whoopee.engine.decks import MAX_CARDS, MAX_KINDS
from whoopee.words import phrase

_SEPARATORS: Final = ",;\t|"
_MOST_ROWS_ABOVE: Final = 100
_MOST_ROWS_READ: Final = MAX_KINDS + 2
"""Enough to tell that there are too many cards, even if the last row is their total."""
_TOTALS: Final = ("totals", "grandtotal", "sum", "totalcards")


class _Header(NamedTuple):
    known: int
    line: int
    separator: str


def read_csv(text: str, allowed: Headings) -> Sheet:
    lines = text.split("\n")
    header = _find_header(lines, allowed)
    records = _records(lines, header.separator, header.line)
    line, titles = next(records)
    headings = _read_headings(titles, line, allowed)
    for number, above in enumerate(lines[: line - 1], 1):
        if _is_card(next(csv.reader([above], delimiter=header.separator)), headings, allowed):
            raise at(number, phrase("deck-file.csv.above-headings", line=line))
    below = (
        _read_row(line, texts, headings)
        for line, texts in records
        if texts != titles and not _says_nothing(texts, headings)
    )
    rows = list(islice(below, _MOST_ROWS_READ))
    totals = rows.pop() if rows and _is_totals(rows[-1], allowed) else None
    return Sheet(None, rows, totals, allowed.any_translated(titles))


def _find_header(lines: list[str], allowed: Headings) -> _Header:
    """The first row with the most headings in it, and the separator that shows them."""
    best = _Header(0, 1, ",")
    for separator in _SEPARATORS:
        reader = csv.reader(
            (f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True
        )
        line = 1
        with suppress(csv.Error):
            for texts in islice(reader, _MOST_ROWS_ABOVE + 1):
                known = len({allowed.known(text) for text in set(texts)} - {None})
                if known > best.known:
                    best = _Header(known, line, separator)
                line = reader.line_num + 1
    if not best.known:
        first = next(number for number, line in enumerate(lines, 1) if line.strip())
        raise at(first, phrase("deck-file.csv.no-headings"))
    return best


def _records(lines: list[str], separator: str, first: int) -> Iterator[tuple[int, list[str]]]:
    # Only a strict reader notices a quote left open, but it also minds spaces after a closed one.
    padding = re.compile(rf'"[ \xa0]+(?={re.escape(separator)}|$)')
    unpadded = (padding.sub('"', line) + "\n" for line in lines[first - 1 :])
    reader = csv.reader(unpadded, delimiter=separator, skipinitialspace=True, strict=True)
    line = first
    try:
        for texts in reader:
            yield line, [tidy(text) if text else text for text in texts]
            line = first + reader.line_num
    except csv.Error:
        raise at(line, phrase("deck-file.csv.open-quote")) from None


def _read_headings(titles: list[str], line: int, allowed: Headings) -> list[str]:
    """Each column's heading, which is blank if it has none."""
    allowed.refuse_unknown((Cell(title, line) for title in titles if gist(title)), "column")
    headings = [allowed.known(title) or "" for title in titles]
    seen = set()
    for heading in headings:
        if heading in seen and heading not in ("", NOTES):
            raise at(line, phrase("deck-file.csv.two-columns", heading=column(heading)))
        seen.add(heading)
    if "name" not in seen:
        raise at(line, phrase("deck-file.csv.no-name-column"))
    return headings


def _read_row(line: int, texts: list[str], headings: list[str]) -> Row:
    cells = {heading: Cell("", line) for heading in headings if heading}
    for place, text in enumerate(texts):
        if place < len(headings) and headings[place]:
            cells[headings[place]] = Cell(text, line)
        elif text and not (place == 0 and text.isdecimal()):  # Rows may be numbered.
            raise at(line, phrase("deck-file.csv.stray-cell", text=excerpt(text)))
    return Row(line, cells)


def _is_card(texts: list[str], headings: list[str], allowed: Headings) -> bool:
    """As opposed to a title, which may have a year beside it."""
    cells = dict(zip(headings, texts, strict=False))
    numbers = (whole_number(tidy(cells.get(heading, ""))) for heading in allowed.numbers)
    return bool(cells.get("name")) and any(number and number <= MAX_CARDS for number in numbers)


def _says_nothing(texts: list[str], headings: list[str]) -> bool:
    """Whether a row is blank, a note, or a comment."""
    if all(headings[place : place + 1] == [NOTES] for place, it in enumerate(texts) if it):
        return True
    return texts[0].startswith("# ") and not any(text.isdecimal() for text in texts)


def _is_totals(row: Row, allowed: Headings) -> bool:
    labels = [
        cell.text for heading, cell in row.cells.items() if heading not in (*allowed.numbers, NOTES)
    ]
    if label := "".join(labels):
        return says(label, "deck-cells.total", _TOTALS)
    return any((cell := row.filled(it)) and whole_number(cell.text) for it in COUNTS)
