"""The games' deck files, by a game's name. docs/decks.md describes them."""

import os
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from whoopee import games
from whoopee.deck_files import BoxCards
from whoopee.deck_files.faults import FileFault, for_terminal
from whoopee.deck_files.reading import Reading, read_deck
from whoopee.deck_files.summary import summary as _summary
from whoopee.deck_files.text import MAX_BYTES, TOO_BIG
from whoopee.deck_files.writing import Format, starting_file
from whoopee.games.long_games import length_warnings
from whoopee.words import ENGLISH, Fault, Phrase, english, phrase

__all__ = [
    "MAX_BYTES",
    "TOO_BIG",
    "Format",
    "Reading",
    "box_deck_file",
    "examine_bytes",
    "examine_file",
    "faults_by_players",
    "new_game",
    "read_deck_bytes",
    "read_deck_file",
    "summary",
    "with_length_warnings",
]


def box_deck_file(game: str, file_format: Format, language: str = ENGLISH) -> str:
    return starting_file(_box_cards(game), file_format, language)


def summary(game: str, deck: Mapping[str, Any]) -> str:
    return _summary(_box_cards(game), deck)


def examine_bytes(data: bytes, game: str | None = None, name: str = "") -> Reading:
    """A file's game, deck and warnings. The file's `name` names a deck that has none."""
    boxes = [box.deck_files for box in games.BOXES.values() if box.deck_files]
    return read_deck(data, name, boxes, None if game is None else _box_cards(game))


def examine_file(path: str | os.PathLike[str], game: str | None = None) -> Reading:
    """As `examine_bytes`, and the path starts the text of what is wrong with the file."""
    path = Path(path)
    if game is not None:
        _box_cards(game)  # A game with no deck files says so, whether or not the file is there.
    try:
        return examine_bytes(_start_of(path), game, path.name)
    except FileFault as fault:
        fault.path = str(path)
        raise


def with_length_warnings(reading: Reading) -> Reading:
    """Also tries the deck by the rulebook, for when the players and rules are not known yet."""
    more = length_warnings(reading.game, reading.deck)
    return reading._replace(warnings=reading.warnings + more)


def read_deck_bytes(
    data: bytes, game: str | None = None, name: str = ""
) -> tuple[str, dict[str, Any]]:
    """The game that a file is for, and its deck, for a caller who has seen the warnings."""
    return examine_bytes(data, game, name)[:2]


def read_deck_file(
    path: str | os.PathLike[str], game: str | None = None
) -> tuple[str, dict[str, Any]]:
    """The game that a file is for, and its deck. What is in doubt is a Python warning."""
    reading = with_length_warnings(examine_file(path, game))
    _warn(reading.warnings, os.fspath(path))
    return reading.game, reading.deck


def new_game(
    game: str,
    players: int = 2,
    *,
    seed: int | None = None,
    first: int = 0,
    rules: Mapping[str, object] | str | None = None,
    deck: Mapping[str, object] | str | os.PathLike[str] | None = None,
) -> games.Game:
    """Deal a game, in which seat `first` starts. `deck` may be a file's path."""
    if isinstance(deck, str | os.PathLike):
        name = games.box_of(game).name
        try:
            reading = examine_file(deck, name)
        except Fault as fault:
            fault.field = "deck"
            raise
        _warn(reading.warnings, os.fspath(deck))
        deck = reading.deck
    dealt = games.new_game(game, players, seed=seed, first=first, rules=rules, deck=deck)
    if deck is not None:
        _warn(length_warnings(game, deck, dealt.players, rules), "deck")
    return dealt


def faults_by_players(game: str, deck: Mapping[str, object]) -> Iterator[tuple[int, str | None]]:
    """For each number of players, why they cannot use this deck by the rulebook, if they cannot."""
    box = games.box_of(game)
    for players in range(box.min_players, box.max_players + 1):
        try:
            games.new_game(game, players, deck=deck)
        except Fault as fault:
            yield players, english(fault.why)
        else:
            yield players, None


def _warn(doubts: list[Phrase], place: str) -> None:
    for doubt in doubts:
        warnings.warn(for_terminal(doubt, place), stacklevel=3)


def _box_cards(game: str) -> BoxCards:
    box = games.box_of(game)
    if box.deck_files is None:
        raise Fault(phrase("box-lacks.deck-files", game=box.title_phrase))
    return box.deck_files


def _start_of(path: Path) -> bytes:
    """Enough of a file to tell whether it is too big."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:  # A path with a zero byte gives the second.
        cause = error.strerror if isinstance(error, OSError) else error
        raise FileFault(phrase("input.as-given", text=f"it cannot be read ({cause}).")) from error
