"""The cards that a seat has not seen, dealt by fair chance."""

from typing import Final

from whoopee.engine.luck import Luck

MIXING_ROUNDS: Final = 30


def unseen(full: list[str], seen: list[str], places: int, luck: Luck) -> list[str]:
    """The rest of the deck, shuffled, with at least a card for each of the hidden `places`."""
    cards = full[:]
    for card in seen:
        if card in cards:
            cards.remove(card)
    while len(cards) < places:  # A position may hold more cards than its deck.
        cards += full
    luck.shuffle(cards)
    return cards


def arrange(cards: list[str], barred: dict[int, set[str]], luck: Luck) -> None:
    """Move shuffled cards until none is in a place that it is `barred` from, if that can be.

    Shuffling until they all fit could take for ever. Moving them favours some orders, and swaps
    at random that keep to the bars then even that out.
    """
    for place in barred:
        if cards[place] in barred[place]:
            _refill(place, place, cards, barred, {place})
    for _ in range(MIXING_ROUNDS):
        for place in barred:
            other = luck.between(0, len(cards) - 1)
            if _fits(cards[other], place, barred) and _fits(cards[place], other, barred):
                cards[place], cards[other] = cards[other], cards[place]


def _fits(card: str, place: int, barred: dict[int, set[str]]) -> bool:
    return place not in barred or card not in barred[place]


def _refill(
    place: int, start: int, cards: list[str], barred: dict[int, set[str]], tried: set[int]
) -> bool:
    """Find a chain of places, each taking from the next, whose last can take `start`'s card."""
    givers = [at for at, card in enumerate(cards) if at not in tried and _fits(card, place, barred)]
    tried.update(givers)
    last = [
        at for at in givers if _fits(cards[start], at, barred) or not _fits(cards[at], at, barred)
    ]
    for giver in last or givers:
        card = cards[giver]
        if last:
            cards[giver] = cards[start]
        if last or _refill(giver, start, cards, barred, tried):
            cards[place] = card
            return True
    return False


def as_held(hand: list[str], legal_moves: list[str]) -> list[str]:
    """A view's hand is sorted, but its moves are listed in the order that the cards came."""
    played = [move.split()[1] for move in legal_moves if move.startswith("play ")]
    return sorted(hand, key=lambda card: played.index(card) if card in played else len(played))
