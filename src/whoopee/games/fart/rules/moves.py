"""What each move does. Every move that comes here is already known to be legal."""

from typing import Final

from whoopee.engine.game import Event
from whoopee.engine.piles import take
from whoopee.games.fart.rules.dealing import deal
from whoopee.games.fart.rules.deck import (
    BUTT_TRUMPET,
    GAS_MASK,
    PASS_THE_WIND,
    SILENT_BUT_DEADLY,
    THUNDER_PANTS,
    Play,
)
from whoopee.games.fart.rules.legal import answer_to, fitting
from whoopee.games.fart.rules.scoring import end_round
from whoopee.games.fart.rules.state import Facing, State

SILENCE_CARDS: Final = 2  # F8
CALLED_OUT_CARDS: Final = 4  # F11
TRUMPET_CARDS: Final = 2  # F17
THUNDER_CARDS: Final = 3  # F18


def make(state: State, seat: int, move: str) -> list[Event]:
    events: list[Event] = []
    if move == "toot":
        _noise(state, seat, True, events)
    elif (play := state.deck.plays.get(move)) is not None:
        _play(state, seat, play, events)
    elif move == "draw":
        _draw(state, seat, events)
    elif move == "pass":
        _pass(state, seat, events)
    elif move == "last-fart":
        _call(state, seat, events)
    elif move == "silent":
        _noise(state, seat, False, events)
    elif move == "deal":
        deal(state, seat, events)
    else:
        _call_out(state, seat, int(move.removeprefix("call-out ")), events)
    return events


def _play(state: State, seat: int, play: Play, events: list[Event]) -> None:
    """Colour, direction, a swap and a bounce happen now; the turn ends on the noise (F8)."""
    name, hand = play.card.id, state.hands[seat]
    state.calls[seat] = None  # F12
    if state.may_have_calls:
        _pass_the_deadline(state)
    hand.remove(name)
    if state.known[seat]:
        for seen in state.known[seat].values():
            if name in seen:
                seen.remove(name)
    state.discard.append(name)
    state.colour = play.colour
    state.drawn = None
    state.empty_draws = 0
    state.phase = "noise"
    events.append({"type": "played", "seat": seat, "card": name, "colour": play.colour})
    if len(hand) == 1:  # F10
        state.calls[seat] = "due"
        state.may_have_calls = True
        state.call_turns[seat] = state.turn_number
    if play.card.power is not None:
        _use_power(state, seat, play.card.power, play.swap, events)
    if len(hand) == 1 and state.calls[seat] == "due" and state.rules.calls == "automatic":
        _call(state, seat, events)


def _use_power(state: State, seat: int, power: str, swap: int | None, events: list[Event]) -> None:
    faced = state.facing
    if power == PASS_THE_WIND:  # F13
        state.facing = Facing(PASS_THE_WIND, 0, seat)
    elif power == SILENT_BUT_DEADLY:  # F14
        state.direction = -state.direction
        events.append({"type": "reversed", "seat": seat, "direction": state.direction})
        if state.rules.reverse_skips and len(state.hands) == 2:
            state.owes_turn[state.after(seat)] = True
    elif power == BUTT_TRUMPET:  # F17
        state.facing = Facing(BUTT_TRUMPET, TRUMPET_CARDS + (faced.cards if faced else 0), seat)
    elif power == THUNDER_PANTS:  # F18, F19
        state.facing = Facing(THUNDER_PANTS, THUNDER_CARDS, seat)
    elif power == GAS_MASK and faced is not None:  # F20, F22
        state.facing = None
        state.owes_turn[faced.by] = state.rules.bounce_costs_turn
        events.append({"type": "bounced", "seat": seat, "onto": faced.by})
        _pick_up(state, faced.by, faced.cards, "bounce", events)
    elif swap is not None:
        _swap(state, seat, swap, events)


def _swap(state: State, seat: int, other: int, events: list[Event]) -> None:
    """F15. What the table knows about a hand travels with it."""
    hands, known, drew_on = state.hands, state.known, state.drew_on
    hands[seat], hands[other] = hands[other], hands[seat]
    known[seat], known[other] = known[other], known[seat]
    drew_on[seat], drew_on[other] = drew_on[other], drew_on[seat]
    for holder, giver in ((seat, other), (other, seat)):
        known[holder].pop(holder, None)
        known[holder][giver] = hands[holder][:]
        state.calls[holder] = None  # F12
    state.swapped_with = other
    after = [hands[seat][:], hands[other][:]]
    events.append({"type": "swapped", "seat": seat, "other": other, "hands": after})


def _noise(state: State, seat: int, made: bool, events: list[Event]) -> None:
    """F8, F9."""
    events.append({"type": "tooted" if made else "silent", "seat": seat, "card": state.discard[-1]})
    if not made and state.rules.noise_penalty:
        _pick_up(state, seat, SILENCE_CARDS, "silent", events)
    if state.hands[seat]:
        _next_turn(state, events)
        return
    facing, victim = state.facing, state.after(seat)
    if facing is not None and facing.cards and state.rules.last_card_penalty:  # F24
        answer = answer_to(state, facing.power)
        if answer is None or all(
            state.deck.cards[card].power != answer for card in state.hands[victim]
        ):
            _pick_up(state, victim, facing.cards, "penalty", events)
    end_round(state, seat, events)


def _draw(state: State, seat: int, events: list[Event]) -> None:
    state.calls[seat] = None  # F12
    if state.may_have_calls:
        _pass_the_deadline(state)
    if state.facing is not None:  # F17, F18
        _pick_up(state, seat, state.facing.cards, "penalty", events)
        state.facing = None
        _next_turn(state, events)
        return
    cards = take(1, state.draw, state.discard, state.luck, events)
    while state.rules.draw_until_play and cards and not fitting(state, cards[-1:]):
        more = take(1, state.draw, state.discard, state.luck, events)
        if not more:
            break
        cards += more
    _receive(state, seat, cards, "turn", events)
    state.drew_on[seat] = state.colour
    if cards:  # F5
        state.drawn = cards[-1]
        state.phase = "drawn"
        return
    state.empty_draws += 1  # F7
    if state.empty_draws >= len(state.hands):
        end_round(state, None, events)
    else:
        _next_turn(state, events)


def _pass(state: State, seat: int, events: list[Event]) -> None:
    """F5, F13."""
    events.append({"type": "passed", "seat": seat, "why": "wind" if state.facing else "kept"})
    state.facing = state.drawn = None
    _next_turn(state, events)


def _call(state: State, seat: int, events: list[Event]) -> None:
    state.calls[seat] = "called"
    events.append({"type": "called", "seat": seat})


def _call_out(state: State, seat: int, target: int, events: list[Event]) -> None:
    """F11."""
    state.calls[target] = None
    events.append({"type": "called-out", "seat": seat, "target": target})
    _pick_up(state, target, CALLED_OUT_CARDS, "called-out", events)


def _pass_the_deadline(state: State) -> None:
    """A play or a draw ends the others' time to call (F10)."""
    calls = state.calls
    if state.has_open_call() and "due" in calls:
        calls[calls.index("due")] = None if state.rules.calls == "uno" else "missed"


def _pick_up(state: State, seat: int, count: int, why: str, events: list[Event]) -> None:
    _receive(state, seat, take(count, state.draw, state.discard, state.luck, events), why, events)


def _receive(state: State, seat: int, cards: list[str], why: str, events: list[Event]) -> None:
    if cards:
        state.hands[seat] += cards
        state.calls[seat] = None  # F12
        state.drew_on[seat] = None
    events.append({"type": "drew", "seat": seat, "count": len(cards), "why": why, "cards": cards})


def _next_turn(state: State, events: list[Event]) -> None:
    seat = state.swapped_with
    if seat is None:
        seat = (state.turn + state.direction) % len(state.hands)
    state.swapped_with = None
    while state.facing is None and state.owes_turn[seat]:  # F21
        state.owes_turn[seat] = False
        events.append({"type": "stepped-over", "seat": seat})
        seat = state.after(seat)
    state.turn = seat
    state.turn_number += 1
    state.phase = "turn" if state.facing is None else "facing"
