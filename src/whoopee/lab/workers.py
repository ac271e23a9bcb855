"""Sharing games out among this machine's cores, or a Dask cluster's."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Final, NamedTuple

from whoopee.lab.batch import play_batch
from whoopee.lab.plan import Plan
from whoopee.lab.totals import Totals

BATCH_SECONDS: Final = 0.25
BATCHES_A_WORKER: Final = 2
"""Only this many are out at once, so memory does not grow with the number of games."""
CONNECT_SECONDS: Final = 10


class Workers(NamedTuple):
    executor: Executor
    size: Callable[[], int]
    """How many there are now: more may join a cluster during a run."""


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


@contextmanager
def local(size: int, build: Path | None) -> Iterator[Workers]:
    """New processes, which import Whoopee from the compiled `build` if there is one."""
    path, others = sys.path[:], set(multiprocessing.active_children())
    if build is not None:
        sys.path.insert(0, str(build))  # A spawned process is handed this list.
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(size, spawn, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield Workers(pool, lambda: size)
    finally:
        sys.path[:] = path
        for process in set(multiprocessing.active_children()) - others:
            process.terminate()  # A user's bot may never return.
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """Raises ValueError if Dask or the cluster is not there."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise ValueError(
            '--scheduler needs Dask: pip install ".[dask]" in Whoopee\'s folder'
        ) from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ValueError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise ValueError(f"the Dask cluster at {address} has no workers") from None
        try:
            if set(client.run(version, "whoopee").values()) != {version("whoopee")}:
                raise PackageNotFoundError
            executor = client.get_executor(pure=False)
            yield Workers(executor, lambda: sum(client.nthreads().values()) or 1)
        except PackageNotFoundError:
            raise ValueError(f"every Dask worker needs Whoopee {version('whoopee')}") from None
        except (KilledWorker, CancelledError, OSError) as error:
            raise ValueError(f"the Dask cluster at {address} failed: {error}") from None


def simulate(plan: Plan, seeds: range, workers: Workers) -> Iterator[Totals]:
    """The totals so far, each time that they grow."""
    totals = Totals()
    out: set[Future[Totals]] = set()
    while seeds or out:
        count = workers.size()
        while seeds and len(out) < count * BATCHES_A_WORKER:
            timely = int(BATCH_SECONDS * totals.games / max(totals.cpu_seconds, 1e-3))
            size = max(1, min(timely, 2 * totals.games, len(seeds) // count))
            out.add(workers.executor.submit(play_batch, plan, seeds[:size]))
            seeds = seeds[size:]
        done, out = wait(out, return_when=FIRST_COMPLETED)
        for batch in done:
            totals = totals.plus(batch.result())
            yield totals
