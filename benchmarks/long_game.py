"""The CPU that a move costs at the end of a long game, against its start."""

import asyncio
import random
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Final

import msgspec
import uvloop

import whoopee
from benchmarks.figures import Figure, Options, percentile
from benchmarks.load.party import SEATS
from benchmarks.load.whoopee_party import GAMES, Heard
from whoopee.games import box_of
from whoopee.protocol import commands
from whoopee.storage.sqlite import SqliteStore
from whoopee.tables.clock import Clock, Timer
from whoopee.tables.hall import Hall

CANDIDATES: Final = 200
"""The long game is the longest of this many."""
END_SHARE: Final = 0.2
"""How much of the game counts as its start, and as its end."""
REPEATS: Final = 15
SAME: Final = 1.1


def script(name: str, seed: int) -> list[tuple[int, str]]:
    """A whole game of random play, in which nobody forgets to call."""
    game, luck = whoopee.new_game(name, SEATS, seed=seed), random.Random(seed)
    moves = []
    while (seat := game.turn) is not None:
        legal = [move for move in game.legal_moves(seat) if move not in ("silent", "soda")]
        plays = [move for move in legal if move.startswith("play ")]
        callers = [other for other in range(SEATS) if "last-fart" in game.legal_moves(other)]
        moves.append((callers[0], "last-fart") if callers else (seat, luck.choice(plays or legal)))
        game.apply(*moves[-1])
    return moves


class SkippingClock(Clock):
    """Stands still until it is told to skip to its table's next pause."""

    def __init__(self) -> None:
        self._now = 0.0

    def now(self) -> float:
        return self._now

    def call_at(self, when: float, callback: Callable[[], None]) -> Timer:
        self._alarm = (when, callback)
        return self

    def cancel(self) -> None:
        """An alarm rings only in `skip`, and by then a later one has replaced it."""

    def skip(self) -> None:
        self._now, ring = self._alarm
        ring()


class Phone:
    screen = False

    def __init__(self, seat: int) -> None:
        self.device = f"device-{seat}"
        self.told = asyncio.Event()
        self._play = ""

    def link_to(self, code: str, mark: str) -> str:
        return f"/t/{code}"

    @property
    def play(self) -> Heard:
        return msgspec.json.decode(self._play, type=Heard)

    async def send(self, text: str) -> None:
        if text.startswith('{"type":"play"'):
            self._play = text
            self.told.set()
        elif text.startswith('{"type":"refused"'):
            raise RuntimeError(text)

    async def dismiss(self, reason: str) -> None:
        raise RuntimeError(reason)


class Replay:
    """A real table, saving to disk, that is taken through a script."""

    def __init__(self, store: SqliteStore, name: str, seed: int) -> None:
        self._name = name
        self._clock = SkippingClock()
        self._hall = Hall(store, self._clock, seed)
        self._phones = [Phone(seat) for seat in range(SEATS)]
        self._step = 0

    async def start(self) -> None:
        host = self._phones[0]
        self._table = await self._hall.create(self._name, host.device, None, None)
        for phone in self._phones:
            await self._table.join(phone)
            await self._table.handle(phone, commands.Sit("sit", phone.device, "cat"))
        await self._table.handle(host, commands.Start("start"))

    async def make(self, seat: int, move: str) -> float:
        """Gives the seconds of CPU that it took, on all threads."""
        phone, last = self._phones[seat], self._phones[-1]
        play, command_id = phone.play, str(self._step)
        for unready in play.unready:
            await self._table.handle(self._phones[unready], commands.Ready(command_id))
        began = time.process_time()
        if move in box_of(self._name).pace.table_moves:
            last.told.clear()
            self._clock.skip()
            await last.told.wait()
        else:
            cue = play.sights[0].cues[move]
            await self._table.handle(phone, commands.Move(command_id, seat, move, cue))
        took = time.process_time() - began
        self._step += 1
        if last.play.step != self._step:
            raise RuntimeError(f"The table did not make move {self._step}, {move}.")
        return took


async def compare(folder: Path, name: str) -> list[Figure]:
    """Two tables play the same game's start and end turn about, so noise falls on both alike."""
    seed = max(range(CANDIDATES), key=lambda seed: len(script(name, seed)))
    moves = script(name, seed)
    count = round(len(moves) * END_SHARE)
    store = SqliteStore(folder)
    starts, ends = [], []
    for _ in range(REPEATS):
        young, old = Replay(store, name, seed), Replay(store, name, seed)
        await young.start()
        await old.start()
        for move in moves[:-count]:
            await old.make(*move)
        start = end = 0.0
        for early, late in zip(moves[:count], moves[-count:], strict=True):
            start += await young.make(*early)
            end += await old.make(*late)
        starts.append(1000 * start / count)
        ends.append(1000 * end / count)
        await store.flush()
    store.close()
    ratio = percentile([end / start for start, end in zip(starts, ends, strict=True)], 50)
    return [
        Figure(f"{name}: moves in the game", len(moves)),
        Figure(f"{name}: CPU a move in its first fifth", percentile(starts, 50), "ms"),
        Figure(f"{name}: CPU a move in its last fifth", percentile(ends, 50), "ms"),
        Figure(f"{name}: last to first", ratio).at_most(SAME),
    ]


def measure(options: Options) -> Iterator[Figure]:
    for name in GAMES:
        yield from uvloop.run(compare(options.folder, name))
