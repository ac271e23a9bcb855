"""The builder's parts, with a stand-in for npm and a cache of their own."""

import json
import os
import re

import pytest

from whoopee.pocket.building import cache, page, parts, site
from whoopee.pocket.building.programs import CannotBuild
from whoopee.server import headers


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.mark.parametrize(
    ("npm", "message"),
    [
        (None, "needs npm. Install Node.js"),
        ("echo ENOTFOUND >&2; exit 1", "Check the internet connection.*\n  ENOTFOUND"),
        (f"echo other >{parts.PYODIDE.file_name}", "not the one that was expected"),
        ("exit 0", "not the one that was expected"),
    ],
)
def test_a_failed_fetch_says_what_to_do_and_keeps_nothing(tmp_path, monkeypatch, npm, message):
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CannotBuild, match=message):
        site.write_site(tmp_path / "site", None, print)
    assert not (tmp_path / "site").exists()
    assert not list((tmp_path / "cache").iterdir())


def test_the_cache_makes_a_file_once_and_again_if_it_is_damaged(kept):
    made = []

    def get():
        return cache.kept("a", b"whole".__eq__, lambda _: made.append(1) or b"whole")

    assert (get(), get(), len(made)) == (b"whole", b"whole", 1)
    (kept / "a").write_bytes(b"who")
    assert (get(), len(made)) == (b"whole", 2)


def test_the_cache_drops_what_was_used_longest_ago(kept):
    def use(name):
        cache.kept(name, bool, lambda _: b"x")

    for number in range(cache.MOST_KEPT):
        use(str(number))
        os.utime(kept / str(number), (number, number))
    for name in ("abandoned", "in-use"):
        (kept / name).mkdir()
    os.utime(kept / "abandoned", (0, 0))
    use("0")
    use("new")
    wanted = {*map(str, range(cache.MOST_KEPT)), "new", "in-use"} - {"1"}
    assert {path.name for path in kept.iterdir()} == wanted


@pytest.mark.parametrize(
    "address",
    [
        *("", "example.org", "javascript:alert(1)", "ftp://example.org", "https://", "http://[x"),
        *(" https://example.org", "https://exam\nple.org", "https://example.org:port"),
        "https://ann:secret@example.org",
    ],
)
def test_a_bad_server_is_refused_before_anything_is_fetched(tmp_path, kept, address):
    with pytest.raises(CannotBuild, match="--server must"):
        site.write_site(tmp_path / "site", address, print)
    assert not kept.exists()


def test_the_page_is_relative_has_its_policy_first_and_quotes_the_server():
    page.check_server(address := 'http://[::1]:8000/?a="b"&c')
    html = site.client(address)["index.html"].decode()
    assert 'data-server="http://[::1]:8000/?a=&quot;b&quot;&amp;c"' in html
    addresses = re.findall(r'(?:href|src)="([^"]*)"', html)
    assert addresses
    assert set(addresses) <= site.client(None).keys()
    assert html.index(page.POLICY) < html.index("<link")


def test_the_policy_is_the_servers_with_webassembly():
    ours = page.POLICY.replace(" 'wasm-unsafe-eval'", "")
    assert f"{ours}; frame-ancestors 'none'" == headers.POLICY


def test_without_typst_the_shelf_offers_no_printing_and_the_command_says_why(monkeypatch):
    monkeypatch.setattr("whoopee.printing.press.find_spec", lambda _: None)
    told = []

    def shelf(has_pdfs):
        files = site.client(None, has_pdfs=has_pdfs)
        return json.loads(next(it for name, it in files.items() if name.endswith("/shelf.json")))

    assert site.printouts(told.append) == {}
    assert all(box["printing"] for box in shelf(True))
    assert shelf(False) == [box | {"printing": False} for box in shelf(True)]
    assert re.search("no PDFs.*pip install", told[0])
