"""The rules of Gassy Gus: the deal, which moves a seat has, and what each does."""

from typing import Final

from whoopee.games.base import Event
from whoopee.games.gus.deck import Deck
from whoopee.games.gus.house_rules import Rules
from whoopee.games.gus.state import State
from whoopee.games.luck import Luck
from whoopee.games.piles import deal_hands, take

BLAST_CARDS: Final = 2  # G6
SODA_PUMPS: Final = 3  # G7


def deal(players: int, first: int, rules: Rules, deck: Deck, luck: Luck) -> tuple[State, Event]:
    """G1, G2."""
    needed = players * rules.hand_size
    if len(deck.full) < needed:
        raise ValueError(
            f"deck: {players} players with {rules.hand_size} cards each need {needed} cards, "
            f"and this deck has {len(deck.full)}"
        )
    draw = deck.full[:]
    luck.shuffle(draw)
    state = State(
        rules=rules,
        deck=deck,
        luck=luck,
        hands=deal_hands(draw, players, rules.hand_size),
        draw=draw,
        discard=[],
        turn=first,
        sodas=[rules.sodas] * players,
        blasts=[0] * players,
        winners=[],
        limit=luck.between(*rules.limits),  # G5
    )
    return state, {
        "type": "dealt",
        "first": first,
        "hand_counts": [rules.hand_size] * players,
        "sodas": state.sodas[:],
        "hands": [hand[:] for hand in state.hands],
        "draw": draw[::-1],
        "limit": state.limit,
    }


def legal_moves(state: State, seat: int) -> list[str]:
    if state.phase == "choose" and seat == state.turn:  # G3
        return [f"play {card}" for card in dict.fromkeys(state.hands[seat])]
    if state.phase != "pump":
        return []
    if seat == state.turn:
        return ["pump" if state.owed else "done"]
    return ["soda"] if state.sodas[seat] and state.soda_by is None else []  # G7, G8


def make(state: State, seat: int, move: str) -> list[Event]:
    """Make a move that is known to be legal."""
    events: list[Event] = []
    if move == "pump":
        _pump(state, seat, events)
    elif move == "soda":
        _soda(state, seat, events)
    elif move == "done":
        events.append({"type": "done", "seat": seat})
        _end_turn(state, events)
    else:
        _play(state, seat, move.removeprefix("play "), events)
    return events


def _play(state: State, seat: int, card: str, events: list[Event]) -> None:
    """G3."""
    state.hands[seat].remove(card)
    state.discard.append(card)
    state.owed = state.deck.cards[card].pumps
    state.phase = "pump"
    events.append({"type": "played", "seat": seat, "card": card, "owed": state.owed})


def _pump(state: State, seat: int, events: list[Event]) -> None:
    """G5."""
    state.belly += 1
    state.pumped += 1
    state.owed -= 1
    events.append({"type": "pumped", "seat": seat, "belly": state.belly, "owed": state.owed})
    if state.belly >= state.limit:
        _blast(state, seat, events)


def _blast(state: State, seat: int, events: list[Event]) -> None:
    """G6."""
    state.limit = state.luck.between(*state.rules.limits)
    events.append({"type": "blasted", "seat": seat, "belly": state.belly, "limit": state.limit})
    state.belly = 0
    state.blasts[seat] += 1
    cards = take(BLAST_CARDS, state.draw, state.discard, state.luck, events)  # G10
    state.hands[seat] += cards
    drew = {"type": "drew", "seat": seat, "count": len(cards), "why": "blast", "cards": cards}
    events.append(drew)
    _end_turn(state, events)


def _soda(state: State, seat: int, events: list[Event]) -> None:
    """G7, G8."""
    state.sodas[seat] -= 1
    state.soda_by = seat
    state.owed += SODA_PUMPS
    events.append({"type": "soda", "seat": seat, "onto": state.turn, "owed": state.owed})


def _end_turn(state: State, events: list[Event]) -> None:
    state.owed = state.pumped = 0
    state.soda_by = None
    state.turn_number += 1
    if state.hands[state.turn]:
        state.turn = (state.turn + 1) % len(state.hands)  # G2
        state.phase = "choose"
    else:  # G9
        state.winners = [state.turn]
        state.phase = "over"
        events.append({"type": "game-over", "winners": state.winners[:]})
