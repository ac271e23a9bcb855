"""Decisions a CPU second in random play, against RLCard and OpenSpiel; the simulator's memory."""

import contextlib
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Final

import psutil

import whoopee
from benchmarks import lab
from benchmarks.figures import Figure, Options
from whoopee.lab import workers

PEERS: Final = Path(__file__).parent / "card-engines"
PLAYERS: Final = 4
BOTS: Final = ",".join(["random"] * PLAYERS)
TURNS: Final = 9
"""The engines take this many turns each, so that noise falls on all alike."""
SECONDS: Final = 1.0
FEW_GAMES, MANY_GAMES = 10_000, 100_000
FLAT: Final = 1.05


def peer(name: str) -> float:
    command: list[Path | str] = [PEERS / ".venv/bin/python", PEERS / "play.py", name, str(SECONDS)]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def public_interface() -> float:
    """Any card that fits, as `random` plays. Noises, calls and deals cost time and do not count."""
    fraction, decisions, seed, began = random.Random(1).random, 0, 0, time.process_time()
    while (took := time.process_time() - began) < SECONDS:
        game = whoopee.new_game("fart", PLAYERS, seed=(seed := seed + 1))
        while (seat := game.turn) is not None:
            moves = game.legal_moves(seat)
            if moves[0] in ("toot", "deal"):
                if moves[-1] == "last-fart":
                    game.apply(seat, "last-fart")
                game.apply(seat, moves[0])
            else:  # Plays are listed first, and then `draw` or `pass`.
                game.apply(seat, moves[int(fraction() * (len(moves) - 1))])
                decisions += 1
    return decisions / took


def simulator(build: Path | None, games: int) -> float:
    with workers.local(1, build) as pool:
        totals = lab.play(pool, "fart", BOTS, games)
    return totals.decisions / totals.cpu_seconds


def peak_mebibytes(games: int) -> float:
    """Of the real command and all of its workers."""
    command = ["-m", "whoopee", "sim", "fart", "--bots", BOTS, "--games", str(games), "--compile"]
    process, peak = psutil.Popen([sys.executable, *command], stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(it.memory_info().rss for it in [process, *process.children()]))
        time.sleep(0.1)
    if process.returncode:
        raise RuntimeError("whoopee sim failed")
    return peak / 2**20


def measure(options: Options) -> Iterator[Figure]:
    build = lab.build()
    engines: dict[str, Callable[[], float]] = {
        "RLCard's UNO": lambda: peer("rlcard"),
        "the public interface, plain": public_interface,
        "the simulator, plain": lambda: simulator(None, 500),
        "OpenSpiel's Crazy Eights": lambda: peer("openspiel"),
        "the simulator, compiled": lambda: simulator(build, 2000),
    }
    turns = [[run() for run in engines.values()] for _ in range(TURNS)]
    rates = [median(column) for column in zip(*turns, strict=True)]
    for name, rate in zip(engines, rates, strict=True):
        yield Figure(name, round(rate), "/s")
    rlcard, public, _, openspiel, compiled = rates
    yield Figure("the public interface to RLCard", public / rlcard).at_least(1)
    yield Figure("the compiled simulator to OpenSpiel", compiled / openspiel).at_least(1)
    few, many = peak_mebibytes(FEW_GAMES), peak_mebibytes(MANY_GAMES)
    yield Figure(f"peak memory in {FEW_GAMES:,} games", few, "MiB")
    yield Figure(f"peak memory in {MANY_GAMES:,} games", many, "MiB")
    yield Figure("the second to the first", many / few).at_most(FLAT)
