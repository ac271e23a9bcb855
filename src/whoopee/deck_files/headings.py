"""What a column, or a key of a TOML card, may be called."""

from typing import Final

from whoopee.deck_files.cells import at, gist, hint, quoted

EACH: Final = "copies of each colour"
IN_ALL: Final = "copies in all"
NOTES: Final = "notes"
COUNTS: Final = ("copies", EACH, IN_ALL)
NUMBERS: Final = (*COUNTS, "points", "pumps")

_ALSO: Final = {
    "name": ("names", "card", "card name", "food", "food name"),
    "copies": (),
    EACH: ("each colour", "per colour", "copies per colour"),
    IN_ALL: ("in all", "total", "total copies", "count", "quantity", "qty", "how many"),
    "points": ("point", "pts", "score"),
    "pumps": ("pump",),
    "power": ("powers",),
    "drawing": ("drawings", "picture", "image"),
    "sound": ("sounds", "noise"),
    "id": (),
    NOTES: ("note", "comment", "comments", "remark", "remarks", "description"),
}
_BY_GIST: Final = {gist(word): usual for usual, also in _ALSO.items() for word in (usual, *also)}


def known_heading(text: str) -> str | None:
    return _BY_GIST.get(gist(text).replace("color", "colour"))


def read_heading(text: str, line: int, what: str) -> str:
    if heading := known_heading(text):
        return heading
    if gist(text) in ("colour", "color", "colours", "colors"):
        raise at(line, f"take out {quoted(text)}: list each card once, for all its colours.")
    choices = [usual.replace(" ", "_") if what == "key" else usual for usual in _ALSO]
    advice = f'{hint(text, choices)} Anything under "{NOTES}" is passed over.'
    raise at(line, f"a card has no {what} {quoted(text)}. {advice}")
