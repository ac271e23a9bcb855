"""A game as one PDF, by the game's name. docs/printing.md describes it."""

from whoopee.games import box_of
from whoopee.printing.job import Job, Order, Paper, job_for
from whoopee.printing.press import CannotPrint, NotInstalled, check_installed, press
from whoopee.words import phrase

__all__ = ["CannotPrint", "NotInstalled", "Order", "Paper", "check_installed", "fulfil", "make_pdf"]


def make_pdf(
    game: str, paper: Paper, deck: object = None, *, timestamp: int | None = None
) -> bytes:
    """With no deck, it is the box's."""
    return fulfil(Order(game, paper, deck), timestamp)


def fulfil(order: Order, timestamp: int | None = None) -> bytes:
    """The PDF is dated now, or at `timestamp`, in Unix seconds."""
    return press(_job(order), timestamp)


def _job(order: Order) -> Job:
    box = box_of(order.game)
    if box.printing is None:
        raise CannotPrint(phrase("print-pages.faults.no-pages", game=box.title_phrase))
    return job_for(box.printing(order.deck, order.rules), order)
