"""A game of Fart! that a view could be of, with all that it hides left to chance."""

from whoopee.engine.luck import Luck
from whoopee.engine.unseen import arrange, as_held, unseen
from whoopee.games.fart.rules.game import FartGame
from whoopee.games.fart.rules.legal import fitting
from whoopee.games.fart.rules.state import State
from whoopee.games.fart.rules.view import FartView


def sample(view: FartView, luck: Luck) -> FartGame:
    state = _as_seen(view, luck)
    holders = [
        seat
        for seat, hand in enumerate(state.hands)
        for _ in range(view.hand_counts[seat] - len(hand))
    ]
    seen = [card for pile in [*state.hands, state.discard] for card in pile]
    cards = unseen(view.deck.full, seen, len(holders) + view.draw_count, luck)
    if view.rules.must_play or view.rules.draw_until_play:
        arrange(cards, _barred(view, state, holders), luck)
    for place, holder in enumerate(holders):
        state.hands[holder].append(cards[place])
    state.draw = cards[len(holders) : len(holders) + view.draw_count]
    if state.phase == "drawn":
        state.drawn = view.drawn or state.hands[state.turn][-1]
    return FartGame(state, [])


def _barred(view: FartView, state: State, holders: list[int]) -> dict[int, set[str]]:
    """What each hidden card cannot be, where a house rule makes a draw tell (F4)."""
    cards = view.deck.cards
    fits = {card.id for card in fitting(state, list(cards))}
    barred: dict[int, set[str]] = {}
    for place, holder in enumerate(holders):
        drawing = view.phase == "drawn" and holder == view.turn
        colour = view.drew_on[holder]
        if drawing and holder not in holders[place + 1 :]:  # The card just drawn.
            if view.rules.draw_until_play and (view.draw_count or len(view.discard) > 1):
                barred[place] = set(cards) - fits
        elif view.rules.must_play and drawing:
            barred[place] = fits
        elif view.rules.must_play and colour is not None:
            barred[place] = {card.id for card in cards.values() if card.colour in (colour, None)}
    return barred


def _as_seen(view: FartView, luck: Luck) -> State:
    """With only the cards that the seat has seen."""
    viewer = view.seat
    hands = [hand[:] for hand in view.counted or view.known]
    if viewer is not None:
        hands[viewer] = as_held(view.hand, view.legal_moves)
    return State(
        rules=view.rules,
        deck=view.deck,
        luck=luck,
        hands=hands,
        draw=[],
        discard=view.discard[::-1],
        colour=view.colour,
        turn=view.turn or 0,
        dealer=view.dealer,
        scores=view.scores[:],
        rounds=[points[:] for points in view.rounds],
        owes_turn=view.owes_turn[:],
        calls=view.calls[:],
        call_turns=[0] * len(hands),
        known=[{viewer: seen[:]} if seen and viewer is not None else {} for seen in view.known],
        drew_on=view.drew_on[:],
        winners=view.winners[:],
        phase=view.phase,
        direction=view.direction,
        turn_number=view.turn_number,
        facing=view.facing,
        swapped_with=view.swapped_with,
        empty_draws=view.empty_draws,
    )
