"""The games of Fart! that `hard` learns from: one learner at each table of other bots."""

import math
from typing import Final

from whoopee.bots.base import Bot
from whoopee.bots.network import Network
from whoopee.engine.luck import Luck
from whoopee.games.fart.bots.easy import Easy
from whoopee.games.fart.bots.features import Heap, Outlook
from whoopee.games.fart.bots.hard import best_move, choices
from whoopee.games.fart.bots.medium import Medium
from whoopee.games.fart.rules.game import FartGame
from whoopee.games.fart.rules.house_rules import HOUSE
from whoopee.games.fart.rules.view import FartView

TABLE_SIZES: Final = [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 2, 2, 2, 3, 3, 5, 6, 8]
MIXED_TABLES: Final = 0.12
"""The share of tables whose bots sometimes play at random, so `hard` cannot count on habits."""
RIVAL_TABLES: Final = 0.04
"""The share of tables where the others are its own earlier selves."""
PRESETS: Final = ["rulebook"] * 7 + ["little-ones"] * 6 + ["quick", "chaos"]
"""For each game. One of Little Ones is a single round, so it is dealt more often."""
ODD_RULES: Final = ["must_play", "stacking", "bounce_costs_turn", "last_card_penalty"]
ODD_TABLES: Final = 0.1
MOST_MOVES_A_ROUND: Final = 1500

_POINTS_A_ROUND: Final = 38
_SPREAD: Final = 24


def standing(game: FartGame, seat: int) -> float:
    """A rough chance of winning from these scores. A round's reward is the change in it."""
    state = game.state
    if state.phase == "over":
        return 1 / len(state.winners) if seat in state.winners else 0.0
    rounds_left = max(1.0, (state.rules.target - max(state.scores)) / _POINTS_A_ROUND) + 0.3
    spread = _SPREAD * math.sqrt(rounds_left)
    return 1 / math.fsum(
        [math.exp((state.scores[seat] - score) / spread) for score in state.scores]
    )


class Rival:
    """An earlier `hard`."""

    def __init__(self, network: Network) -> None:
        self._network = network

    def choose(self, view: FartView) -> str:
        return best_move(view, view.seat or 0, choices(view), self._network)


class Practice:
    """One table, which deals game after game. It stops whenever the learner has a choice."""

    def __init__(self, seed: int, earlier: list[Network]) -> None:
        self._luck = Luck(seed)
        self._earlier = earlier
        self._careless: Bot[FartView] = Easy(self._luck)
        self.moves: list[str] = []
        self.results: list[float] = []
        """The learner's share of each finished four-player game to 200 against `medium`."""
        self._game = self._new_game()

    def _new_game(self) -> FartGame:
        luck = self._luck
        players = luck.pick(TABLE_SIZES)
        self._seat = luck.between(0, players - 1)
        self._whims = luck.fraction() if luck.fraction() < MIXED_TABLES else 0.0
        has_rivals = bool(self._earlier) and luck.fraction() < RIVAL_TABLES
        self._careful = Rival(luck.pick(self._earlier)) if has_rivals else Medium(luck)
        rules = HOUSE.read(preset := luck.pick(PRESETS)) | {"calls": "automatic"}
        if is_odd := luck.fraction() < ODD_TABLES:
            rules |= {name: luck.fraction() < 0.5 for name in ODD_RULES}
        is_usual = preset == "rulebook" and not (is_odd or has_rivals or self._whims)
        self._counts = is_usual and players == 4
        self._standing = 1 / players
        self._moves_made = 0
        return FartGame.deal(players, 0, rules, None, luck)

    def step(self, choice: int) -> float | None:
        """Make the learner's move, if it has any, and play on. Gives the reward if a round ends."""
        if self.moves:
            self._game.apply(self._seat, self.moves[choice])
        reward: float | None = None
        while True:
            game = self._game
            state = game.state
            self._moves_made += 1
            if state.phase in ("scored", "over") or self._moves_made > MOST_MOVES_A_ROUND:
                gain = self._next_round()
                reward = gain if reward is None else reward
                continue
            seat = state.turn
            moves = game.legal_moves(seat)
            if len(moves) == 1 or state.phase == "noise":
                game.apply(seat, moves[0])
            elif seat == self._seat:
                self._view = game.view(seat)
                self.moves = choices(self._view)
                if len(self.moves) > 1:
                    return reward
                game.apply(seat, self.moves[0])
            else:
                bot = self._careless if self._luck.fraction() < self._whims else self._careful
                game.apply(seat, bot.choose(game.view(seat)))

    def _next_round(self) -> float:
        game, before = self._game, self._standing
        after = self._standing = standing(game, self._seat)
        self._moves_made = 0
        if game.state.phase == "scored":
            game.apply(game.state.turn, "deal")
            return after - before
        if game.winners and self._counts:
            self.results.append(after)
        self._game = self._new_game()
        return after - before

    def observe(self) -> tuple[bytes, bytes]:
        """A row for each move, from the view alone; and one for the critic, which sees all hands.

        The critic only tells luck from skill in training, and is then thrown away.
        """
        state, seat = self._game.state, self._seat
        outlook = Outlook(self._view, seat)
        rows = [outlook.describe(move) for move in self.moves]
        secrets = [int(100 * self._standing), int(state.rules.one_round)]
        for step in (0, 1, 2, -1):
            hand = state.hands[(seat + step * state.direction) % len(state.hands)]
            heap = Heap([state.deck.cards[name] for name in hand])
            secrets += [min(heap.points, 255), heap.matching(state.top, state.colour), *heap.powers]
            secrets += [max(heap.colours), heap.colours.count(0)]
        return b"".join(rows), outlook.describe("draw") + bytes(secrets)
