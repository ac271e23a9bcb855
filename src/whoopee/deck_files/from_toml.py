"""Finding the cards in TOML, and the line of each key, which tomllib does not keep."""

import re
import tomllib
from collections import defaultdict, deque
from typing import Any, Final

from whoopee.deck_files.cells import Cell, Row, Sheet, excerpt, gist, suggestion, tidy, whole_number
from whoopee.deck_files.faults import at
from whoopee.deck_files.headings import NOTES, Headings, column
from whoopee.words import Phrase, phrase

FORMAT: Final = 1
"""What a file's `format` is if it does not say."""

_TOKEN = re.compile(
    r"""\#.*|"{3}(?:\\[\s\S]|[^\\])*?"{3,5}|'{3}[\s\S]*?'{3,5}"""
    r"""|(?P<word>"(?:\\.|[^"\\])*"|'[^']*'|[\w-]+)(?P<key>[ \t]*[=.\]])?|\n"""
)
_CURLY = re.compile(
    r"""= *["“”„]([^"“”\n]*)["“”](?= *(?:[#,}]|$))|= *[\u2018\u2019]([^"\n]*)[\u2018\u2019] *$""",
    re.M,
)
_WIDE_SPACE = re.compile(r"[^\S\n]|[\u200b\ufeff]")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_LOOKS_LIKE_TOML = re.compile(
    r"""^[^\S\n]*(\[\[? *cards? *\]|["']?(name|cards)["']?[^\S\n]*=)""", re.I | re.M
)
_MOST_DOTS = 100
_TOP_KEYS = ("name", "cards")


def looks_like_toml(text: str) -> bool:
    return _LOOKS_LIKE_TOML.search(text) is not None


class _Lines:
    """Gives the line of each key, if they are asked for in the order of the file."""

    def __init__(self, text: str) -> None:
        self._lines: defaultdict[str, deque[int]] = defaultdict(deque)
        self._last = line = 1
        for token in _TOKEN.finditer(text):
            if token["key"]:
                self._lines[token["word"].strip("\"'")].append(line)
            line += token[0].count("\n")

    def next(self, key: str) -> int:
        if self._lines[key]:
            self._last = self._lines[key].popleft()
        return self._last


def read_toml(text: str, allowed: Headings) -> Sheet:
    text = _WIDE_SPACE.sub(" ", text)
    values = _parse(text)
    lines = _Lines(text)
    for key in [key for key in values if gist(key) == "format"]:
        _check_format(_cell(key, values.pop(key), lines.next(key)))
    name, rows, translated = None, [], False
    for key, value in values.items():
        if gist(key) in ("cards", "card"):
            if not isinstance(value, list) or not all(isinstance(card, dict) for card in value):
                raise at(lines.next(key), phrase("deck-file.toml.single-brackets"))
            allowed.refuse_unknown(_keys_of(value, _Lines(text)), "key")
            translated |= allowed.any_translated(it for card in value for it in card)
            rows += [_read_card(card, lines.next(key), lines, allowed) for card in value]
        elif gist(key) == "name" and name is None:
            name = _cell(key, value, lines.next(key))
        else:
            advice = suggestion(key, {it: it for it in _TOP_KEYS}, _TOP_KEYS)
            raise at(
                lines.next(key),
                phrase("deck-file.toml.stray-key", text=excerpt(key), advice=advice),
            )
    return Sheet(name, sorted(rows, key=lambda row: row.line), translated=translated)


def _check_format(cell: Cell) -> None:
    if whole_number(cell.text) != FORMAT:
        raise at(
            cell.line, phrase("deck-file.toml.other-format", format=FORMAT, text=excerpt(cell.text))
        )


def _parse(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if line.count(".") > _MOST_DOTS:  # tomllib takes seconds over a key with thousands.
            raise at(number, phrase("deck-file.toml.too-many-stops"))
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_CURLY.sub(r'= "\1\2"', text))
    except tomllib.TOMLDecodeError as error:
        place = _PLACE.search(str(error))
        number = int(place[1]) if place and place[1] else text.rstrip().count("\n") + 1
        raise at(number, _explain(_PLACE.sub("", str(error)), lines[number - 1])) from None
    except (RecursionError, ValueError):
        longest = lines.index(max(lines, key=len)) + 1
        raise at(longest, phrase("deck-file.toml.too-deep")) from None


def _explain(error: str, line: str) -> Phrase:
    text = excerpt(line)
    if error.startswith("Cannot overwrite"):
        return phrase("deck-file.not-toml.twice", text=text)
    if error.startswith("Cannot declare"):
        return phrase("deck-file.not-toml.brackets", text=text)
    if not any(sign in line for sign in '=[]{}"'):
        return phrase("deck-file.not-toml.title", text=text)
    if error.startswith("Invalid value") or line.count('"') == 1:
        return phrase("deck-file.not-toml.value", text=text)
    detail = tidy(error[:1].lower() + error[1:100])  # These are tomllib's own words.
    return phrase("deck-file.not-toml.other", text=text, detail=detail)


def _keys_of(cards: list[dict[str, object]], lines: _Lines) -> list[Cell]:
    return [Cell(key, lines.next(key)) for card in cards for key in card]


def _read_card(card: dict[str, object], start: int, lines: _Lines, allowed: Headings) -> Row:
    cells: dict[str, Cell] = {}
    for key, value in card.items():
        line = lines.next(key)
        heading = allowed.known(key) or key
        if heading in cells and heading != NOTES:
            raise at(
                line,
                phrase(
                    "deck-file.toml.key-twice", heading=column(heading), line=cells[heading].line
                ),
            )
        cells[heading] = _cell(key, value, line)
    return Row(min((cell.line for cell in cells.values()), default=start), cells)


def _cell(key: str, value: object, line: int) -> Cell:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise at(line, phrase("deck-file.toml.bad-value", key=tidy(key)))
    if isinstance(value, int) and value.bit_length() > 64:
        raise at(line, phrase("deck-file.toml.huge-number", key=tidy(key)))
    return Cell(tidy(str(value)), line)
