"""What a column, or a key of a TOML card, may be called."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Final, Literal

from whoopee.deck_files.box_cards import BoxCards
from whoopee.deck_files.cells import Cell, excerpt, gist, nearest, says, suggestion
from whoopee.deck_files.faults import at
from whoopee.words import Phrase, phrase, wordings

EACH: Final = "copies of each colour"
IN_ALL: Final = "copies in all"
NOTES: Final = "notes"
COUNTS: Final = ("copies", EACH, IN_ALL)
BORROWED: Final = ("power", "drawing", "sound")

_COLOUR: Final = ("color", "colours", "colors")
_MOST_NAMED: Final = 100
_ALSO: Final = {
    "name": ("names", "card", "card name"),
    EACH: ("each colour", "per colour", "copies per colour"),
    IN_ALL: ("in all", "total", "total copies", "count", "quantity", "qty", "how many"),
    "drawing": ("drawings", "picture", "image"),
    NOTES: ("note", "comment", "comments", "remark", "remarks", "description"),
}


def column(heading: str) -> Phrase | str:
    """A heading as a message names it. `id` is the same in every language."""
    return heading if heading == "id" else phrase(_key_of(heading))


def _key_of(heading: str) -> str:
    name = heading.replace(" ", "-")
    return f"deck-columns.{name}"


class Headings:
    """Those of all the games, since a file's headings are what tell which game it is for."""

    def __init__(self, boxes: Sequence[BoxCards]) -> None:
        self.worths = sorted({box.worth.heading for box in boxes})
        self.numbers = (*COUNTS, *self.worths)
        borrowed = [it for it in BORROWED if any(it in box.keys for box in boxes)]
        self._usual = ("name", *self.numbers, *borrowed, "id", NOTES)
        self._by_gist = {gist(usual): usual for usual in self._usual}
        for others in (_ALSO, *(box.headings for box in boxes)):
            self._by_gist |= {gist(word): usual for usual, also in others.items() for word in also}
        self._translated = {word: it for it in self._usual for word in wordings(_key_of(it))}
        self._by_translated_gist = {gist(word): it for word, it in self._translated.items()}

    def known(self, text: str) -> str | None:
        return self._in_english(text) or self._by_translated_gist.get(gist(text))

    def any_translated(self, titles: Iterable[str]) -> bool:
        return any(self.known(text) and not self._in_english(text) for text in set(titles))

    def _in_english(self, text: str) -> str | None:
        return self._by_gist.get(gist(text).replace("color", "colour"))

    def refuse_unknown(self, titles: Iterable[Cell], what: Literal["column", "key"]) -> None:
        """Names them all at once, at the line of the first."""
        unknown: dict[str, Cell] = {}
        for title in titles:
            if not self.known(title.text):
                unknown.setdefault(gist(title.text), title)
        if not unknown:
            return
        first, *others = islice(unknown.values(), _MOST_NAMED)
        choices: dict[str, Phrase | str] = {it: column(it) for it in self._usual}
        if what == "key":
            choices = {it: it.replace(" ", "_") for it in self._usual}
        listed = list(choices.values())
        choices |= {
            word: column(it) for word, it in self._translated.items() if word not in choices
        }
        if others:
            named = [_with_hint(title.text, choices) for title in (first, *others)]
            why = phrase(f"deck-headings.unknown.{what}", headings=named, choices=listed)
        elif _is_colour(first.text):
            why = phrase("deck-file.colour-heading", text=excerpt(first.text))
        else:
            advice = suggestion(first.text, choices, listed)
            text = excerpt(first.text)
            why = phrase(f"deck-file.unknown-heading.{what}", text=text, advice=advice)
        raise at(first.line, why)


def _is_colour(text: str) -> bool:
    return says(text, "deck-cells.colour", _COLOUR)


def _with_hint(text: str, choices: Mapping[str, Phrase | str]) -> Phrase:
    if _is_colour(text):
        return phrase("deck-headings.colour", text=excerpt(text))
    if near := nearest(text, choices):
        return phrase("deck-headings.near", text=excerpt(text), choice=choices[near])
    return phrase("deck-headings.quoted", text=excerpt(text))
