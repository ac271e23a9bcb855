"""Gassy Gus for PettingZoo. What an action or a number means may change only in a `gus_v1`."""

from typing import Any, ClassVar

from pettingzoo import AECEnv

from whoopee.envs._table import InOrder, TableEnv, counts, marks
from whoopee.games.gus.rules.view import GusView

__all__ = ["env", "raw_env"]


class GusEnv(TableEnv):
    metadata: ClassVar = {
        "name": "gus_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    game_name = "gus"
    unasked = ("pump", "done", "deal")

    def _all_moves(self, view: GusView) -> list[str]:
        return ["soda", *(f"play {card}" for card in view.deck.cards)]

    def _describe(self, view: GusView) -> list[int]:
        cards = view.deck.cards
        row = [view.belly, view.owed, view.pumped, view.draw_count]
        row += counts(view.hand, cards) + counts(view.discard, cards) + marks(view.food, cards)
        for seat, held in enumerate(view.hand_counts):
            row += marks(seat, (view.seat, view.turn, view.soda_by))
            row += [held, view.sodas[seat], view.wins[seat]]
        return row


raw_env = GusEnv


def env(**settings: Any) -> AECEnv:
    return InOrder(GusEnv(**settings))
