"""The parts of a page of rules, as `layout/rules.typ` reads them."""

from whoopee.words import Phrase

Line = Phrase | dict[str, Phrase]
Chapter = dict[str, Phrase | list[Line]]


def chapter(heading: Phrase, *lines: Line) -> Chapter:
    return {"heading": heading, "lines": list(lines)}


def ruling(line: Phrase) -> Line:
    """A line that is marked as ours, because the rulebook does not say."""
    return {"ours": line}


def house(line: Phrase) -> Line:
    """A line that is marked as a house rule."""
    return {"house": line}


def isolated(name: str | Phrase) -> str | Phrase:
    """A name that runs from right to left then leaves the sentence round it in order."""
    if isinstance(name, Phrase) or name.isascii():
        return name
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
