"""A game of Gassy Gus that a view could be of, with all that it hides left to chance."""

from whoopee.engine.luck import Luck
from whoopee.engine.unseen import as_held, unseen
from whoopee.games.gus.rules.game import GusGame
from whoopee.games.gus.rules.state import State
from whoopee.games.gus.rules.view import GusView


def sample(view: GusView, luck: Luck) -> GusGame:
    hidden = sum(view.hand_counts) - len(view.hand) + view.draw_count
    cards = unseen(view.deck.full, view.hand + view.discard, hidden, luck)
    hands = [
        as_held(view.hand, view.legal_moves)
        if seat == view.seat
        else [cards.pop() for _ in range(count)]
        for seat, count in enumerate(view.hand_counts)
    ]
    lowest, highest = view.rules.limits
    state = State(
        rules=view.rules,
        deck=view.deck,
        luck=luck,
        hands=hands,
        draw=cards[: view.draw_count],
        discard=view.discard[::-1],
        turn=view.turn or 0,
        sodas=view.sodas[:],
        blasts=view.blasts[:],
        wins=view.wins[:],
        pumps_made=view.pumps_made[:],
        winners=view.winners[:],
        limit=luck.between(max(lowest, view.belly + 1), highest),  # G5
        first=view.first,
        belly=view.belly,
        phase=view.phase,
        turn_number=view.turn_number,
        owed=view.owed,
        pumped=view.pumped,
        soda_by=view.soda_by,
    )
    return GusGame(state, [])
