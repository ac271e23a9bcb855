"""Sensible ways to play, as bots for `whoopee sim` to try `hard` against."""

import random
from abc import ABC, abstractmethod

from whoopee.games.fart.rules.deck import Play
from whoopee.games.fart.rules.view import FartView
from whoopee.games.gus.rules.view import GusView


class FartStyle(ABC):
    """Always calls and calls out, plays if it can, and swaps only for a smaller hand."""

    @abstractmethod
    def liking(self, view: FartView, play: Play, in_colour: int) -> tuple[int, ...]: ...

    def choose(self, view: FartView) -> str | None:
        calls = [move for move in view.legal_moves if move.startswith(("last-fart", "call-out"))]
        plays = [move for move in view.legal_moves if move in view.deck.plays]
        if calls or not plays:
            return next(iter(calls or view.legal_moves), None)
        return max(plays, key=lambda move: self._merit(view, view.deck.plays[move]))

    def _merit(self, view: FartView, play: Play) -> tuple[int, ...]:
        shed = 0 if play.swap is None else len(view.hand) - 1 - view.hand_counts[play.swap]
        in_colour = [view.deck.cards[card].colour for card in view.hand].count(play.colour)
        return shed, *self.liking(view, play, in_colour)


class Attacker(FartStyle):
    """Every special card at the first chance."""

    def liking(self, view: FartView, play: Play, in_colour: int) -> tuple[int, ...]:
        return play.card.power is not None, play.card.points, in_colour


class Saver(FartStyle):
    """Plain cards first, keeping the special ones for answers and the finish."""

    def liking(self, view: FartView, play: Play, in_colour: int) -> tuple[int, ...]:
        return play.card.power is None, play.card.colour is not None, play.card.points, in_colour


class Blocker(FartStyle):
    """Steers to the colour that the next player lacked, and else to its own longest."""

    def liking(self, view: FartView, play: Play, in_colour: int) -> tuple[int, ...]:
        following = ((view.seat or 0) + view.direction) % len(view.scores)
        lacked = view.drew_on[following] == play.colour
        return play.card.colour is not None, lacked, in_colour, play.card.points


class Cautious:
    """Gassy Gus: the smallest food, and sodas only for a last card."""

    def choose(self, view: GusView) -> str | None:
        if view.seat == view.turn:
            return f"play {view.hand[0]}" if view.phase == "choose" else view.legal_moves[0]
        return "soda" if not view.owed and 0 in view.hand_counts else None


class Bold:
    """Gassy Gus: big food into an empty belly, small into a full one, sodas when he is full."""

    FULL = 9

    def choose(self, view: GusView) -> str | None:
        if view.seat == view.turn and view.phase == "choose":
            return f"play {view.hand[-1 if view.belly < self.FULL / 2 else 0]}"
        if view.seat == view.turn:
            return view.legal_moves[0]
        return "soda" if not view.owed and view.belly >= self.FULL else None


class OnceATurn:
    """Gassy Gus: like `random`, but a whole turn is one soda chance. `hard` did train on this."""

    def __init__(self, seed: int) -> None:
        self._dice = random.Random(seed)

    def choose(self, view: GusView) -> str | None:
        if view.seat == view.turn:
            return f"play {self._dice.choice(view.hand)}" if view.phase == "choose" else "pump"
        return "soda" if not view.owed and self._dice.random() < 0.1 else None
