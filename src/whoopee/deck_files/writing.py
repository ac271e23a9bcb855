"""The box's deck as a file to start from. No text of a user's is ever written."""

import csv
import io
import json
from typing import Literal

from whoopee.deck_files.box_cards import BoxCards, Card
from whoopee.deck_files.from_toml import FORMAT
from whoopee.deck_files.headings import BORROWED, EACH, IN_ALL, column
from whoopee.words import ENGLISH, Phrase, in_language

Format = Literal["toml", "csv"]


def starting_file(box: BoxCards, file_format: Format, language: str) -> str:
    def said(it: Phrase | str | int) -> str | int:
        return in_language(language, it) if isinstance(it, Phrase) else it

    rows = [{key: said(value) for key, value in _row(card, box).items()} for card in box.cards]
    if file_format == "csv":
        text = io.StringIO()
        # Without the mark, Excel reads the letters in the computer's old encoding.
        text.write("" if language == ENGLISH else "\N{BYTE ORDER MARK}")
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(said(column(heading)) for heading in rows[0])
        writer.writerows(row.values() for row in rows)
        return text.getvalue()
    lines = [f"# {line}" for line in in_language(language, box.advice).splitlines()]
    lines += [f"format = {FORMAT}", f"name = {json.dumps(box.deck['name'])}"]
    for row in rows:
        lines += ["", "[[cards]]"]
        lines += [
            f"{key.replace(' ', '_')} = {json.dumps(value, ensure_ascii=False)}"
            for key, value in row.items()
            if value != ""
        ]
    return "\n".join(lines) + "\n"


def _row(card: Card, box: BoxCards) -> dict[str, Phrase | str | int]:
    counts = {"copies": card["copies"]}
    if box.has_colours:
        heading = EACH if box.colours_of(card) > 1 else IN_ALL
        counts = {EACH: "", IN_ALL: ""} | {heading: card["copies"]}
    names = {it["id"]: box.phrase_for(it) for it in box.cards}
    lent: dict[str, Phrase | str] = {
        key: names.get(card[key], "") for key in BORROWED if key in card
    }
    return {"name": names[card["id"]], **counts, box.worth.heading: card[box.worth.heading], **lent}
