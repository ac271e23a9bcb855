"""A copy of this package with the rules and bots compiled by mypyc, for the simulator's workers.

It is kept in the user's cache under a hash of its source, so it can never be out of date, and
nothing else ever uses it.
"""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Final

from platformdirs import user_cache_path

PACKAGE: Final = Path(__file__).resolve().parent.parent
COMPILED: Final = (
    *(f"engine/{name}" for name in ("game", "luck", "piles", "unseen")),
    *(f"games/*/rules/{name}" for name in ("deck", "dealing", "game", "house_rules", "legal")),
    *(f"games/*/rules/{name}" for name in ("moves", "sampling", "scoring", "state", "view")),
    *(f"games/*/bots/{name}" for name in ("easy", "medium", "hard", "features", "odds")),
    *("bots/base", "lab/referee"),
)
_LEFT_OUT: Final = ("web", "__pycache__")
_LAST_LINES: Final = 5


class CannotCompile(Exception):
    pass


def has_mypyc() -> bool:
    return all(map(importlib.util.find_spec, ("mypyc", "setuptools")))


def folder() -> Path:
    """Where the build of today's source is, or would be."""
    digest = hashlib.sha256(f"{sys.version} {sysconfig.get_platform()}".encode())
    for path in _sources():
        digest.update(path.as_posix().encode() + (PACKAGE / path).read_bytes())
    return user_cache_path("whoopee", appauthor=False) / f"compiled-{digest.hexdigest()[:16]}"


def build(destination: Path, optimise: bool = True) -> None:
    """Put a folder there from which the compiled `whoopee` imports; whole, or not at all."""
    if not has_mypyc():
        raise CannotCompile('it needs mypyc: pip install ".[fast]" in Whoopee\'s folder')
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=destination.parent) as scratch:
            work = Path(scratch, "work")
            _compile(work, optimise)
            if not destination.exists():  # Another run may have finished first.
                work.rename(destination)
    except OSError as error:
        raise CannotCompile(f"{destination.parent}: {error.strerror}") from None


def _sources() -> list[Path]:
    paths = (path.relative_to(PACKAGE) for path in PACKAGE.rglob("*") if path.is_file())
    return sorted(path for path in paths if not set(path.parts) & set(_LEFT_OUT))


def _compile(work: Path, optimise: bool) -> None:
    shutil.copytree(PACKAGE, work / "whoopee", ignore=shutil.ignore_patterns(*_LEFT_OUT))
    files = [
        path.relative_to(work) for name in COMPILED for path in work.glob(f"whoopee/{name}.py")
    ]
    flags = {"MYPYC_OPT_LEVEL": "3" if optimise else "0", "MYPYC_DEBUG_LEVEL": "0"}
    if sys.platform == "linux":  # CFLAGS would replace Python's own flags, and these add to them.
        flags["CPPFLAGS"] = f"{os.environ.get('CPPFLAGS', '')} -fno-semantic-interposition -fno-plt"
    command = [sys.executable, "-m", "mypyc", "--follow-imports=silent", *sorted(map(str, files))]
    done = subprocess.run(
        command, cwd=work, env=os.environ | flags, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        said = (done.stdout + done.stderr).splitlines()[-_LAST_LINES:]
        raise CannotCompile("\n".join(["it needs a C compiler, and mypyc said:", *said]))
    for name in ("build", ".mypy_cache"):
        shutil.rmtree(work / name, ignore_errors=True)
