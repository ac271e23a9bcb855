"""Fart! for PettingZoo. What an action or a number means may change only in a `fart_v1`."""

from typing import Any, ClassVar

from pettingzoo import AECEnv

from whoopee.envs._table import InOrder, TableEnv, counts, marks
from whoopee.games.fart.rules.deck import COLOURS
from whoopee.games.fart.rules.legal import ANSWERS
from whoopee.games.fart.rules.view import FartView

__all__ = ["env", "raw_env"]


class FartEnv(TableEnv):
    metadata: ClassVar = {
        "name": "fart_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    game_name = "fart"
    unasked = ("toot", "silent", "deal")

    def _all_moves(self, view: FartView) -> list[str]:
        players = len(view.scores)
        plays = [move for move, play in view.deck.plays.items() if (play.swap or 0) < players]
        return ["draw", "pass", "last-fart", *(f"call-out {it}" for it in range(players)), *plays]

    def _describe(self, view: FartView) -> list[int]:
        cards, facing = view.deck.cards, view.facing
        row = counts(view.hand, cards) + counts(view.discard, cards)
        row += marks(view.discard[0], cards) + marks(view.drawn, cards)
        row += marks(view.colour, COLOURS) + marks(facing and facing.power, ANSWERS)
        row += [facing.cards if facing else 0, view.direction == 1, view.draw_count]
        for seat, score in enumerate(view.scores):
            row += marks(seat, (view.seat, view.turn, view.dealer, facing and facing.by))
            row += [view.hand_counts[seat], score, view.owes_turn[seat]]
            row += marks(view.calls[seat], ("due", "called", "missed"))
            row += marks(view.drew_on[seat], COLOURS) + counts(view.known[seat], cards)
        return row


raw_env = FartEnv


def env(**settings: Any) -> AECEnv:
    return InOrder(FartEnv(**settings))
