"""A game's box: everything that the rest of the program needs to know about one game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from whoopee.bots.base import Bot
from whoopee.deck_files import BoxCards
from whoopee.engine.decks import no_deck
from whoopee.engine.fields import Fields
from whoopee.engine.game import Event, Game, View
from whoopee.engine.house_rules import NO_HOUSE_RULES, House
from whoopee.engine.luck import Luck
from whoopee.engine.pace import Pace
from whoopee.engine.replay import Replay, ResultOnly
from whoopee.engine.trail import Challenge
from whoopee.words import Phrase, english, phrase


@dataclass(frozen=True, kw_only=True)
class Box:
    """The first seven fields are all that a game must have."""

    name: str
    """Its id, which is also its folder's name and its key in the catalogue."""
    min_players: int
    max_players: int
    deal: Callable[[int, int, object, object, Luck], Game]
    """From the players, the first seat, the rules and the deck; None means the rulebook's."""
    resume: Callable[[Fields, Luck], Game]
    """From a position. It need not ask for `game`, or for `rules` or a `deck` that it lacks."""
    pace: Pace[Any]
    bots: Mapping[str, Callable[[Luck], Bot[Any]]]
    """By level, weakest first."""

    asks_youngest: bool = False
    house: House = NO_HOUSE_RULES
    read_deck: Callable[[object], dict[str, Any]] = no_deck
    replay: Callable[[int, object], Replay] = ResultOnly
    """From the players and the deck, something to follow a finished game's events with."""
    weights: tuple[Path, ...] = ()
    """The networks that its bots load."""
    hints: Callable[[Any, str | None], Phrase] | None = None
    """From a view and the strongest bot's move, the reason for that move."""
    score: Callable[[Any], tuple[Phrase, list[int]]] | None = None
    """From a watcher's view, what the score counts and each seat's number, for a list of games."""
    sample: Callable[[Any, Luck], Game] | None = None
    """From a view, a game that it could be of."""
    read_view: Callable[[Mapping[str, Any], object, object], View] | None = None
    """From a view as a table sends it, the rules and the deck, the view that a bot takes."""
    deck_files: BoxCards | None = None
    printing: Callable[[object, object], dict[str, Any]] | None = None
    """From the deck and the house rules, what the press needs to print the game."""
    stickers: Callable[[Sequence[Event]], Iterable[tuple[int, str]]] | None = None
    """From a finished game's events, each seat that earned a sticker, and its name."""
    trail: Mapping[str, Challenge] = field(default_factory=dict)

    @property
    def title_phrase(self) -> Phrase:
        return phrase(f"{self.name}.title")

    @property
    def title(self) -> str:
        return english(self.title_phrase)
