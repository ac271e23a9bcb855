"""Everything that is true of a game of Gassy Gus at one moment."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from whoopee.engine.luck import Luck
from whoopee.games.gus.rules.deck import Deck
from whoopee.games.gus.rules.house_rules import Rules

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 4

Phase = Literal["choose", "pump", "scored", "over"]


@dataclass(slots=True)
class State:
    rules: Rules
    deck: Deck
    luck: Luck
    hands: list[list[str]]
    draw: list[str]
    discard: list[str]
    turn: int
    sodas: list[int]
    blasts: list[int]
    wins: list[int]
    """Rounds won, in a best of three or five."""
    pumps_made: list[int]
    """In this round. It breaks a tie under `fair_start`."""
    winners: list[int]
    limit: int
    first: int = 0
    belly: int = 0
    phase: Phase = "choose"
    turn_number: int = 1
    owed: int = 0
    pumped: int = 0
    soda_by: int | None = None

    def copy(self) -> "State":
        return replace(
            self,
            luck=self.luck.copy(),
            hands=[hand[:] for hand in self.hands],
            draw=self.draw[:],
            discard=self.discard[:],
            sodas=self.sodas[:],
            blasts=self.blasts[:],
            wins=self.wins[:],
            pumps_made=self.pumps_made[:],
            winners=self.winners[:],
        )
