"""One game between bots, as fast as the rules go."""

from typing import Any, Final, Protocol

from whoopee.games.base import Game, IllegalMove
from whoopee.games.luck import Luck

SODA_ODDS: Final = 0.1


class Chooser(Protocol):
    def choose(self, view: Any) -> object: ...


class AtRandom:
    """Plays any card that it can. It needs only its moves, so no view is made for it."""

    def __init__(self, seed: int) -> None:
        self._luck = Luck(seed)

    def in_turn(self, moves: list[str]) -> str:
        """Plays are listed first, and calls last."""
        plays = 0
        for move in moves:
            if not move.startswith("play "):
                break
            plays += 1
        if moves[-1] == "last-fart":
            return moves[-1]
        return moves[self._luck.between(0, plays - 1) if plays > 1 else 0]

    def out_of_turn(self, moves: list[str]) -> str | None:
        return moves[0] if moves[0] != "soda" or self._luck.fraction() < SODA_ODDS else None


class Referee:
    def __init__(
        self, game: Game, bots: list[Chooser | AtRandom], table_moves: frozenset[str]
    ) -> None:
        self.game = game
        self.asked = 0
        """The seat that was asked last, which is to blame for any error."""
        self.decisions = 0
        """Plays, draws and passes."""
        self.rounds = 1
        self.blasts = 0
        self.reshuffles = 0
        self._bots = bots
        self._table_moves = table_moves

    def play(self, step_cap: int) -> None:
        """Play to the end or the cap. Before each move, the others may act, from the left round."""
        game = self.game
        for _ in range(step_cap):
            turn = game.turn
            if turn is None:
                return
            if not (game.others_may_move() and self._interrupt(turn)):
                self._take_turn(turn)

    def _interrupt(self, turn: int) -> bool:
        game = self.game
        for step in range(1, game.players):
            seat = self.asked = (turn + step) % game.players
            moves = game.legal_moves(seat)
            if moves:
                bot = self._bots[seat]
                move = (
                    bot.out_of_turn(moves)
                    if isinstance(bot, AtRandom)
                    else bot.choose(game.view(seat))
                )
                if move is not None:
                    self._make(seat, move)
                    return True
        return False

    def _take_turn(self, seat: int) -> None:
        game, bot = self.game, self._bots[seat]
        self.asked = seat
        moves = game.legal_moves(seat)
        if moves[-1] in self._table_moves:  # As at a live table, nobody is asked to toot or deal.
            self._make(seat, moves[0])
        elif isinstance(bot, AtRandom):
            self._make(seat, bot.in_turn(moves))
        else:
            self._make(seat, bot.choose(game.view(seat)))

    def _make(self, seat: int, move: object) -> None:
        try:
            events = self.game.apply(seat, move)
        except IllegalMove as refusal:
            raise IllegalMove(f"it chose {move!r}. {refusal}", refusal.reason) from None
        for event in events:
            kind: str = event["type"]
            if kind == "played" or kind == "passed":
                self.decisions += 1
            elif kind == "drew":
                self.decisions += move == "draw"
            elif kind == "blasted":
                self.blasts += 1
            elif kind == "reshuffled":
                self.reshuffles += 1
            elif kind == "dealt":
                self.rounds += 1
