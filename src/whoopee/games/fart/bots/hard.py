"""Counts the cards, remembers swaps, and judges what each move leaves with a trained network."""

from pathlib import Path
from typing import Final

from whoopee.bots.base import Bot
from whoopee.bots.network import Network, network_of
from whoopee.games.fart.bots.features import Outlook
from whoopee.games.fart.rules.view import FartView

WEIGHTS: Final = Path(__file__).with_name("hard.json.gz")

MOST_HELD_BACK: Final = 6


def choices(view: FartView) -> list[str]:
    """With a big hand or no pile it plays if it can: hoarding the deck stalls a game for ever."""
    moves = view.legal_moves
    if len(moves) > 1 and (len(view.hand) > MOST_HELD_BACK or not view.draw_count):
        return [move for move in moves if move != "draw" and move != "pass"]
    return moves


def best_move(view: FartView, seat: int, moves: list[str], network: Network) -> str:
    outlook = Outlook(view, seat)
    return moves[network.best([outlook.describe(move) for move in moves])]


class Hard(Bot[FartView]):
    def choose(self, view: FartView) -> str | None:
        moves = choices(view)
        for move in moves:
            if move == "last-fart" or move.startswith("call-out"):
                return move
        if view.seat is None or not moves:
            return None
        if len(moves) == 1 or view.phase == "noise":
            return moves[0]
        return best_move(view, view.seat, moves, network_of(WEIGHTS))
