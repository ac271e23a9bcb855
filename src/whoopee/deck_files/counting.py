"""How many there are of each card. A coloured card may be counted by the colour, or in all."""

from whoopee.deck_files.box_cards import BoxCards, Card
from whoopee.deck_files.cells import Cell, Row, excerpt, whole_number
from whoopee.deck_files.faults import at
from whoopee.deck_files.headings import COUNTS, EACH, IN_ALL, column
from whoopee.engine.decks import MAX_CARDS, MAX_COPIES
from whoopee.words import phrase


def read_number(heading: str, cell: Cell, most: int) -> int:
    number = whole_number(cell.text)
    if number is None or number > most:
        raise at(
            cell.line,
            phrase(
                "deck-file.bad-number", heading=column(heading), most=most, text=excerpt(cell.text)
            ),
        )
    return number


def read_copies(row: Row, card: Card, box: BoxCards) -> int | None:
    """The copies as the rules count them, or None if the file does not say."""
    name, colours = excerpt(card["name"]), box.colours_of(card)
    said = set()
    for heading in COUNTS:
        if not (cell := row.filled(heading)):
            continue
        if heading == EACH and colours == 1:
            raise at(cell.line, phrase("deck-file.no-colour", name=name))
        share = colours if heading == IN_ALL else 1
        number = read_number(heading, cell, MAX_COPIES * share)
        copies, odd = divmod(number, share)
        if odd:
            raise at(
                cell.line,
                phrase(
                    "deck-file.unequal-colours",
                    name=name,
                    colours=colours,
                    copies=cell.text,
                    count=number,
                ),
            )
        said.add(copies)
    if len(said) > 1:
        raise at(row.line, phrase("deck-file.counts-differ", name=name))
    if not said and any(heading in row.cells for heading in COUNTS):
        raise at(row.line, phrase("deck-file.no-copies", name=name))
    return said.pop() if said else None


def check_counts(rows: list[Row], cards: list[Card], totals: Row | None, box: BoxCards) -> None:
    total = box.count(cards)
    if totals:
        _check_totals(totals, rows, total)
    _refuse_doubtful_copies(rows, cards, box)
    for last, row in enumerate(rows, 1):
        if box.count(cards[:last]) > MAX_CARDS:
            raise at(row.line, phrase("deck-file.too-many-cards", count=MAX_CARDS, cards=total))


def _refuse_doubtful_copies(rows: list[Row], cards: list[Card], box: BoxCards) -> None:
    """Bare `copies` are of each colour. If most are high, someone may have counted real cards."""
    bare = [
        (row.cells["copies"], card)
        for row, card in zip(rows, cards, strict=True)
        if card["copies"] and box.colours_of(card) > 1
        if row.filled("copies") and not (row.filled(EACH) or row.filled(IN_ALL))
    ]
    high = [cell for cell, card in bare if card["copies"] >= box.colours_of(card)]
    if 2 * len(high) > len(bare):
        raise at(high[0].line, phrase("deck-file.doubtful-copies", copies=high[0].text))


def _check_totals(totals: Row, rows: list[Row], cards: int) -> None:
    """A total that is wrong may be a card after all, or a sign that a row is lost."""
    for heading in COUNTS:
        cell = totals.filled(heading)
        if cell is None or (total := whole_number(cell.text)) is None:
            continue
        added = sum(whole_number(row.cells[heading].text) or 0 for row in rows)
        if total not in (added, cards):
            raise at(
                cell.line,
                phrase("deck-file.wrong-total", total=total, heading=column(heading), added=added),
            )
