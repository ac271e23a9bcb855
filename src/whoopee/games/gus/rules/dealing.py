"""Starting a game of Gassy Gus, and each round of a best of three or five."""

from whoopee.engine.decks import check_enough
from whoopee.engine.game import Event
from whoopee.engine.luck import Luck
from whoopee.engine.piles import deal_hands
from whoopee.games.gus.rules.deck import Deck
from whoopee.games.gus.rules.house_rules import Rules
from whoopee.games.gus.rules.state import State


def check_dealable(deck: Deck, rules: Rules, players: int) -> None:
    check_enough(len(deck.full), players, rules.hand_size, players * rules.hand_size)


def before_the_deal(players: int, rules: Rules, deck: Deck, luck: Luck) -> State:
    return State(
        rules=rules,
        deck=deck,
        luck=luck,
        hands=[[] for _ in range(players)],
        draw=[],
        discard=[],
        turn=0,
        sodas=[0] * players,
        blasts=[0] * players,
        wins=[0] * players,
        pumps_made=[0] * players,
        winners=[],
        limit=0,
    )


def deal(state: State, first: int, events: list[Event]) -> None:
    """G1, G2."""
    rules, players = state.rules, len(state.hands)
    state.draw = state.deck.full[:]
    state.luck.shuffle(state.draw)
    state.hands = deal_hands(state.draw, players, rules.hand_size)
    state.discard = []
    state.sodas = [rules.sodas] * players
    state.pumps_made = [0] * players
    state.belly = rules.head_start(players)
    state.limit = state.luck.between(*rules.limits)  # G5
    state.turn = state.first = first
    state.phase = "choose"
    events.append(
        {
            "type": "dealt",
            "first": first,
            "hand_counts": [rules.hand_size] * players,
            "sodas": state.sodas[:],
            "hands": [hand[:] for hand in state.hands],
            "draw": state.draw[::-1],
            "limit": state.limit,
        }
    )
    if state.belly:
        events[-1]["belly"] = state.belly
