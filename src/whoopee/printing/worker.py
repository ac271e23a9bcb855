"""Makes a PDF in a process of its own, which takes none of a server's time or memory."""

import json
import os
import subprocess
import sys
from typing import Final

from whoopee.printing.press import CannotPrint, Paper, make_pdf

_PROGRAM: Final = "from whoopee.printing.worker import work; work()"
_REFUSED: Final = 3
_NICENESS: Final = 10


def make_pdf_apart(game: str, paper: Paper, deck: object, seconds: float) -> bytes:
    """As `make_pdf`. A process that crashes or runs out of time raises a SubprocessError."""
    done = subprocess.run(
        # -P keeps the files of the current folder from being imported.
        [sys.executable, "-P", "-c", _PROGRAM],
        input=json.dumps([game, paper, deck]).encode(),
        capture_output=True,
        timeout=seconds,
        check=False,
    )
    if done.returncode == _REFUSED:
        raise CannotPrint(done.stdout.decode())
    done.check_returncode()
    return done.stdout


def work() -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    game, paper, deck = json.load(sys.stdin.buffer)
    try:
        sys.stdout.buffer.write(make_pdf(game, Paper(paper), deck))
    except CannotPrint as fault:
        sys.stdout.buffer.write(str(fault).encode())
        sys.exit(_REFUSED)
