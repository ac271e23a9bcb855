"""Plays both games and asks for every route, so that two Pythons can be compared."""

import json
import logging
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path

from tests.pocket.stand_in import Tab
from whoopee.games.deck_files import box_deck_file
from whoopee.service import tables

TESTS = Path(__file__).parents[1]
SAMPLE_DECKS = {"supper.csv": "gus", "supper.xlsx": "gus", "supper.ods": "gus"}
SAMPLE_DECKS |= {"smiths.toml": "fart", "shift-jis.csv": "gus", "mac-roman.csv": "gus"}


async def tour(game_files):
    """Each answer's status and text, by what was asked. `game_files` are opened too."""
    tab, seen = Tab(seed=7), {}

    async def note(path, body=None, about=""):
        status, answer = await tab.ask(path, body)
        seen[f"{path} {about}".strip().replace(tab.code, "CODE")] = [status, answer.decode()]

    for game in ("gus", "fart"):
        code = await tab.deal(game, "hard", "medium", "easy")
        await tab.play_out()
        await note(f"api/tables/{code}/games/1", about=game)
        await note(f"api/tables/{code}/games/1/replay", about=game)
        await note(f"api/tables/{code}/games/1/highlights", about=game)
        for ending in ("", "/deck.csv", "/deck.toml", "/deck.csv?language=pl", "/print.pdf"):
            await note(f"api/games/{game}{ending}")
    for path in ("tables", "finished-games", "caller", "seat-requests", "real-cards"):
        await note(f"api/{path}")
    await note(f"api/tables/{code}")
    await note("api/seat-requests", {"code": code, "id": "a", "yes": True}, "answered")

    decks = {name: (TESTS / "deck_files/samples" / name).read_bytes() for name in SAMPLE_DECKS}
    decks["windows.csv"] = decks["supper.csv"].decode().encode("cp1252")
    for name, data in decks.items():
        await note(f"api/games/{SAMPLE_DECKS.get(name, 'gus')}/deck?warnings=1&name={name}", data)
    await note("api/games/gus/deck?name=torn.xlsx", decks["supper.xlsx"][:900])
    await note("api/games/gus/print.pdf?name=supper.csv", decks["supper.csv"])
    spanish = box_deck_file("gus", "csv", "es").encode()
    await note("api/games/gus/deck?warnings=1&name=mazo.csv", spanish)
    deck = (await tab.json("api/games/gus"))["deck"]
    shared = {"format": "whoopee-deck", "version": 1, "deck": deck}
    await note("api/shared-decks/gus", shared)
    await note("api/shared-decks/gus/print.pdf", shared)
    for path in sorted(TESTS.glob("storage/samples/*-version-*.json")):
        await note("api/replays", path.read_bytes(), path.name)
    for game, text in game_files.items():
        await note("api/replays", text.encode(), game)

    for made in (it["code"] for it in await tab.json("api/finished-games")):
        seen = json.loads(json.dumps(seen).replace(made, "CODE"))
    return {"seen": seen, "log": await log_of_a_bug(tab)}


async def log_of_a_bug(tab):
    kept, tables.as_json = tables.as_json, None
    log = logging.getLogger("whoopee")
    log.propagate = False  # Or pytest's handlers would stand in for Python's own.
    try:
        with redirect_stderr(StringIO()) as errors:
            assert (await tab.json(f"api/tables/{tab.code}"))["reason"] == "broken"
    finally:
        tables.as_json, log.propagate = kept, True
    return errors.getvalue()
