"""What a seat may know of a game of Fart!, built up field by field."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Final

from whoopee.engine.game import Event, cut_event
from whoopee.games.fart.rules.deck import Deck, read_deck
from whoopee.games.fart.rules.house_rules import Rules, read_rules
from whoopee.games.fart.rules.legal import legal_moves
from whoopee.games.fart.rules.state import Call, Facing, Phase, State

PUBLIC_FIELDS: Final = {
    "dealt": ("round", "dealer", "top", "hand_counts"),
    "played": ("seat", "card", "colour"),
    "reversed": ("seat", "direction"),
    "swapped": ("seat", "other"),
    "bounced": ("seat", "onto"),
    "tooted": ("seat", "card"),
    "silent": ("seat", "card"),
    "drew": ("seat", "count", "why"),
    "passed": ("seat", "why"),
    "stepped-over": ("seat",),
    "called": ("seat",),
    "called-out": ("seat", "target"),
    "reshuffled": ("count",),
    "round-over": ("round", "out", "hands", "points", "scores"),
    "game-over": ("winners",),
}


@dataclass(slots=True)
class FartView:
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
    colour: str
    direction: int
    round: int
    dealer: int
    drawn: str | None
    facing: Facing | None
    owes_turn: list[bool]
    calls: list[Call | None]
    scores: list[int]
    rounds: list[list[int]]
    counted: list[list[str]] | None
    known: list[list[str]]
    drew_on: list[str | None]
    swapped_with: int | None
    empty_draws: int

    def as_dict(self) -> dict[str, Any]:
        return {
            "game": "fart",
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
            "colour": self.colour,
            "direction": self.direction,
            "round": self.round,
            "dealer": self.dealer,
            "drawn": self.drawn,
            "facing": self.facing and self.facing._asdict(),
            "owes_turn": self.owes_turn,
            "calls": self.calls,
            "scores": self.scores,
            "rounds": self.rounds,
            "counted": self.counted,
            "known": self.known,
            "drew_on": self.drew_on,
            "swapped_with": self.swapped_with,
            "empty_draws": self.empty_draws,
        }


def view_of(state: State, seat: int | None) -> FartView:
    deck = state.deck
    counted = state.phase in ("scored", "over")
    return FartView(
        rules=state.rules,
        deck=deck,
        seat=seat,
        phase=state.phase,
        turn=None if state.phase == "over" else state.turn,
        turn_number=state.turn_number,
        winners=state.winners[:],
        hand=[] if seat is None else deck.sorted(state.hands[seat]),
        hand_counts=list(map(len, state.hands)),
        draw_count=len(state.draw),
        discard=state.discard[::-1],
        legal_moves=[] if seat is None else legal_moves(state, seat),
        colour=state.colour,
        direction=state.direction,
        round=len(state.rounds) + (not counted),
        dealer=state.dealer,
        drawn=state.drawn if seat == state.turn else None,
        facing=state.facing,
        owes_turn=state.owes_turn[:],
        calls=state.calls[:],
        scores=state.scores[:],
        rounds=list(map(list, state.rounds)),
        counted=[deck.sorted(hand) for hand in state.hands] if counted else None,
        known=[deck.sorted(seen[seat]) if seat in seen else [] for seen in state.known],
        drew_on=state.drew_on[:],
        swapped_with=state.swapped_with,
        empty_draws=state.empty_draws,
    )


def read_view(values: Mapping[str, Any], rules: object, deck: object) -> FartView:
    """The view whose `as_dict` gave these values."""
    whole = {**values, "rules": read_rules(rules), "deck": read_deck(deck)}
    whole["facing"] = values["facing"] and Facing(**values["facing"])
    return FartView(**{field.name: whole[field.name] for field in fields(FartView)})


def event_for(event: Event, seat: int | None) -> Event:
    seen = cut_event(event, seat, PUBLIC_FIELDS)
    if event["type"] == "swapped" and seat in (event["seat"], event["other"]):
        seen["hand"] = event["hands"][0 if seat == event["seat"] else 1]
    return seen
