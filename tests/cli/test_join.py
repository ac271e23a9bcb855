"""A user's bot at a real server's table."""

import asyncio
import time

import pytest

from tests.clients import Client, new_token, post_table
from whoopee.cli import guest_bot
from whoopee.cli.guest_bot import CannotPlay, GuestBot
from whoopee.games.gus.rules.view import GusView

SEEN = []


class Timid:
    def choose(self, view):
        SEEN.append(view)
        return view.legal_moves[0] if view.seat == view.turn else None


class Raises:
    def choose(self, view):
        raise KeyError("oh no")


class Hangs:
    def choose(self, view):
        time.sleep(5)


class Cheats:
    def choose(self, view):
        return "play everything"


@pytest.fixture(autouse=True)
def briskly(monkeypatch, tmp_path):
    monkeypatch.setattr(guest_bot, "user_state_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(guest_bot, "TEMPOS", {"gentle": 0.001})
    monkeypatch.setattr(guest_bot, "RETRY_SECONDS", 0.05)
    monkeypatch.setattr("whoopee.games.gus.pace.BLAST_SECONDS", 0)


async def seated(server, bot, game="gus", **choices):
    """A host who only watches, at a table where the bot plays one of ours."""
    token = new_token()
    code = post_table(server.url, token, game=game, **choices).json()["code"]
    host = await Client(server.url, code, token).join()
    playing = asyncio.create_task(GuestBot(f"{server.url}/t/{code}", bot, "Mine").play())
    while not host.table["seats"]:
        await host.until("table")
    await host.command("add-bot", level="easy")
    await host.command("start")
    return host, playing, (server.url, code, token)


async def until_over(host):
    while host.table["phase"] != "over":
        await host.until("table")
    await host.close()


async def test_it_is_marked_gets_the_simulators_views_and_outlasts_a_restart(start_server):
    server = start_server(pace=0.02)
    host, playing, again = await seated(server, f"{__name__}:Timid", rules={"best_of": 3})
    [seat, _] = host.table["seats"]
    assert (seat["program"], seat["face"][:4]) == (True, "bot-")
    await host.until("play")
    server.kill()
    server.start()
    host = await Client(*again).join()
    await until_over(host)
    assert not playing.done()
    playing.cancel()
    assert not host.table["seats"][0]["stand_in"]
    assert {type(view) for view in SEEN} == {GusView}
    assert any(view.rules.best_of == 3 and sum(view.wins) for view in SEEN)


async def test_it_plays_fart_too(start_server):
    server = start_server(pace=0.01)
    host, playing, _ = await seated(server, "medium", "fart", rules={"target": 30})
    await until_over(host)
    assert not playing.done()
    playing.cancel()


@pytest.mark.parametrize(
    ("bot", "report"), [("Raises", "oh no"), ("Hangs", "no move in"), ("Cheats", "play everything")]
)
async def test_one_that_fails_is_reported_and_a_stand_in_finishes(
    start_server, monkeypatch, bot, report
):
    monkeypatch.setattr(guest_bot, "THINKING_SECONDS", 0.5)
    server = start_server(pace=0.01)
    host, playing, _ = await seated(server, f"{__name__}:{bot}")
    with pytest.raises(CannotPlay, match=report):
        await playing
    await until_over(host)
    assert host.table["seats"][0]["stand_in"]


@pytest.mark.parametrize(
    ("link", "why"), [("nonsense", "not a table's link"), ("{}/t/BCDF", "table")]
)
async def test_a_wrong_link_is_explained(start_server, link, why):
    with pytest.raises(CannotPlay, match=why):
        await GuestBot(link.format(start_server().url), "easy", "Mine").play()
