"""Decisions a CPU second in random play, against RLCard and OpenSpiel; the simulator's memory."""

import contextlib
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Final

import psutil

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


def public_interface(build: Path | None) -> float:
    command: list[Path | str] = [sys.executable, PEERS / "play_whoopee.py", str(SECONDS)]
    path = {} if build is None else {"PYTHONPATH": str(build)}
    return float(
        subprocess.run(command, env=os.environ | path, capture_output=True, check=True).stdout
    )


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
        "OpenSpiel's Crazy Eights": lambda: peer("openspiel"),
        "the public interface, plain": lambda: public_interface(None),
        "the public interface, compiled": lambda: public_interface(build),
        "the simulator's own loop, plain": lambda: simulator(None, 500),
        "the simulator's own loop, compiled": lambda: simulator(build, 2000),
    }
    turns = [[run() for run in engines.values()] for _ in range(TURNS)]
    rates = [median(column) for column in zip(*turns, strict=True)]
    for name, rate in zip(engines, rates, strict=True):
        yield Figure(name, round(rate), "/s")
    rlcard, openspiel, plain, compiled, *_ = rates
    yield Figure("driven alike: plain to RLCard", plain / rlcard).at_least(2)
    yield Figure("driven alike: compiled to OpenSpiel", compiled / openspiel).at_least(1)
    few, many = peak_mebibytes(FEW_GAMES), peak_mebibytes(MANY_GAMES)
    yield Figure(f"peak memory in {FEW_GAMES:,} games", few, "MiB")
    yield Figure(f"peak memory in {MANY_GAMES:,} games", many, "MiB")
    yield Figure("the second to the first", many / few).at_most(FLAT)
