"""A game of Gassy Gus as plain data, and back."""

from typing import Any, get_args

from whoopee.engine.fields import Fields, position_fault, whole
from whoopee.engine.luck import Luck
from whoopee.games.gus.rules.dealing import check_dealable
from whoopee.games.gus.rules.deck import MAX_PUMPS, read_deck
from whoopee.games.gus.rules.house_rules import read_rules
from whoopee.games.gus.rules.moves import SODA_PUMPS
from whoopee.games.gus.rules.state import MAX_PLAYERS, MIN_PLAYERS, Phase, State

_PHASES: tuple[Phase, ...] = get_args(Phase)


def write_situation(state: State) -> dict[str, Any]:
    return {
        "game": "gus",
        "hands": [hand[:] for hand in state.hands],
        "draw": state.draw[::-1],
        "discard": state.discard[::-1],
        "turn": None if state.phase == "over" else state.turn,
        "sodas": state.sodas[:],
        "belly": state.belly,
        "limit": state.limit,
        "phase": state.phase,
        "turn_number": state.turn_number,
        "owed": state.owed,
        "pumped": state.pumped,
        "soda_by": state.soda_by,
        "blasts": state.blasts[:],
        "wins": state.wins[:],
        "pumps_made": state.pumps_made[:],
        "first": state.first,
        "winners": state.winners[:],
    }


def read_position(fields: Fields, luck: Luck) -> State:
    rules, deck = read_rules(fields.get("rules")), read_deck(fields.get("deck"))
    hands = fields.hands(deck.cards, MIN_PLAYERS, MAX_PLAYERS)
    players = len(hands)
    phase = fields.one_of("phase", "choose", _PHASES)
    if rules.best_of > 1:
        check_dealable(deck, rules, players)
    most_wins = rules.wins_needed - (phase != "over")
    lowest, highest = rules.limits
    belly = fields.whole("belly", 0, 0, highest - 1)
    lowest = max(lowest, belly + 1)
    most_pumps = MAX_PUMPS + SODA_PUMPS if phase == "pump" else 0
    sodas = fields.each_seat("sodas", rules.sodas, players)
    state = State(
        rules=rules,
        deck=deck,
        luck=luck,
        hands=hands,
        draw=fields.pile("draw", deck.cards),
        discard=fields.pile("discard", deck.cards),
        turn=fields.whole("turn", 0, 0, players - 1),
        sodas=[whole("sodas", count, 0, rules.sodas) for count in sodas],
        blasts=[whole("blasts", count) for count in fields.each_seat("blasts", 0, players)],
        wins=[whole("wins", n, 0, most_wins) for n in fields.each_seat("wins", 0, players)],
        pumps_made=[whole("pumps_made", n) for n in fields.each_seat("pumps_made", 0, players)],
        first=fields.whole("first", 0, 0, players - 1),
        winners=fields.winners(players, phase == "over"),
        limit=fields.whole("limit", luck.between(lowest, highest), lowest, highest),
        belly=belly,
        phase=phase,
        turn_number=fields.whole("turn_number", 1),
        owed=fields.whole("owed", 0, 0, most_pumps),
        pumped=fields.whole("pumped", 0, 0, most_pumps),
        soda_by=fields.seat_or_none("soda_by", players),
    )
    _check_agreement(state)
    return state


def _check_agreement(state: State) -> None:
    """Refuse keys that are each in range but cannot be true together."""
    pumping = state.phase == "pump"
    if pumping and not state.discard:
        raise position_fault("discard", "needs the food that is being pumped")
    if not pumping and state.soda_by is not None:
        raise position_fault("soda_by", "is set only while there is food on the tray")
    if state.phase == "scored" and not any(state.wins):
        raise position_fault("wins", "between rounds, someone has won one")
    in_play = state.phase in ("choose", "pump")
    players = len(state.hands)
    for seat, hand in enumerate(state.hands):
        has_been = (seat - state.first) % players < (state.turn - state.first) % players
        may_be_out = (pumping and seat == state.turn) or (state.rules.fair_start and has_been)
        if not hand and in_play and not may_be_out:
            raise position_fault("hands", f"seat {seat} has no cards, so the game would be over")
