"""One seat against built-in bots, for Gymnasium. Actions and numbers are the game's `_v0`'s."""

from collections.abc import Sequence
from typing import Any, Final

import gymnasium
import numpy as np
from numpy.typing import NDArray

from whoopee.engine.fields import one_of
from whoopee.envs import fart_v0, gus_v0
from whoopee.envs._table import MOST, CopiedWhole, TableEnv
from whoopee.games.bots import Bot, levels_of, new_bot

__all__ = ["env"]

FORFEIT: Final = -1.0
_TABLES: Final[dict[str, type[TableEnv]]] = {"fart": fart_v0.raw_env, "gus": gus_v0.raw_env}
_SEEDS: Final = 2**52

Numbers = NDArray[np.float32]


class SoloEnv(CopiedWhole, gymnasium.Env[Numbers, np.int64]):
    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012 - Gymnasium's

    def __init__(self, game: str, bots: Sequence[str] = ("medium",) * 3, **settings: Any) -> None:
        make = _TABLES[one_of("game", game, _TABLES)]
        self._levels = [one_of("bots", level, levels_of(game)) for level in bots]
        self._table = make(players=len(bots) + 1, **settings)
        self._bots: list[Bot[Any] | None] = []
        self.render_mode = self._table.render_mode
        self.moves = self._table.moves
        self.seat = 0
        shape = self._table.observation_spaces["player_0"]["observation"].shape  # type: ignore[index]
        self.observation_space = gymnasium.spaces.Box(0, MOST, shape, np.float32)
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        super().reset(seed=seed)
        table, dice = self._table, self.np_random
        self.seat = int(dice.integers(len(self._levels) + 1))
        self._bots = [new_bot(table.game_name, it, dice.integers(_SEEDS)) for it in self._levels]
        self._bots.insert(self.seat, None)
        table.reset(dice.integers(_SEEDS))
        self._let_bots_play()
        return self._seen()

    def step(self, action: np.int64) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        """An action that the mask rules out forfeits, since Gymnasium lets any be tried."""
        table, is_legal = self._table, bool(self.action_masks()[action])
        if is_legal and not self._has_ended():
            table.step(action)
            self._let_bots_play()
        numbers, info = self._seen()
        if not is_legal:
            return numbers, FORFEIT, True, False, info
        return (
            numbers,
            table.rewards[self._agent],
            table.terminations[self._agent],
            table.truncations[self._agent],
            info,
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Once the game has ended there is only action 0, as it may end before this seat's turn."""
        if self._has_ended():
            return np.asarray(np.arange(len(self.moves)) == 0)
        return np.asarray(self._table.observe(self._agent)["action_mask"], bool)

    def render(self) -> Any:
        return self._table.render()

    @property
    def _agent(self) -> str:
        return self._table.possible_agents[self.seat]

    def _has_ended(self) -> bool:
        return bool(self._table.terminations[self._agent] or self._table.truncations[self._agent])

    def _seen(self) -> tuple[Numbers, dict[str, Any]]:
        return self._table.observe(self._agent)["observation"], {"action_mask": self.action_masks()}

    def _let_bots_play(self) -> None:
        table = self._table
        while not self._has_ended():
            seat = table.possible_agents.index(table.agent_selection)
            if (bot := self._bots[seat]) is None:
                return
            move = bot.choose(table.game.view(seat))
            table.step(0 if move in table.unasked else self.moves.index(move))


env = SoloEnv

for _game in _TABLES:
    gymnasium.register(f"whoopee/{_game.title()}-v0", f"{__name__}:env", kwargs={"game": _game})
