"""Which moves a seat has. Legality is defined here and nowhere else."""

from typing import Final

from whoopee.games.fart.deck import (
    BARN_BURNER,
    BUTT_TRUMPET,
    GAS_MASK,
    PASS_THE_WIND,
    THUNDER_PANTS,
    Card,
)
from whoopee.games.fart.state import Call, State

ANSWERS: Final = {
    PASS_THE_WIND: PASS_THE_WIND,  # F13
    BUTT_TRUMPET: BUTT_TRUMPET,  # F17
    THUNDER_PANTS: GAS_MASK,  # F18
}


def legal_moves(state: State, seat: int) -> list[str]:
    moves = _turn_moves(state, seat) if seat == state.turn else []
    for other, call in enumerate(state.calls):
        if call == "due" and other == seat:  # F10
            moves.append("last-fart")
        elif other != seat and call is not None and can_be_caught(state, call):
            moves.append(f"call-out {other}")
    return moves


def can_be_caught(state: State, call: Call) -> bool:
    """F11: from the deadline on. In UNO's style: from the noise until the deadline."""
    if state.rules.calls == "uno":
        return call == "due" and state.phase != "noise"
    return call == "missed"


def answer_to(state: State, power: str) -> str | None:
    """The power of the card that may be played against this one."""
    answer = ANSWERS[power]
    return None if answer == power and not state.rules.stacking else answer


def fits(state: State, card: Card) -> bool:
    """Whether this card may go on the pile now."""
    if state.facing is not None:
        return card.power is not None and card.power == answer_to(state, state.facing.power)
    return card.colour is None or card.colour == state.colour or card.kind == state.top.kind  # F3


def _turn_moves(state: State, seat: int) -> list[str]:
    phase = state.phase
    if phase == "noise":  # F8
        return ["toot", "silent"]
    if phase == "scored":  # F25
        return ["deal"]
    if phase == "over":
        return []
    plays = _plays(state, seat, state.hands[seat] if state.drawn is None else [state.drawn])
    if plays and state.rules.must_play:
        return plays
    if state.drawn is not None:  # F5
        return [*plays, "pass"]
    if state.facing is not None and state.facing.power == PASS_THE_WIND:  # F13
        return [*plays, "pass"]
    return [*plays, "draw"]  # F4


def _plays(state: State, seat: int, cards: list[str]) -> list[str]:
    moves: list[str] = []
    for name in cards:
        card = state.deck.cards[name]
        if not fits(state, card) or card.plays[0] in moves:
            continue
        moves += card.plays
        if card.power == BARN_BURNER and len(state.hands[seat]) > 1:  # F15, F16
            others = (other for other in range(len(state.hands)) if other != seat)
            moves += [f"play {name} swap {other}" for other in others]
    return moves
