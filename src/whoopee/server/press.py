"""The server's way to make a PDF: in a process of its own, within a time limit."""

import logging
import os
import sys
from functools import partial
from typing import Final

from whoopee.games import printouts
from whoopee.protocol.refusals import Refused
from whoopee.server.worker import Unfinished, Worker

PRINT_SECONDS: Final = 60.0
_NICENESS: Final = 10

_log = logging.getLogger(__name__)


async def press(order: printouts.Order) -> bytes:
    """The process ends afterwards, which gives back the typesetter's memory."""
    printouts.check_installed()
    worker = Worker(PRINT_SECONDS)
    try:
        return await worker.do(partial(_make_pdf, order))
    except Unfinished as cause:
        _log.error("Could not make a PDF: %s", cause)
        raise Refused("print-failed") from None
    finally:
        await worker.stop()


def _make_pdf(order: printouts.Order) -> bytes:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    return printouts.fulfil(order)
