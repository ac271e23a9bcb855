"""The routes that list a device's own games, for its front page."""

from typing import Any, Final

from whoopee.games import BOXES, from_position
from whoopee.service.host import Apart
from whoopee.service.replies import Reply, as_json
from whoopee.service.requests import Request
from whoopee.storage.records import GameRecord, Progress, Seat, Setup
from whoopee.storage.store import FinishedGame, UnfinishedTable
from whoopee.tables.hall import Hall
from whoopee.words import Fault

FINISHED_LISTED: Final = 5


class MyGames:
    def __init__(self, hall: Hall, apart: Apart) -> None:
        self._hall = hall
        self._apart = apart

    async def unfinished(self, request: Request) -> Reply:
        tables = (await self._hall.store.recent(request.device(), 0)).unfinished
        return await self._apart(lambda: as_json(list(map(_unfinished, tables))))

    async def finished(self, request: Request) -> Reply:
        games = (await self._hall.store.recent(request.device(), FINISHED_LISTED)).finished
        whole = [game for game in games if game.record.challenge is None]
        return await self._apart(lambda: as_json(list(map(_finished, whole))))


def _unfinished(table: UnfinishedTable) -> dict[str, Any]:
    setup = table.setup
    return {
        "code": table.code,
        "game": setup.game,
        "phase": setup.phase,
        "game_number": setup.game_number,
        **_players(setup.seats),
        "updated": table.updated,
        "score": _score(setup, table.progress),
    }


def _finished(game: FinishedGame) -> dict[str, Any]:
    record, on_table = game.record, game.progress is not None
    return {
        "code": game.code,
        "game": record.game,
        "game_number": game.number,
        **_players(record.players),
        "winners": record.winners,
        "on_table": on_table,
        # Only a table's last change has a date.
        "updated": game.updated if on_table else None,
        "score": _score(record, game.progress),
    }


def _players(seats: list[Seat]) -> dict[str, list[str]]:
    return {"names": [seat.name for seat in seats], "faces": [seat.face for seat in seats]}


def _score(played: Setup | GameRecord, progress: Progress | None) -> dict[str, Any] | None:
    """A box is shown only a watcher's view, so a score cannot hold a secret."""
    box = BOXES.get(played.game)
    if box is None or box.score is None or progress is None:
        return None
    try:
        game = from_position({**progress.position, "rules": played.rules, "deck": played.deck})
    except Fault:
        return None  # The table says that it is damaged when it is opened.
    title, numbers = box.score(game.view(None))
    return {"title": title, "numbers": numbers}
