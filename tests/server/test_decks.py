import json
import socket

import pytest

from tests.clients import HTTP, Client, get, new_token, post_table
from tests.servers import Server
from whoopee.games.deck_files import MAX_BYTES


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("decks") / "data")
    yield server
    server.kill()
    assert server.log.read_text() == ""


def upload(server, data, game="gus", **options):
    return HTTP.post(f"{server.url}/api/games/{game}/deck", content=data, **options)


@pytest.mark.parametrize("file_format", ["csv", "toml"])
@pytest.mark.parametrize("game", ["fart", "gus"])
def test_the_downloaded_file_loads_as_the_boxs_deck(server, game, file_format):
    box = f"{server.url}/api/games/{game}"
    file = get(f"{box}/deck.{file_format}")
    assert (
        file.headers["content-disposition"] == f'attachment; filename="{game}-deck.{file_format}"'
    )
    assert upload(server, file.content, game).json() == get(box).json()["deck"]


async def test_the_largest_deck_fits_in_a_message_and_is_dealt(server):
    rows = "".join(f"{chr(0x20000 + n) * 24};{6 + (n < 40)};1\r\n" for n in range(60))
    data = f"Name;Copies;Pumps\r\n{rows}".encode("utf-16")
    deck = upload(server, data, params={"name": "Gran's <b>.csv"}).json()
    assert deck["name"] == "Gran's <b>"
    token = new_token()
    code = post_table(server.url, token, game="gus", name="Sam").json()["code"]
    host = await Client(server.url, code, token).join()
    as_a_browser = json.dumps({"type": "set", "id": "deck", "deck": deck}, ensure_ascii=False)
    await host.socket.send(as_a_browser)
    assert await host.until("ok", "refused") == {"type": "ok", "id": "deck"}
    await host.command("add-bot", level="easy")
    await host.command("start")
    assert host.table["deck"] == deck
    hand = host.play["sights"][0]["view"]["hand"]
    assert len(hand) == 5
    assert set(hand) <= {card["id"] for card in deck["cards"]}
    await host.close()


@pytest.mark.parametrize(
    ("data", "game", "status", "reason", "words"),
    [
        (b"name,copies,pumps\n{x},1,", "gus", 400, "bad-deck", 'Line 2: "{x}" needs a number'),
        (b"name,copies,pumps\nPie,20,1", "fart", 400, "bad-deck", "is for Gassy Gus"),
        (b"", "gus", 400, "bad-deck", "The file is empty."),
        (b" " * (MAX_BYTES + 1), "gus", 413, "too-big", "the limit is 64 KB"),
        (b"name", "uno", 404, "no-such-game", "no game of that name"),
    ],
    ids=["a fault", "the other game", "empty", "too big", "no such game"],
)
def test_a_bad_upload_gets_its_cause(server, data, game, status, reason, words):
    response = upload(server, data, game)
    assert (response.status_code, response.json()["reason"]) == (status, reason)
    assert words in response.json()["message"]


def test_warnings_are_given_only_to_those_who_ask(server):
    data = "name,copies,pumps\nPiña,42,20\nWater,4,0".encode("cp1252")
    answer = upload(server, data, params={"warnings": "1"}).json()
    assert answer["deck"] == upload(server, data).json()
    assert [it["phrase"]["key"] for it in answer["warnings"]] == [
        "deck-warnings.not-unicode",
        "deck-warnings.seldom-ends",
    ]
    assert "Check these names: Piña." in answer["warnings"][0]["message"]


def test_another_sites_page_cannot_upload(start_server):
    server = start_server()
    assert upload(server, b"", headers={"origin": "http://other.test"}).status_code == 403
    assert "--public-url" in server.log.read_text()


def test_an_upload_that_is_cut_off_does_no_harm(server):
    with socket.create_connection(("127.0.0.1", server.port)) as link:
        link.sendall(
            b"POST /api/games/gus/deck HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\nna"
        )
    assert upload(server, b"name\nWater").status_code == 200
    assert server.log.read_text() == ""
