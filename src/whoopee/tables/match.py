"""One game at a table: its rules engine, its bots, and the presses that are being held."""

from typing import Any, Self

from whoopee.engine.fields import position_fault
from whoopee.games import Game, IllegalMove, box_of, from_position, new_game
from whoopee.games.bots import Bot, new_bot
from whoopee.protocol.refusals import Refused
from whoopee.storage.records import Progress, Setup, Step


class Match:
    def __init__(self, name: str, game: Game, progress: Progress, seed: int | None) -> None:
        self.name = name
        self.game = game
        self.pace = box_of(name).pace
        self.step = progress.step
        self.early = progress.early
        self.ready = progress.ready
        self.judging = progress.judging
        self._seed = seed
        self._bots: dict[tuple[int, str], Bot[Any]] = {}
        self._plans: dict[int, str | None] = {}

    @classmethod
    def deal(cls, setup: Setup, seed: int | None) -> Self:
        box = box_of(setup.game)
        players = [seat.player for seat in setup.seats]
        if len(players) < box.min_players:
            raise Refused("too-few", count=box.min_players)
        if setup.challenge is not None:
            position = {"game": box.name, **box.trail[setup.challenge].position}
            return cls.resume(setup, Progress(position), seed)
        youngest = setup.youngest if box.asks_youngest else None
        first = 0 if youngest is None else players.index(youngest)
        game = new_game(
            setup.game, len(players), seed=seed, first=first, rules=setup.rules, deck=setup.deck
        )
        return cls(setup.game, game, Progress({}), seed)

    @classmethod
    def resume(cls, setup: Setup, progress: Progress, seed: int | None) -> Self:
        game = from_position({**progress.position, "rules": setup.rules, "deck": setup.deck}, seed)
        if game.players != len(setup.seats):
            raise position_fault("hands", f"{game.players} hands for {len(setup.seats)} seats")
        return cls(setup.game, game, progress, seed)

    def progress(self) -> Progress:
        return Progress(self.game.situation(), self.step, self.early, self.ready, self.judging)

    @property
    def in_round(self) -> bool:
        return self.game.turn is not None and self.pace.when_ready(self.game) is None

    def cues(self, seat: int, legal_moves: list[str]) -> dict[str, str]:
        """The moves that a person in this seat may send, and what each would answer."""
        game, pace = self.game, self.pace
        moves = legal_moves + pace.early_moves(game, seat)
        return {move: pace.cue(game, seat, move) for move in moves if move not in pace.table_moves}

    def check(self, seat: int, move: str, cue: str) -> str:
        """Give a person's move in its standard spelling, or say why it cannot be made."""
        if move not in self.pace.early_moves(self.game, seat):
            try:
                move = self.game.check(seat, move)
            except IllegalMove as illegal:
                raise Refused(illegal.reason, illegal.phrase) from None
        if move in self.pace.table_moves:
            raise Refused("table-move")
        if cue != self.pace.cue(self.game, seat, move):
            raise Refused("too-late")
        return move

    def make(self, seat: int, move: str) -> list[Step]:
        """Make a move and any held press that it makes legal, or hold it if it is early."""
        game = self.game
        if move in self.pace.early_moves(game, seat):
            self.early = sorted({*self.early, (seat, move)})
            return []
        steps = [Step(seat, move, game.apply(seat, move))]
        held, self.early = self.early, []
        for presser, press in held:
            if press in game.legal_moves(presser):
                steps.append(Step(presser, press, game.apply(presser, press)))
            elif press in self.pace.early_moves(game, presser):
                self.early.append((presser, press))
        return self._count(steps)

    def finish(self) -> list[Step]:
        try:
            return self._count([Step(None, None, self.game.finish())])
        except IllegalMove as illegal:
            raise Refused(illegal.reason, illegal.phrase) from None

    def plan(self, seat: int, level: str) -> str | None:
        """What a bot in this seat wants to do. It is asked once for each state of the game."""
        if seat not in self._plans:
            move = None
            if not self.pace.table_moves.issuperset(self.game.legal_moves(seat)):
                move = self._bot(seat, level).choose(self.game.view(seat))
            self._plans[seat] = None if move in self.pace.table_moves else move
        return self._plans[seat]

    def _bot(self, seat: int, level: str) -> Bot[Any]:
        if (seat, level) not in self._bots:
            seed = None if self._seed is None else self._seed + seat + 1
            self._bots[seat, level] = new_bot(self.name, level, seed)
        return self._bots[seat, level]

    def _count(self, steps: list[Step]) -> list[Step]:
        self.step += len(steps)
        self.ready = []
        self._plans = {}
        return steps
