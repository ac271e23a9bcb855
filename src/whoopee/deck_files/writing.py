"""The box's deck as a file to start from. No text of a user's is ever written."""

import csv
import io
import json
from typing import Final, Literal

from whoopee.deck_files.box_cards import BOX_CARDS, BoxCards, Card, colours_of
from whoopee.deck_files.from_toml import FORMAT
from whoopee.deck_files.headings import EACH, IN_ALL
from whoopee.games import box_of

Format = Literal["toml", "csv"]

_ADVICE: Final = {
    "fart": """\
# A Fart! deck. Change it, then try it with: whoopee deck check FILE
# Most cards come in four colours, so copies_of_each_colour = 1 makes four cards.
# To count all colours together, write copies_in_all = 4 in its place.
# Cards with the power of Thunder Pants or Gas Mask have no colour.
# A drawing, sound or power is borrowed by the name of a card below. A power may be "none".
""",
    "gus": """\
# A Gassy Gus deck. Change it, then try it with: whoopee deck check FILE
# copies is how many cards there are of that food. Sodas are not listed.
# A drawing is borrowed by the name of a food below.
""",
}


def box_deck_file(game: str, file_format: Format) -> str:
    box = BOX_CARDS[box_of(game).name]
    rows = [_row(card, box) for card in box.cards]
    if file_format == "csv":
        text = io.StringIO()
        writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()
    lines = [f"format = {FORMAT}", f"name = {json.dumps(box.deck['name'])}"]
    for row in rows:
        lines += ["", "[[cards]]"]
        lines += [f"{k.replace(' ', '_')} = {json.dumps(v)}" for k, v in row.items() if v != ""]
    return _ADVICE[game] + "\n".join(lines) + "\n"


def _row(card: Card, box: BoxCards) -> dict[str, str | int]:
    counts = {"copies": card["copies"]}
    if box.powers:
        counts = {EACH: "", IN_ALL: ""} | {EACH if colours_of(card) > 1 else IN_ALL: card["copies"]}
    lent: dict[str, str] = {
        key: box.names.get(card[key], "") for key in ("power", "drawing", "sound") if key in card
    }
    return {"name": card["name"], **counts, box.worth: card[box.worth], **lent}
