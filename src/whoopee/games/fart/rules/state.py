"""Everything that is true of a game of Fart! at one moment."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from whoopee.engine.luck import Luck
from whoopee.games.fart.rules.deck import Card, Deck
from whoopee.games.fart.rules.house_rules import Rules

Phase = Literal["turn", "drawn", "facing", "noise", "scored", "over"]
Call = Literal["due", "called", "missed"]


class Facing(NamedTuple):
    """A special card that the next player must answer or suffer."""

    power: str
    cards: int
    by: int


@dataclass(slots=True)
class State:
    rules: Rules
    deck: Deck
    luck: Luck
    hands: list[list[str]]
    draw: list[str]
    discard: list[str]
    colour: str
    turn: int
    dealer: int
    scores: list[int]
    rounds: list[list[int]]
    owes_turn: list[bool]
    calls: list[Call | None]
    call_turns: list[int]
    """For each seat, the number of the turn whose play last left it one card."""
    known: list[dict[int, list[str]]]
    """`known[holder][seat]` is what `seat` saw of that hand in a swap, and has not seen played."""
    drew_on: list[str | None]
    winners: list[int]
    phase: Phase = "turn"
    direction: int = 1
    turn_number: int = 1
    drawn: str | None = None
    facing: Facing | None = None
    swapped_with: int | None = None
    """While a Barn Burner's noise is owed, who takes the next turn (F15)."""
    empty_draws: int = 0
    may_have_calls: bool = field(default=True, compare=False)
    """False only while no call is open. It spares most moves a look through `calls`."""

    @property
    def top(self) -> Card:
        return self.deck.cards[self.discard[-1]]

    def after(self, seat: int) -> int:
        return (seat + self.direction) % len(self.hands)

    def has_open_call(self) -> bool:
        """Whether anyone has still to call, or can be called out."""
        if self.may_have_calls:
            for call in self.calls:
                if call is not None and call != "called":
                    return True
            self.may_have_calls = False
        return False

    def clear_round(self) -> None:
        """Drop every debt, call and memory, since none outlives its round (F2, F12)."""
        players = len(self.hands)
        self.owes_turn = [False] * players
        self.calls = [None] * players
        self.known = [{} for _ in range(players)]
        self.drew_on = [None] * players
        self.facing = self.swapped_with = None
        self.empty_draws = 0

    def copy(self) -> "State":
        return replace(
            self,
            luck=self.luck.copy(),
            hands=[hand[:] for hand in self.hands],
            draw=self.draw[:],
            discard=self.discard[:],
            scores=self.scores[:],
            rounds=self.rounds[:],
            owes_turn=self.owes_turn[:],
            calls=self.calls[:],
            call_turns=self.call_turns[:],
            known=[{seat: cards[:] for seat, cards in seen.items()} for seen in self.known],
            drew_on=self.drew_on[:],
            winners=self.winners[:],
        )
