"""What a seat may know of a game of Gassy Gus, built up field by field."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Final

from whoopee.games.gus.rules.deck import Deck, read_deck
from whoopee.games.gus.rules.house_rules import Rules, read_rules
from whoopee.games.gus.rules.moves import legal_moves
from whoopee.games.gus.rules.state import Phase, State

PUBLIC_FIELDS: Final = {
    "dealt": ("first", "hand_counts", "sodas"),
    "played": ("seat", "card", "owed"),
    "pumped": ("seat", "belly", "owed"),
    "soda": ("seat", "onto", "owed"),
    "blasted": ("seat", "belly"),
    "drew": ("seat", "count", "why"),
    "reshuffled": ("count",),
    "done": ("seat",),
    "last-lap": ("seat",),
    "round-over": ("out", "wins"),
    "game-over": ("winners",),
}


@dataclass(slots=True)
class GusView:
    """The fields are described in docs/views.md."""

    rules: Rules
    deck: Deck
    seat: int | None
    phase: Phase
    turn: int | None
    turn_number: int
    winners: list[int]
    hand: list[str]
    hand_counts: list[int]
    draw_count: int
    discard: list[str]
    legal_moves: list[str]
    belly: int
    food: str | None
    owed: int
    pumped: int
    soda_by: int | None
    sodas: list[int]
    blasts: list[int]
    wins: list[int]
    pumps_made: list[int]
    first: int

    def as_dict(self) -> dict[str, Any]:
        return {
            "game": "gus",
            "seat": self.seat,
            "phase": self.phase,
            "turn": self.turn,
            "turn_number": self.turn_number,
            "winners": self.winners,
            "hand": self.hand,
            "hand_counts": self.hand_counts,
            "draw_count": self.draw_count,
            "discard": self.discard,
            "legal_moves": self.legal_moves,
            "belly": self.belly,
            "food": self.food,
            "owed": self.owed,
            "pumped": self.pumped,
            "soda_by": self.soda_by,
            "sodas": self.sodas,
            "blasts": self.blasts,
            "wins": self.wins,
            "pumps_made": self.pumps_made,
            "first": self.first,
        }


def view_of(state: State, seat: int | None) -> GusView:
    return GusView(
        rules=state.rules,
        deck=state.deck,
        seat=seat,
        phase=state.phase,
        turn=None if state.phase == "over" else state.turn,
        turn_number=state.turn_number,
        winners=state.winners[:],
        hand=[] if seat is None else state.deck.sorted(state.hands[seat]),
        hand_counts=list(map(len, state.hands)),
        draw_count=len(state.draw),
        discard=state.discard[::-1],
        legal_moves=[] if seat is None else legal_moves(state, seat),
        belly=state.belly,
        food=state.discard[-1] if state.phase == "pump" else None,
        owed=state.owed,
        pumped=state.pumped,
        soda_by=state.soda_by,
        sodas=state.sodas[:],
        blasts=state.blasts[:],
        wins=state.wins[:],
        pumps_made=state.pumps_made[:],
        first=state.first,
    )


def read_view(values: Mapping[str, Any], rules: object, deck: object) -> GusView:
    """The view whose `as_dict` gave these values."""
    whole = {**values, "rules": read_rules(rules), "deck": read_deck(deck)}
    return GusView(**{field.name: whole[field.name] for field in fields(GusView)})
