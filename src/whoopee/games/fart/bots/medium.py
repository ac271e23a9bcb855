"""Sound habits: shed dear cards, stay in a long colour, save the wild ones, swap down."""

from typing import Final

from whoopee.bots.base import Bot
from whoopee.games.fart.rules.deck import Play
from whoopee.games.fart.rules.view import FartView

DANGER_CARDS: Final = 2
"""Wild cards are saved until an opponent has this few."""


class Medium(Bot[FartView]):
    def choose(self, view: FartView) -> str | None:
        moves = view.legal_moves
        for move in moves:
            if move == "last-fart" or move.startswith("call-out"):
                return move
        if view.seat != view.turn or not moves:
            return None
        plays = [move for move in moves if move in view.deck.plays]
        if len(plays) < 2:
            return (plays or moves)[0]
        colours = [view.deck.cards[card].colour for card in view.hand]
        fewest = min([count for seat, count in enumerate(view.hand_counts) if seat != view.seat])
        plays.sort()
        merits = [_merit(view, view.deck.plays[move], colours, fewest) for move in plays]
        return plays[merits.index(max(merits))]


def _merit(view: FartView, play: Play, colours: list[str | None], fewest: int) -> tuple[int, ...]:
    """The habits, most important first."""
    saved = play.card.colour is None and fewest > DANGER_CARDS
    shed = 0 if play.swap is None else len(view.hand) - 1 - view.hand_counts[play.swap]
    return shed, not saved, play.card.points, colours.count(play.colour), play.swap is None
