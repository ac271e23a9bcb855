"""Which answer goes with which method and path. docs/protocol.md describes each."""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, get_args

from whoopee.games.deck_files import Format
from whoopee.service import boxes, hosting_computer
from whoopee.service.decks import Decks
from whoopee.service.host import Apart, Press
from whoopee.service.media.routes import Media
from whoopee.service.my_games import MyGames
from whoopee.service.printouts import Printouts
from whoopee.service.replays import Replays
from whoopee.service.replies import Reply
from whoopee.service.requests import Request
from whoopee.service.tables import Tables
from whoopee.tables.hall import Hall


class Route(NamedTuple):
    method: str
    path: str
    """Each `{name}` stands for one part of it."""
    answer: Callable[[Request], Awaitable[Reply]]
    costly: bool = False
    """It makes or changes something, so a host should not let another site's page ask for it."""

    def parts_of(self, path: str) -> dict[str, str] | None:
        """None if the path is not this route's."""
        pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(self.path))
        found = re.fullmatch(pattern, path)
        return found.groupdict() if found else None


def routes(hall: Hall, apart: Apart, press: Press) -> list[Route]:
    tables, decks, replays = Tables(hall), Decks(apart), Replays(hall, apart)
    printouts = Printouts(decks, press)
    my_games, media = MyGames(hall, apart), Media(hall, apart)
    seat_requests = hosting_computer.SeatRequests(hall)
    return [
        Route("GET", "/api/tables", my_games.unfinished),
        Route("GET", "/api/finished-games", my_games.finished),
        Route("POST", "/api/tables", tables.create, costly=True),
        Route("GET", "/api/tables/{code}", tables.one),
        Route("GET", "/api/tables/{code}/other-links", tables.other_links),
        Route("GET", "/t/{code}/qr.svg", tables.qr_code),
        Route("GET", "/api/tables/{code}/games/{number}", replays.download),
        Route("GET", "/api/tables/{code}/games/{number}/replay", replays.story),
        Route("GET", "/api/tables/{code}/games/{number}/highlights", replays.highlights),
        Route("GET", "/api/tables/{code}/media/{id}", media.fetch),
        Route("POST", "/api/tables/{code}/media/{id}", media.keep, costly=True),
        Route("GET", "/api/caller", hosting_computer.caller),
        Route("GET", "/api/seat-requests", seat_requests.waiting),
        Route("POST", "/api/seat-requests", seat_requests.answer, costly=True),
        Route("POST", "/api/replays", replays.open_file, costly=True),
        Route("GET", "/api/games/{game}", boxes.contents),
        Route("POST", "/api/games/{game}/deck", decks.open_file, costly=True),
        *(
            Route("GET", f"/api/games/{{game}}/deck.{it}", partial(decks.download, it))
            for it in get_args(Format)
        ),
        Route("GET", "/api/games/{game}/print.pdf", printouts.of_box, costly=True),
        Route("POST", "/api/games/{game}/print.pdf", printouts.of_deck_file, costly=True),
        Route("POST", "/api/shared-decks/{game}", decks.check, costly=True),
        Route("POST", "/api/shared-decks/{game}/print.pdf", printouts.of_shared_deck, costly=True),
        Route("GET", boxes.REAL_CARDS_PATH, boxes.real_cards),
    ]
