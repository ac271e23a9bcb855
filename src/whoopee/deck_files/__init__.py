"""A family's own deck, as a TOML or CSV file. docs/decks.md describes both."""

from whoopee.deck_files.playing import faults_by_players, new_game
from whoopee.deck_files.reading import read_deck_bytes, read_deck_file
from whoopee.deck_files.summary import summary
from whoopee.deck_files.text import MAX_BYTES, TOO_BIG
from whoopee.deck_files.writing import Format, box_deck_file

__all__ = [
    "MAX_BYTES",
    "TOO_BIG",
    "Format",
    "box_deck_file",
    "faults_by_players",
    "new_game",
    "read_deck_bytes",
    "read_deck_file",
    "summary",
]
