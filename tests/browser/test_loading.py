"""How little a visit fetches, and what an open page does when the server is upgraded."""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import whoopee
from tests.browser.pages import control, play_bots

FETCHED = """performance.getEntriesByType("resource")
  .filter((it) => it.transferSize && it.name.includes("/web/")).map((it) => it.name)"""
MOST_FILES = 12


@pytest.mark.parametrize("game", ["fart", "gus"])
def test_a_first_game_takes_a_few_files_and_the_next_none(still_server, open_device, game):
    page = open_device(360, 640, locale="en-GB")

    def fetched():
        page.goto(still_server.home_url)
        play_bots(page, game)
        control(page, "card").first.wait_for()
        paths = [urlsplit(url).path for url in page.evaluate(FETCHED)]
        return [path for path in paths if "/sounds/" not in path and not path.endswith(".mp4")]

    first = fetched()
    assert 0 < len(first) <= MOST_FILES, first
    assert all(path.startswith("/web/v/") for path in first), first
    assert fetched() == []


def test_an_open_page_never_mixes_two_versions(tmp_path, monkeypatch, start_server, open_device):
    package = shutil.copytree(Path(whoopee.__file__).parent, tmp_path / "package/whoopee")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))

    def release(version):
        for name in "main.js", "pages/cd/page.js":
            source = (Path(whoopee.__file__).parent / "web" / name).read_text(encoding="utf-8")
            mark = f"(globalThis.versions ??= []).push({version});"
            (package / "web" / name).write_text(source + mark, encoding="utf-8")

    release(1)
    server = start_server()
    page = open_device(expect_errors=["404", "ERR_"], locale="en-GB")
    page.goto(server.home_url)
    expect(control(page, "extra-cd")).to_be_visible()
    assert page.evaluate("versions") == [1]
    server.kill()
    release(2)
    server.start()

    control(page, "extra-cd").click()
    page.wait_for_function("() => globalThis.versions?.length === 2")
    assert page.evaluate("versions") == [2, 2]
    expect(page).to_have_url(f"{server.home_url}/cd")
