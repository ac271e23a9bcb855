import hashlib
import io
import json
import re
from urllib.parse import urljoin

import httpx
import pytest
from PIL import Image

from tests.servers import Server
from whoopee.service import client_files
from whoopee.service.published import published
from whoopee.words.typefaces import TYPEFACES

PAGES = ("/score-pad", "/gus-alone", "/cd")


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("offline") / "data")
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client
    server.kill()
    assert server.log.read_text() == ""


def test_the_worker_lists_the_page_and_all_99_tracks_with_the_hashes_of_what_is_served(http):
    worker = http.get("/offline.js", timeout=60)
    edition, _ = json.JSONDecoder().raw_decode(worker.text.removeprefix("self.edition = "))
    tracks = {f"web/sounds/{number:02}.mp3" for number in range(1, 100)}
    assert edition["hasServer"]
    names = {re.sub(r"^web/v/\w+", "web", path) for path in edition["files"]}
    assert names >= {"", *tracks, "api/real-cards", "web/font.ttf"}
    for path, promised in edition["files"].items():
        served = http.get(f"/{path}").content
        assert promised[:2] == [hashlib.sha256(served).hexdigest()[:24], len(served)], path
    languages = {path.split("/")[-1]: it[2:] for path, it in edition["files"].items()}
    assert [languages[it] for it in ("en.json", "pt-br.json", "font-arabic.ttf", "font.ttf")] == [
        [],
        ["pt-br"],
        ["ar"],
        [],
    ]
    again = http.get("/offline.js", headers={"if-none-match": worker.headers["etag"]})
    assert again.status_code == 304


def test_stray_files_that_are_not_served_are_not_listed(tmp_path, monkeypatch):
    for name in ("a.js", "a.js~", "a copy.js", "a.old.js", ".DS_Store", "notes.txt", "a.d.ts"):
        (tmp_path / name).touch()
    monkeypatch.setattr("whoopee.service.client_files.WEB", tmp_path)
    assert set(client_files.names()) == {"a.js", *TYPEFACES, *published()}


@pytest.mark.parametrize("page", PAGES)
def test_a_page_has_its_own_manifest_whose_icons_are_the_size_that_it_says(http, page):
    address = f"/web/pages{page}/app.webmanifest"
    manifest = http.get(address).json()
    # With no `id`, a browser knows an installed app by its start address.
    assert {urljoin(address, manifest[key]) for key in ("start_url", "scope")} == {page}
    icons = {icon["sizes"]: urljoin(address, icon["src"]) for icon in manifest["icons"]}
    sizes = {
        said: Image.open(io.BytesIO(http.get(src).content)).size for said, src in icons.items()
    }
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}


def test_the_numbers_for_real_cards_are_the_rulebooks(http):
    numbers = http.get("/api/real-cards").json()
    fart, gus = numbers["fart"], numbers["gus"]
    assert (fart["players"], fart["target"]) == ({"from": 2, "to": 8}, 200)
    assert sum(kind["in_box"] for kind in fart["cards"]) == 55
    assert [kind["id"] for kind in fart["cards"] if kind["wild"]] == ["thunder-pants", "gas-mask"]
    assert (gus["limit"], gus["soda_pumps"], gus["blast_cards"]) == ({"from": 6, "to": 18}, 3, 2)
    assert [food["pumps"] for food in gus["cards"]] == list(range(8))
