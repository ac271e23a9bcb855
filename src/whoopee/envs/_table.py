"""Either game as a PettingZoo environment, in which agents are asked one at a time."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Any, ClassVar, Final, Self, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from whoopee.engine.fields import one_of, plain, whole
from whoopee.engine.luck import Luck
from whoopee.games import Game, IllegalMove, box_of, deck_files

STEP_CAP: Final = 20_000
MOST: Final = 10_000
"""No number in an observation is above this."""
_SEEDS: Final = 2**52

Observation = dict[str, NDArray[Any]]


class CopiedWhole:
    def __copy__(self) -> Self:
        """A shallow copy would share its game with the original."""
        return deepcopy(self)


class InOrder(CopiedWhole, OrderEnforcingWrapper):  # type: ignore[misc]
    pass


class TableEnv(CopiedWhole, AECEnv, ABC):  # type: ignore[misc]
    game_name: ClassVar[str]
    unasked: ClassVar[tuple[str, ...]]
    """Moves that are no decision, so the table makes them."""

    def __init__(
        self,
        players: SupportsIndex = 4,
        rules: Mapping[str, object] | str | None = None,
        deck: Mapping[str, object] | str | os.PathLike[str] | None = None,
        step_cap: SupportsIndex = STEP_CAP,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.render_mode = one_of("render_mode", render_mode, (None, "ansi", "human"))
        self._step_cap = whole("step_cap", step_cap, 1, 10**9)
        self._luck = Luck()
        box = box_of(self.game_name)
        players = whole("players", players, box.min_players, box.max_players)
        self.game: Game = deck_files.new_game(self.game_name, players, rules=rules, deck=deck)
        position, view = self.game.position(), self.game.view(0)
        self._rules, self._deck = position["rules"], position["deck"]
        self.moves: list[str | None] = [None, *self._all_moves(view)]
        """What each action means. The first lets a chance go by."""
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {}
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(len(self.moves))
            self.observation_spaces[agent] = spaces.Dict(
                observation=spaces.Box(0, MOST, (len(self._describe(view)),), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )

    @abstractmethod
    def _all_moves(self, view: Any) -> list[str]: ...

    @abstractmethod
    def _describe(self, view: Any) -> Sequence[int]: ...

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> None:
        if seed is not None:
            self._luck = Luck(seed)
        luck = Luck(self._luck.between(0, _SEEDS))
        self.game = box_of(self.game_name).deal(self.game.players, 0, self._rules, self._deck, luck)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._steps = 0
        self._declined: set[int] = set()
        self._ask_next()

    def observe(self, agent: str) -> Observation:
        view = self.game.view(self.possible_agents.index(agent))
        mask = np.zeros(len(self.moves), np.int8)
        if agent == self.agent_selection:
            mask[self._offered] = 1
        numbers = np.array(self._describe(view), np.float32)
        return {"observation": np.minimum(numbers, MOST), "action_mask": mask}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        action = plain(action)
        if np.ndim(action) or action not in self._offered:
            raise IllegalMove(f"{agent} may take actions {self._offered}, not {action!r}.")
        seat, move = self.possible_agents.index(agent), self.moves[int(action)]
        if move is None:
            self._declined.add(seat)
        else:
            self._make(seat, move)
        self._ask_next()
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The whole table, secrets too."""
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _make(self, seat: int, move: str) -> None:
        self.game.apply(seat, move)
        self._steps += 1
        self._declined.clear()

    def _ask_next(self) -> None:
        """Before each move, every other seat that could act is asked, from the left round."""
        game = self.game
        while (turn := game.turn) is not None and self._steps < self._step_cap:
            for step in range(1, game.players + 1):
                seat = (turn + step) % game.players
                legal = [] if seat in self._declined else game.legal_moves(seat)
                offered = [self._actions[move] for move in legal if move not in self.unasked]
                if offered:
                    may_wait = seat != turn or len(offered) < len(legal)
                    self._offered = [0] * may_wait + sorted(offered)
                    self.agent_selection = self.possible_agents[seat]
                    return
            self._make(turn, game.legal_moves(turn)[0])
        self._offered = []
        ended = self.truncations if game.turn is not None else self.terminations
        ended.update(dict.fromkeys(self.agents, True))
        for seat in game.winners:
            self.rewards[self.possible_agents[seat]] = 1 / len(game.winners)


def marks(value: object, choices: Iterable[object]) -> list[int]:
    """1 for the choice that is `value`, and 0 for each other."""
    return [int(choice == value) for choice in choices]


def counts(cards: list[str], kinds: Iterable[str]) -> list[int]:
    return [cards.count(kind) for kind in kinds]
