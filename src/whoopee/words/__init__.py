"""Words as data: a phrase is a key in the catalogue and its values. See docs/words.md.

A device puts a phrase into its own language. `english` does it for programs and the command line,
and `in_language` for paper.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Final

import msgspec

ENGLISH: Final = "en"

_PACKAGE: Final = Path(__file__).parent.parent
_RIGHT_TO_LEFT: Final = ("ar", "fa", "he", "ur")
_GAP: Final = re.compile(r"\{\{(\w+)\}\}")


class Phrase(msgspec.Struct, frozen=True):
    """Something to tell a player. The value `count` picks the plural."""

    key: str
    values: "dict[str, str | int | float | Phrase | list[str | int | Phrase]]"


class Fault(ValueError):
    """Input that will not do. Any other ValueError is a mistake of ours.

    `field` is the argument or key at fault, which the text puts first for programs.
    """

    def __init__(self, why: Phrase, field: str | None = None) -> None:
        super().__init__(why, field)
        self.why = why
        self.field = field

    def __str__(self) -> str:
        return english(self.why) if self.field is None else f"{self.field}: {english(self.why)}"


def phrase(key: str, /, **values: str | float | Phrase | Sequence[str | int | Phrase]) -> Phrase:
    return Phrase(
        key,
        {
            name: value if isinstance(value, str | int | float | Phrase) else list(value)
            for name, value in values.items()
        },
    )


def english(said: Phrase) -> str:
    return in_language(ENGLISH, said)


def in_language(language: str, said: Phrase) -> str:
    entries = catalogue(language)
    count = said.values.get("count")
    form = _plural_form(language, count) if isinstance(count, int | float) else "other"
    text = (
        entries.get(f"{said.key}_{form}") or entries.get(f"{said.key}_other") or entries[said.key]
    )
    return _GAP.sub(lambda gap: _spelt(language, said.values[gap[1]]), text)


@cache
def languages() -> tuple[str, ...]:
    """The tag of each language that has a catalogue, with English first."""
    others = {path.stem for path in _PACKAGE.glob("words/*.json")} - {ENGLISH}
    return (ENGLISH, *sorted(others))


def language_for(tag: str) -> str | None:
    """Ours for any of its regions or scripts, as `es` for `es-MX`."""
    wanted = tag.lower().replace("_", "-").split("-")[0]
    return next((it for it in languages() if it.split("-")[0] == wanted), None)


def direction(language: str) -> str:
    return "rtl" if language.split("-")[0] in _RIGHT_TO_LEFT else "ltr"


def wordings(key: str) -> list[str]:
    """An entry in each language that has it, with English first."""
    return [text for language in languages() if (text := catalogue(language).get(key))]


def catalogue(language: str = ENGLISH) -> Mapping[str, str]:
    """Every entry by its dotted key: those that the games share, and each game's own."""
    return _read(language)


@cache
def _read(language: str) -> Mapping[str, str]:
    name = f"words/{language}.json"
    paths = [*_PACKAGE.glob(name), *_PACKAGE.glob(f"games/*/{name}")]
    return {
        key: text for path in sorted(paths) for key, text in _flat(json.loads(path.read_bytes()))
    }


def _plural_form(language: str, count: float) -> str:
    if language == ENGLISH:
        return "one" if count == 1 else "other"
    from babel import Locale  # Only printing comes here, so the pocket edition goes without.

    form: str = Locale.parse(language, sep="-").plural_form(count)
    return form


def _flat(group: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in group.items():
        if isinstance(entry, str):
            yield prefix + name, entry
        else:
            yield from _flat(entry, f"{prefix}{name}.")


def _spelt(language: str, value: object) -> str:
    if isinstance(value, Phrase):
        return in_language(language, value)
    if isinstance(value, list):
        return catalogue(language)["list.separator"].join(_spelt(language, it) for it in value)
    return str(value)
