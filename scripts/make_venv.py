# /// script
# requires-python = ">=3.11"
# ///
"""Make .venv ready to play, or with `dev` to check as well. It needs only the standard library.

`scripts/setup` and `play.cmd` first run this with .venv's own Python and `--ready`, which only
asks. If that fails, they find another Python to do the work.
"""

import os
import shutil
import subprocess
import sys
import venv
import zlib
from importlib.util import find_spec
from pathlib import Path
from typing import BinaryIO, Final

ROOT: Final = Path(__file__).resolve().parents[1]
VENV: Final = ROOT / ".venv"
PYTHON: Final = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

DONE: Final = VENV / "setup-done"
FOLDER: Final = VENV / "setup-folder"
RUNNING: Final = VENV / "setup-running"
DEV: Final = VENV / "setup-dev"
"""Once the checking tools have been installed, every later set-up keeps them."""
LOCK: Final = VENV / "setup-lock"

HERE: Final = os.fsencode(ROOT)
INTERRUPTED: Final = 130


class Failed(Exception):
    """Its text is for the user."""


class Killed(Exception):
    """The installer did not get to end by itself."""


def main(arguments: list[str]) -> int:
    if not set(arguments) <= {"--ready", "dev"}:
        raise Failed("Usage: scripts/setup [dev]")
    dev = "dev" in arguments or DEV.exists()
    if "--ready" in arguments:
        return 0 if is_ready(dev) else 1
    VENV.mkdir(exist_ok=True)
    with LOCK.open("ab") as lock:
        hold(lock)
        set_up(dev)
    return 0


def is_ready(dev: bool) -> bool:
    noted = holds(DONE, wanted(dev)) and holds(FOLDER, HERE) and not RUNNING.exists()
    return noted and find_spec("whoopee") is not None


def wanted(dev: bool) -> bytes:
    return f"{zlib.crc32((ROOT / 'pyproject.toml').read_bytes())} dev={dev}".encode()


def holds(note: Path, text: bytes) -> bool:
    return note.exists() and note.read_bytes().rstrip(b"\n") == text


def hold(lock: BinaryIO) -> None:
    """The system lets go when this process ends, however it ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        raise Failed(
            "Whoopee is being set up in another window. Try again when that has finished."
        ) from None


def set_up(dev: bool) -> None:
    say("Setting up Whoopee in .venv. This needs the internet, and may take a minute or two.")
    # An interrupted installer can leave a package that only looks whole, and a moved .venv still
    # points at its old folder. Neither can be patched up.
    spoilt = RUNNING.exists() or (FOLDER.exists() and not holds(FOLDER, HERE))
    libraries = None if spoilt else find_libraries()
    RUNNING.touch()
    libraries = libraries or start_afresh()
    FOLDER.write_bytes(HERE)
    installed = install_all(dev)
    point_to_source(libraries)
    if installed:
        if dev:
            DEV.touch()
        DONE.write_bytes(wanted(dev))
    RUNNING.unlink()
    if not installed:
        raise Failed(
            "Could not install what Whoopee needs. The reason is above.\nCheck the internet "
            "connection and try again. To start afresh, delete the .venv folder."
        )


def find_libraries() -> Path | None:
    """None if .venv's Python has gone, or has become a version for which nothing is installed."""
    program = (
        "import os, sys, sysconfig; assert sys.version_info >= (3, 11); "
        "print(os.path.relpath(sysconfig.get_path('purelib'), sys.prefix))"
    )
    answer = output_of(PYTHON, "-I", "-c", program)
    return VENV / answer if answer and (VENV / answer).is_dir() else None


def start_afresh() -> Path:
    for path in set(VENV.iterdir()) - {LOCK, RUNNING, DEV}:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    try:
        venv.create(VENV, symlinks=sys.platform != "win32")
    except ValueError as error:  # The folder's name has the PATH's separator in it.
        raise Failed(f"{error}\nRename the folder and try again.") from None
    libraries = find_libraries()
    if libraries is None:
        raise Failed(f"{sys.executable} made a .venv that does not run. Install Python again.")
    return libraries


def install_all(dev: bool) -> bool:
    """The games should still start on a machine that the printing library is not built for."""
    # With no wheel, the installer would spend a long time on compiling Typst, or trying to.
    command = [*installer(), "--quiet", "--only-binary", "typst", "--editable"]
    if install([*command, ".[print,dev]" if dev else ".[print]"]):
        return True
    if dev:
        return False
    say("Trying again without print and play.")
    if not install([*command, "."]):
        return False
    say("Whoopee will play, but not print. To try for that again, delete the .venv folder.")
    return True


def installer() -> list[str | Path]:
    uv = shutil.which("uv")
    if uv and works(uv, "--version"):
        return [uv, "pip", "install", "--python", PYTHON]
    pip_install = ["install", "--disable-pip-version-check"]
    if works(PYTHON, "-m", "pip", "--version") or works(PYTHON, "-m", "ensurepip"):
        return [PYTHON, "-m", "pip", *pip_install]
    if works(sys.executable, "-m", "pip", "--version"):
        return [sys.executable, "-m", "pip", "--python", PYTHON, *pip_install]
    raise Failed(
        "This Python comes without pip. On Debian or Ubuntu: sudo apt-get install python3-venv"
    )


def install(command: list[str | Path]) -> bool:
    status = subprocess.call(command, cwd=ROOT)
    if not 0 <= status <= 128:
        raise Killed
    return status == 0


def point_to_source(libraries: Path) -> None:
    """Make the editable install's path relative, and so plain ASCII.

    It is written in UTF-8, but Python 3.11 reads it in the system's encoding. On Windows, Whoopee
    would then not be found in a folder such as C:\\Users\\Zoë.
    """
    for pointer in libraries.glob("*whoopee.pth"):
        pointer.write_text(os.path.relpath(ROOT / "src", libraries), encoding="ascii")


def output_of(*command: str | Path) -> str | None:
    """None if it fails."""
    try:
        done = subprocess.run(command, input=b"", capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return done.stdout.decode(errors="replace").strip()


def works(*command: str | Path) -> bool:
    return output_of(*command) is not None


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except Failed as failure:
        sys.exit(str(failure))
    except OSError as error:
        sys.exit(
            f"Could not set up the .venv folder: {error}\nClose any other Whoopee window, and "
            "check that Whoopee's folder is one that you may change, on a disk with room."
        )
    except (KeyboardInterrupt, Killed):
        say("The set-up was stopped. It will start afresh next time.")
        sys.exit(INTERRUPTED)
