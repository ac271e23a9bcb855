"""From rows to cards, with what a row leaves out taken from the box."""

from collections import Counter
from typing import Final

from whoopee.deck_files.box_cards import BoxCards, Card
from whoopee.deck_files.cells import Cell, Row, excerpt, says, words
from whoopee.deck_files.counting import read_copies, read_number
from whoopee.deck_files.doubts import has_lost_letters
from whoopee.deck_files.faults import at
from whoopee.engine.decks import MAX_ID, MAX_NAME
from whoopee.words import phrase

_NO_POWER: Final = ("", "no", "plain", "na")
_ROOM_FOR_A_NUMBER: Final = 3


def read_cards(rows: list[Row], box: BoxCards) -> list[Card]:
    """A card for each row, even one with no copies."""
    given = {heading for row in rows for heading in row.cells if row.filled(heading)}
    cards = [_read_card(row, box, given) for row in rows]
    _refuse_twins(rows, cards)
    _give_ids(rows, cards, box)
    _give_drawings(cards, box)
    return [{key: card[key] for key in box.keys} for card in cards]


def read_name(cell: Cell, most: int) -> str:
    if "\N{REPLACEMENT CHARACTER}" in cell.text:
        raise at(cell.line, phrase("deck-file.lost-letter", name=excerpt(cell.text)))
    if len(cell.text) > most:
        raise at(cell.line, phrase("deck-file.long-name", name=excerpt(cell.text), count=most))
    return cell.text


def _read_card(row: Row, box: BoxCards, given: set[str]) -> Card:
    """`given` is the headings that any row of the file fills in."""
    own = box.named(row.cells["id"].text) if "id" in row.cells else None
    if cell := row.filled("name"):
        card: Card = {"name": read_name(cell, MAX_NAME)}
        own = box.named(cell.text) or own
    elif own:
        card = {"name": own["name"]}
    else:
        raise at(row.line, phrase("deck-file.no-name"))

    if (why := box.why_not_a_card(card["name"])) and not row.filled("drawing"):
        raise at(row.line, why)

    like = own
    if box.powers:
        power = _read_power(row, card["name"], own, box, given)
        card["power"] = power and power["id"]
        if not own or own["power"] != card["power"]:
            like = power
    drawing = own or like or box.nearly_named(card["name"])
    if cell := row.filled("drawing"):
        drawing = box.lender("drawing", cell)
    card["drawing"] = drawing and drawing["id"]
    if cell := row.filled("sound"):
        card["sound"] = box.lender("sound", cell)["id"]

    copies = read_copies(row, card, box)
    card["copies"] = (like["copies"] if like else 1) if copies is None else copies
    worth = box.worth.heading
    if like is None and worth not in given:
        like = box.plain[0] if box.powers else drawing
    if cell := row.filled(worth):
        card[worth] = read_number(worth, cell, box.worth.most)
    elif like:
        card[worth] = like[worth]
    else:
        raise at(row.line, phrase(box.worth.missing, name=excerpt(card["name"])))
    return card


def _read_power(
    row: Row, name: str, own: Card | None, box: BoxCards, given: set[str]
) -> Card | None:
    if cell := row.filled("power"):
        is_plain = says(cell.text, "deck-cells.none", _NO_POWER)
        return None if is_plain else box.lender("power", cell)
    near = own or box.nearly_named(name)
    if near is None or not near["power"]:
        return None
    if own and "power" not in given:
        return own
    # A misspelt name or a blank cell must not quietly give or take away a power.
    raise at(
        row.line, phrase("deck-file.doubtful-power", name=excerpt(name), power=box.phrase_for(near))
    )


def _refuse_twins(rows: list[Row], cards: list[Card]) -> None:
    lines: dict[str, int] = {}
    for row, card in zip(rows, cards, strict=True):
        name = card["name"].casefold()
        if name in lines:
            twin = phrase("deck-file.twin", name=excerpt(card["name"]), line=lines[name])
            if has_lost_letters(name):
                twin = phrase("deck-warnings.lost-twin", twin=twin)
            raise at(row.line, twin)
        lines[name] = row.line


def _give_ids(rows: list[Row], cards: list[Card], box: BoxCards) -> None:
    taken = set()
    for row, card in zip(rows, cards, strict=True):
        cell = row.filled("id")
        source = cell.text if cell else card["name"]
        own = box.named(source)
        stem = own["id"] if own else "-".join(words(source))[: MAX_ID - _ROOM_FOR_A_NUMBER]
        card["id"] = stem = stem or "card"
        number = 1
        while card["id"] in taken:
            number += 1
            card["id"] = f"{stem}-{number}"
        taken.add(card["id"])


def _give_drawings(cards: list[Card], box: BoxCards) -> None:
    """A card with no drawing gets the plain one that is least used, so cards can be told apart."""
    uses = Counter(card["drawing"] for card in cards if card["copies"])
    for card in cards:
        if card["drawing"] is None:
            card["drawing"] = min((plain["id"] for plain in box.plain), key=uses.__getitem__)
            uses[card["drawing"]] += 1
        card.setdefault("sound", card["drawing"])
