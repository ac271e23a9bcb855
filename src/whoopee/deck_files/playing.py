"""Playing with a deck that came from a file."""

import os
from collections.abc import Iterator, Mapping

from whoopee import games
from whoopee.deck_files.reading import read_deck_file


def new_game(
    game: str,
    players: int = 2,
    *,
    seed: int | None = None,
    first: int = 0,
    rules: Mapping[str, object] | str | None = None,
    deck: Mapping[str, object] | str | os.PathLike[str] | None = None,
) -> games.Game:
    """Deal a game of "fart" or "gus", in which seat `first` starts. `deck` may be a file's path."""
    if isinstance(deck, str | os.PathLike):
        name = games.box_of(game).name
        try:
            _, deck = read_deck_file(deck, name)
        except ValueError as error:
            raise ValueError(f"deck: {error}") from error.__cause__
    return games.new_game(game, players, seed=seed, first=first, rules=rules, deck=deck)


def faults_by_players(game: str, deck: Mapping[str, object]) -> Iterator[tuple[int, str | None]]:
    """For each number of players, why they cannot use this deck by the rulebook, if they cannot."""
    box = games.box_of(game)
    for players in range(box.min_players, box.max_players + 1):
        try:
            games.new_game(game, players, deck=deck)
        except ValueError as error:
            yield players, str(error).removeprefix("deck: ")
        else:
            yield players, None
