"""Which moves a seat has. Legality is defined here and nowhere else."""

from typing import Final

from whoopee.games.fart.rules.deck import (
    BUTT_TRUMPET,
    GAS_MASK,
    PASS_THE_WIND,
    THUNDER_PANTS,
    Card,
)
from whoopee.games.fart.rules.state import Call, State

ANSWERS: Final = {
    PASS_THE_WIND: PASS_THE_WIND,  # F13
    BUTT_TRUMPET: BUTT_TRUMPET,  # F17
    THUNDER_PANTS: GAS_MASK,  # F18
}


def legal_moves(state: State, seat: int) -> list[str]:
    phase = state.phase
    moves: list[str]
    if seat != state.turn:
        moves = []
    elif phase == "noise":  # F8
        moves = ["toot", "silent"]
    elif phase == "scored":  # F25
        moves = ["deal"]
    else:
        moves = [] if phase == "over" else _choices(state, seat)
    if not (state.may_have_calls and state.has_open_call()):
        return moves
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


def fitting(state: State, names: list[str]) -> list[Card]:
    """Those of these cards that may go on the pile now."""
    fits = _all_that_fit(state)
    return [fits[name] for name in names if name in fits]


def _all_that_fit(state: State) -> dict[str, Card]:
    cards = state.deck.cards
    if state.facing is not None:
        answer = answer_to(state, state.facing.power)
        return state.deck.by_power[answer] if answer else {}
    colour, top = state.colour, state.discard[-1]
    fits = state.deck.fits[colour].get(top)
    if fits is None:
        kind = cards[top].kind
        fits = state.deck.fits[colour][top] = {  # F3
            name: card
            for name, card in cards.items()
            if card.colour is None or card.colour == colour or card.kind == kind
        }
    return fits


def _choices(state: State, seat: int) -> list[str]:
    fits, hand, drawn = _all_that_fit(state), state.hands[seat], state.drawn
    moves: list[str] = []
    for name in hand if drawn is None else [drawn]:
        if name in fits and (card := fits[name]).plays[0] not in moves:
            moves += card.plays
            if card.swaps and len(hand) > 1:  # F15, F16
                moves += [card.swaps[other] for other in range(len(state.hands)) if other != seat]
    if moves and state.rules.must_play:
        return moves
    facing_wind = state.facing is not None and state.facing.power == PASS_THE_WIND
    moves.append("pass" if drawn is not None or facing_wind else "draw")  # F4, F5, F13
    return moves
