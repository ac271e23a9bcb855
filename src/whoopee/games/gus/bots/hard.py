"""Weighs the odds of a blast against everyone's cards and sodas, with a trained network."""

from pathlib import Path
from typing import Final

from whoopee.bots.base import Bot
from whoopee.bots.network import Network, network_of
from whoopee.games.gus.bots.features import describe
from whoopee.games.gus.rules.view import GusView

WEIGHTS: Final = Path(__file__).with_name("hard.json.gz")


def choices(view: GusView) -> list[str | None]:
    """A soda waits for the last pump, since he may blast without it."""
    if view.seat == view.turn:
        return [*view.legal_moves]
    return ["soda", None] if view.legal_moves and not view.owed else [None]


def best_move(view: GusView, network: Network) -> str | None:
    seat, moves = view.seat, choices(view)
    if seat is None or not moves:
        return None
    if len(moves) == 1:
        return moves[0]
    return moves[network.best([describe(view, seat, move) for move in moves])]


class Hard(Bot[GusView]):
    def choose(self, view: GusView) -> str | None:
        return best_move(view, network_of(WEIGHTS))
