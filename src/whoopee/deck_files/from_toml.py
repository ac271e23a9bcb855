"""Finding the cards in TOML, and the line of each key, which tomllib does not keep."""

import re
import tomllib
from collections import defaultdict, deque
from typing import Any, Final

from whoopee.deck_files.cells import Cell, Row, Sheet, at, gist, hint, quoted, tidy, whole_number
from whoopee.deck_files.headings import NOTES, read_heading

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


def read_toml(text: str) -> Sheet:
    text = _WIDE_SPACE.sub(" ", text)
    values = _parse(text)
    lines = _Lines(text)
    for key in [key for key in values if gist(key) == "format"]:
        _check_format(_cell(key, values.pop(key), lines.next(key)))
    name, rows = None, []
    for key, value in values.items():
        if gist(key) in ("cards", "card"):
            if not isinstance(value, list) or not all(isinstance(card, dict) for card in value):
                raise at(lines.next(key), "start each card with [[cards]], in double brackets.")
            rows += [_read_card(card, lines.next(key), lines) for card in value]
        elif gist(key) == "name" and name is None:
            name = _cell(key, value, lines.next(key))
        else:
            advice = hint(key, ["name", "cards"])
            raise at(lines.next(key), f"{quoted(key)} is not under a [[cards]] line. {advice}")
    return Sheet(name, sorted(rows, key=lambda row: row.line))


def _check_format(cell: Cell) -> None:
    if whole_number(cell.text) != FORMAT:
        cause = f"this Whoopee reads format {FORMAT}, not {quoted(cell.text)}"
        raise at(cell.line, f"{cause}. The file may need a newer one.")


def _parse(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if line.count(".") > _MOST_DOTS:  # tomllib takes seconds over a key with thousands.
            raise at(number, "this line has too many full stops to be part of a deck.")
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_CURLY.sub(r'= "\1\2"', text))
    except tomllib.TOMLDecodeError as error:
        place = _PLACE.search(str(error))
        number = int(place[1]) if place and place[1] else text.rstrip().count("\n") + 1
        cause = _explain(_PLACE.sub("", str(error)), lines[number - 1])
        raise at(number, f"{quoted(lines[number - 1])} is not TOML: {cause}.") from None
    except (RecursionError, ValueError):
        longest = lines.index(max(lines, key=len)) + 1
        raise at(longest, "a value is too long, or has too many brackets.") from None


def _explain(error: str, line: str) -> str:
    if error.startswith("Cannot overwrite"):
        return "this is given twice. Each card starts with its own [[cards]] line"
    if error.startswith("Cannot declare"):
        return "start each card with [[cards]], in double brackets"
    if not any(sign in line for sign in '=[]{}"'):
        return "start a title or a note with #"
    if error.startswith("Invalid value") or line.count('"') == 1:
        return 'a value is a number, or words between straight quotation marks (")'
    return tidy(error[:1].lower() + error[1:100])


def _read_card(card: dict[str, object], start: int, lines: _Lines) -> Row:
    cells: dict[str, Cell] = {}
    for key, value in card.items():
        line = lines.next(key)
        heading = read_heading(key, line, "key")
        if heading in cells and heading != NOTES:
            raise at(line, f"this card already has its {heading}, on line {cells[heading].line}.")
        cells[heading] = _cell(key, value, line)
    return Row(min((cell.line for cell in cells.values()), default=start), cells)


def _cell(key: str, value: object, line: int) -> Cell:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise at(line, f"{tidy(key)} must be a number, or words between quotation marks.")
    if isinstance(value, int) and value.bit_length() > 64:
        raise at(line, f"{tidy(key)} is far too big a number.")
    return Cell(tidy(str(value)), line)
