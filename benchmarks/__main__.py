"""Measure Whoopee against its speed targets. The exit status is 1 if any is missed."""

import argparse
import importlib
import os
import platform
import sys
import tempfile
import time
from pathlib import Path
from typing import Final

import psutil

from benchmarks.figures import Options

NAMES: Final = (
    "peer",
    "town",
    "school",
    "long-game",
    "kills",
    "pocket-kills",
    "first-load",
    "frames",
    "sound-start",
    "pocket",
    "pocket-frames",
    "waiting",
    "fair-start",
    "engines",
    "strength",
)
"""Each is a module here, with a one-line summary and `measure(options) -> Iterator[Figure]`."""


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = [line.partition(": ")[2] for line in lines if line.startswith("model name")]
    return (
        f"{models[0] if models else platform.machine()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}, "
        f"Python {platform.python_version()}; {psutil.cpu_percent(1):.0f}% busy before starting"
    )


def main() -> int:
    parser = argparse.ArgumentParser("benchmarks/run", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NAMES)}; or all")
    parser.add_argument("--seconds", type=float, default=30, help="to measure each load for (30)")
    parser.add_argument("--kills", type=int, default=100, help="for the kills benchmarks (100)")
    wanted = parser.parse_args()
    for name in wanted.names:
        if name not in NAMES:
            parser.error(f"there is no benchmark {name!r}: choose from {', '.join(NAMES)}")
    if not (1 <= wanted.seconds <= 3600 and wanted.kills >= 1):
        parser.error("--seconds must be from 1 to 3600, and --kills at least 1")

    print(hardware())
    missed = []
    for name in wanted.names or NAMES:
        module = importlib.import_module(f"benchmarks.{name.replace('-', '_')}")
        print(f"\n{name}: {module.__doc__}", flush=True)
        began = time.monotonic()
        # Not the system's temporary folder, which may be in memory.
        with tempfile.TemporaryDirectory(prefix=".data-", dir=Path(__file__).parent) as folder:
            for figure in module.measure(Options(Path(folder), wanted.seconds, wanted.kills)):
                print(figure, flush=True)
                if figure.met is False:
                    missed.append(f"{name}: {figure.name}")
        print(f"  ({time.monotonic() - began:.0f} s)")
    print("\n  ".join(["\nMissed:", *missed]) if missed else "\nEvery target was met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
