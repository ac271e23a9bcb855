"""The words on the pages, which are in `wording/`."""

import tomllib
from importlib.resources import files
from typing import Any


def catalogue(name: str) -> dict[str, Any]:
    path = files("whoopee.printing") / "wording" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def filled(words: Any, facts: dict[str, object]) -> Any:
    """The words with each {gap} filled. A line that `needs` a fact we lack is left out."""
    if isinstance(words, str):
        return words.format_map(facts)
    if isinstance(words, dict):
        return {key: filled(value, facts) for key, value in words.items()}
    lacking = [it for it in words if isinstance(it, dict) and it.get("needs") not in (None, *facts)]
    return [filled(it, facts) for it in words if it not in lacking]


def isolated(name: str) -> str:
    """A name that runs from right to left then leaves the sentence round it in order."""
    return name if name.isascii() else f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
