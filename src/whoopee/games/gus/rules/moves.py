"""The rules of Gassy Gus: which moves a seat has, and what each does."""

from typing import Final

from whoopee.engine.game import Event
from whoopee.engine.piles import take
from whoopee.games.gus.rules.dealing import deal
from whoopee.games.gus.rules.state import State

BLAST_CARDS: Final = 2  # G6
SODA_PUMPS: Final = 3  # G7


def legal_moves(state: State, seat: int) -> list[str]:
    if state.phase == "choose" and seat == state.turn:  # G3
        return [f"play {card}" for card in dict.fromkeys(state.hands[seat])]
    if state.phase == "scored" and seat == state.turn:
        return ["deal"]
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
    elif move == "deal":
        state.turn_number += 1
        deal(state, seat, events)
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
    state.pumps_made[seat] += 1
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
    seat, hands = state.turn, state.hands
    following = (seat + 1) % len(hands)  # G2
    if state.rules.fair_start:
        if following == state.first and not all(hands):
            _end_round(state, _hardest_pumpers(state), events)
            return
        if not hands[seat]:
            events.append({"type": "last-lap", "seat": seat})
    elif not hands[seat]:  # G9
        _end_round(state, [seat], events)
        return
    state.turn = following
    state.phase = "choose"


def _hardest_pumpers(state: State) -> list[int]:
    """Of those who are out, after the same number of turns each."""
    out = [seat for seat, hand in enumerate(state.hands) if not hand]
    most = max([state.pumps_made[seat] for seat in out])
    return [seat for seat in out if state.pumps_made[seat] == most]


def _end_round(state: State, best: list[int], events: list[Event]) -> None:
    for seat in best:
        state.wins[seat] += 1
    if state.rules.best_of > 1:
        events.append({"type": "round-over", "out": best[0], "wins": state.wins[:]})
    if max(state.wins) >= state.rules.wins_needed:
        end_game(state, events)
    else:
        state.turn = (state.first + 1) % len(state.hands)
        state.phase = "scored"


def end_game(state: State, events: list[Event]) -> None:
    most = max(state.wins)
    state.winners = [seat for seat, wins in enumerate(state.wins) if wins == most]
    state.phase = "over"
    events.append({"type": "game-over", "winners": state.winners[:]})
