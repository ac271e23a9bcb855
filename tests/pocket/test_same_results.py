"""Pyodide, on the built archives, answers as this Python does."""

import asyncio
import json
import subprocess
from pathlib import Path

import pytest

from tests.browser.pocket import built_in
from tests.pocket.tour import tour
from whoopee.service.routes import routes

pytestmark = pytest.mark.slow

GAMES = ("gus", "fart")
REFUSED = {
    "api/games/gus/print.pdf": 501,
    "api/games/fart/print.pdf": 501,
    "api/games/gus/print.pdf?name=supper.csv": 501,
    "api/shared-decks/gus/print.pdf": 501,
    "api/games/gus/deck?name=torn.xlsx": 400,
    "api/seat-requests": 403,
    "api/seat-requests answered": 403,
}


def files_in(toured):
    return {game: toured["seen"][f"api/tables/CODE/games/1 {game}"][1] for game in GAMES}


def under_pyodide(site, game_files):
    command = ["node", Path(__file__).with_name("tour.mjs"), site / "python"]
    done = subprocess.run(command, input=json.dumps(game_files), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-4000:]
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def tours(tmp_path_factory):
    """Ours and Pyodide's. Each has opened the other's game files."""
    site = built_in(tmp_path_factory.getbasetemp())
    theirs = under_pyodide(site, files_in(asyncio.run(tour({}))))
    return asyncio.run(tour(files_in(theirs))), theirs


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_game_and_its_file_opens_in_the_other(tours, game):
    ours, theirs = (json.loads(files_in(toured)[game]) for toured in tours)
    assert len(ours["steps"]) > 20
    assert theirs == ours
    for seen in (toured["seen"] for toured in tours):
        assert seen[f"api/replays {game}"] == seen[f"api/tables/CODE/games/1/replay {game}"]


def test_every_route_gives_the_same_answer_on_the_pruned_library(tours):
    ours, theirs = (toured["seen"] for toured in tours)
    assert {asked: status for asked, (status, _) in theirs.items() if status != 200} == REFUSED
    assert [asked for asked in ours if theirs[asked] != ours[asked]] == []
    paths = ["/" + asked.split()[0].partition("?")[0] for asked in theirs]
    missed = [
        route.path
        for route in routes(None, None, None)
        if all(route.parts_of(path) is None for path in paths)
    ]
    # No other device can come to these tables.
    assert {path.split("{code}/")[1] for path in missed} == {"qr.svg", "other-links", "media/{id}"}


def test_a_bug_is_logged_with_its_traceback(tours):
    for toured in tours:
        assert "A bug in Whoopee" in toured["log"]
        assert 'whoopee/service/tables.py", line' in toured["log"]
