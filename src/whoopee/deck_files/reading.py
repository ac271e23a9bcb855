"""From a file's bytes to a deck. What is wrong is a `FileFault`, with its line if it has one."""

from collections.abc import Sequence
from pathlib import PureWindowsPath
from typing import Any, NamedTuple

from whoopee.deck_files.box_cards import BoxCards
from whoopee.deck_files.cards import read_cards, read_name
from whoopee.deck_files.cells import Row, tidy
from whoopee.deck_files.counting import check_counts
from whoopee.deck_files.doubts import blaming_the_encoding, doubts_about_names, not_unicode
from whoopee.deck_files.faults import FileFault, at
from whoopee.deck_files.from_csv import read_csv
from whoopee.deck_files.from_toml import looks_like_toml, read_toml
from whoopee.deck_files.from_workbook import as_csv, is_zipped
from whoopee.deck_files.headings import Headings, column
from whoopee.deck_files.text import decode
from whoopee.engine.decks import MAX_DECK_NAME, MAX_KINDS
from whoopee.words import Phrase, english, phrase


class Reading(NamedTuple):
    game: str
    deck: dict[str, Any]
    warnings: list[Phrase]


def read_deck(
    data: bytes, name: str, boxes: Sequence[BoxCards], wanted: BoxCards | None
) -> Reading:
    """The file's `name` names a deck that has none."""
    headings = Headings(boxes)
    if is_zipped(data):
        text, warnings = as_csv(data, headings, wanted)
        reading = _read_text(text, name, headings, boxes, wanted)
        return reading._replace(warnings=warnings + reading.warnings)
    text, is_unicode = decode(data)
    try:
        reading = _read_text(text, name, headings, boxes, wanted)
    except FileFault as fault:
        raise fault if is_unicode else blaming_the_encoding(fault) from None
    if is_unicode:
        return reading
    names = [card["name"] for card in reading.deck["cards"]]
    if reading.deck["name"] in text and reading.deck["name"] not in names:
        names.insert(0, reading.deck["name"])
    return reading._replace(warnings=[not_unicode(names), *reading.warnings])


def _read_text(
    text: str, name: str, headings: Headings, boxes: Sequence[BoxCards], wanted: BoxCards | None
) -> Reading:
    if not text.strip():
        raise FileFault(phrase("deck-file.empty"))
    sheet = read_toml(text, headings) if looks_like_toml(text) else read_csv(text, headings)
    if not sheet.rows:
        raise FileFault(phrase("deck-file.no-cards"))
    if len(sheet.rows) > MAX_KINDS:
        raise at(sheet.rows[MAX_KINDS].line, phrase("deck-file.too-many-kinds", count=MAX_KINDS))
    box = _by_headings(sheet.rows, boxes, wanted) or _by_names(sheet.rows, boxes, wanted)
    if box is None:
        raise at(
            sheet.rows[0].line,
            phrase("deck-file.which-game", headings=[*map(column, headings.worths)]),
        )
    cards = read_cards(sheet.rows, box)
    check_counts(sheet.rows, cards, sheet.totals, box)
    warnings = list(doubts_about_names(sheet.name, sheet.rows, cards, box))
    cards = [card for card in cards if card["copies"]]
    if sheet.translated:
        cards = [box.as_in_the_box(card) for card in cards]
    if not cards:
        raise FileFault(phrase("deck-file.all-left-out"))
    if sheet.name and sheet.name.text:
        title = read_name(sheet.name, MAX_DECK_NAME)
    elif cards == box.cards:
        title = box.deck["name"]
    else:
        title = tidy(PureWindowsPath(name).stem)[:MAX_DECK_NAME].strip()
    title = title or english(phrase("deck-file.nameless"))
    return Reading(box.game, box.read_deck({"name": title, "cards": cards}), warnings)


def _by_headings(
    rows: list[Row], boxes: Sequence[BoxCards], wanted: BoxCards | None
) -> BoxCards | None:
    """The only game whose cards have all that these rows fill in, if they tell."""
    telling = {
        it: box for box in boxes for it in (box.worth.heading, "power", "sound") if it in box.keys
    }
    possible, told = [wanted] if wanted else list(boxes), False
    for heading, owner in telling.items():
        if cell := next(filter(None, (row.filled(heading) for row in rows)), None):
            fitting = [box for box in possible if heading in box.keys]
            if not fitting:
                raise at(
                    cell.line,
                    phrase(
                        "deck-file.other-games-heading",
                        heading=column(heading),
                        other=owner.title,
                        game=possible[0].title,
                    ),
                )
            possible, told = fitting, True
    return possible[0] if told and len(possible) == 1 else None


def _by_names(
    rows: list[Row], boxes: Sequence[BoxCards], wanted: BoxCards | None
) -> BoxCards | None:
    """The game that has most of these cards."""
    names = [cell for row in rows for key in ("name", "id", "drawing") if (cell := row.filled(key))]
    known = {
        box: [cell for cell in names if box.named(cell.text)]
        for box in sorted(boxes, key=lambda box: box.game)
    }
    likeliest = max(known, key=lambda box: (len(known[box]), box is wanted))
    if wanted and likeliest is not wanted:
        raise at(
            known[likeliest][0].line,
            phrase("deck-file.other-games-cards", other=likeliest.title, game=wanted.title),
        )
    return likeliest if wanted or known[likeliest] else None
