"""The games of Gassy Gus that `hard` learns from: one learner at each table of other bots."""

from typing import Final

from whoopee.bots.network import Network
from whoopee.engine.luck import Luck
from whoopee.games.gus.bots.easy import Easy
from whoopee.games.gus.bots.features import describe
from whoopee.games.gus.bots.hard import best_move, choices
from whoopee.games.gus.bots.medium import Medium
from whoopee.games.gus.rules.game import GusGame
from whoopee.games.gus.rules.house_rules import BELLIES, HOUSE
from whoopee.games.gus.rules.view import GusView

TABLE_SIZES: Final = [4, 4, 4, 4, 4, 4, 2, 2, 3]
MIXED_TABLES: Final = 0.2
PRESETS: Final = ["rulebook"] * 4 + ["little-ones", "quick", "chaos"]
ODD_TABLES: Final = 0.15
FAIR_TABLES: Final = 0.12
BOLD: Final = (5, 9)
"""The two counts of the benchmarks' `Bold`."""
PATIENT_WHIM: Final = 0.1


class Patient:
    """Any food, and now and then a soda after the last pump."""

    def __init__(self, luck: Luck) -> None:
        self.luck = luck

    def choose(self, view: GusView) -> str | None:
        if view.seat == view.turn:
            return self.luck.pick(view.legal_moves)
        return "soda" if not view.owed and self.luck.fraction() < PATIENT_WHIM else None


class ByThumb:
    """Big food below one count and sodas above another."""

    def __init__(self, roomy: int, full: int) -> None:
        self.roomy, self.full = roomy, full

    def choose(self, view: GusView) -> str | None:
        if view.seat == view.turn:
            return f"play {view.hand[-1 if view.belly < self.roomy else 0]}"
        return "soda" if not view.owed and view.belly >= self.full else None


class Rival:
    """An earlier `hard`."""

    def __init__(self, network: Network) -> None:
        self._network = network

    def choose(self, view: GusView) -> str | None:
        return best_move(view, self._network)


Opponent = Easy | Patient | Medium | ByThumb | Rival


class Practice:
    """One table, which deals game after game. It stops whenever the learner has a choice."""

    def __init__(self, seed: int, earlier: list[Network]) -> None:
        self._luck = Luck(seed)
        self._earlier = earlier
        self.moves: list[str | None] = []
        self.results: list[float] = []
        """The learner's share of each four-player game."""
        self._game = self._new_game()

    def _new_game(self) -> GusGame:
        luck = self._luck
        players = luck.pick(TABLE_SIZES)
        self._seat = luck.between(0, players - 1)
        kinds: list[Opponent] = [Easy(luck), Patient(luck), *[Medium(luck)] * 3]
        kinds += [ByThumb(luck.between(3, 7), luck.between(7, 12)) for _ in range(2)]
        kinds += [ByThumb(*BOLD)] * 3
        if self._earlier:
            kinds.append(Rival(luck.pick(self._earlier)))
        if luck.fraction() >= MIXED_TABLES:
            kinds = [luck.pick(kinds)]
        self._bots = [luck.pick(kinds) for _ in range(players)]
        rules = HOUSE.read(luck.pick(PRESETS))
        if luck.fraction() < ODD_TABLES:
            rules["belly"] = luck.pick(list(BELLIES))
            rules["hand_size"], rules["sodas"] = luck.between(3, 7), luck.between(0, 4)
        rules["fair_start"] = luck.fraction() < FAIR_TABLES
        return GusGame.deal(players, 0, rules, None, luck)

    def step(self, choice: int) -> float | None:
        """Make the learner's move, if it has any, and play on. Gives the reward if a game ends."""
        if self.moves:
            move = self.moves[choice]
            self._game.apply(self._seat if move else self._game.turn, move or "done")
        reward: float | None = None
        while True:
            game = self._game
            turn = game.turn
            if turn is None:
                won = (self._seat in game.winners) / len(game.winners)
                self.results += [won] * (game.players == 4)
                reward = won / 2 if reward is None else reward
                self._game = self._new_game()
            elif not self._someone_adds_a_soda():
                moves = game.legal_moves(turn)
                if not game.state.owed:
                    self.moves = choices(game.view(self._seat))
                    if len(self.moves) > 1:
                        return reward
                game.apply(
                    turn, moves[0] if len(moves) == 1 else self._bots[turn].choose(game.view(turn))
                )

    def _someone_adds_a_soda(self) -> bool:
        game = self._game
        for seat, bot in enumerate(self._bots):
            if (
                seat != self._seat
                and game.legal_moves(seat) == ["soda"]
                and bot.choose(game.view(seat))
            ):
                game.apply(seat, "soda")
                return True
        return False

    def observe(self) -> tuple[bytes, bytes]:
        """A row for each move, from the view alone; and one for the critic, which sees all.

        The critic only tells luck from skill in training, and is then thrown away.
        """
        state, seat = self._game.state, self._seat
        view = self._game.view(seat)
        secrets = [state.limit - state.belly, int(state.turn == seat)]
        for step in (1, 2, 3):
            other = (seat + step) % len(state.hands)
            pumps = [state.deck.cards[card].pumps for card in state.hands[other]] or [0]
            secrets += [min(sum(pumps), 255), min(pumps), max(pumps)]
            secrets += [isinstance(self._bots[other], kind) for kind in (Medium, ByThumb, Rival)]
        rows = [describe(view, seat, move) for move in self.moves]
        return b"".join(rows), describe(view, seat, None) + bytes(secrets)
