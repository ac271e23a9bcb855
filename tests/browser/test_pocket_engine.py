"""The pocket edition's worker, storage and tabs. Their logic is in tests/pocket and tests/web."""

import pytest
from playwright.sync_api import expect

from tests.browser.gus_player import GusPlayer
from tests.browser.player import PLAYABLE

pytestmark = pytest.mark.slow

HAND = 5
BANNER = '[data-test="banner"]'
TROUBLE = '[data-test="trouble"]'
REFUSAL = '[data-test="refusal"]'

SPY = """{
  if (isSecureContext) navigator.storage.persist = async () => (globalThis.askedToLast = true);
  globalThis.workers = [];
  globalThis.Worker = class extends Worker {
    constructor(...given) { super(...given); workers.push(this); }
  };
}"""
STORED = """(version) => new Promise((resolve) => {
  const opening = indexedDB.open("whoopee", version ?? undefined);
  opening.onsuccess = () => {
    const all = opening.result.transaction("records").objectStore("records").getAll();
    all.onsuccess = () => resolve(all.result);
    opening.result.close();
  };
})"""


@pytest.fixture
def phone(open_device, file_server):
    page = open_device(360, 640, service_workers="block", expect_errors=["404"])
    page.context.add_init_script(SPY)
    return page


def ask_for_a_game(page, url):
    page.goto(url)
    page.click('[data-test="game-gus"]')
    page.click('[data-test="play-bots"]')


def hand(page):
    expect(page.locator(PLAYABLE)).to_have_count(HAND)
    return page.locator(PLAYABLE).all_text_contents()


def play_a_card(page):
    before = len(page.evaluate(STORED))
    GusPlayer(page).tap(PLAYABLE)
    expect(page.locator("gus-board .lifted")).to_have_count(0)
    expect(page.locator(PLAYABLE)).not_to_have_count(HAND)
    assert len(page.evaluate(STORED)) > before


def test_a_game_goes_to_the_tab_in_use_and_can_be_taken_back(phone, file_server):
    ask_for_a_game(phone, file_server.url)
    dealt = hand(phone)
    assert phone.evaluate("askedToLast")
    phone.evaluate("localStorage.clear()")

    other = phone.context.new_page()
    other.goto(f"{file_server.url}#/score-pad")
    expect(other.locator('[data-test="home"]')).to_be_visible()
    assert other.evaluate("workers.length") == 0
    other.click('[data-test="home"]')
    expect(other.locator('[data-test="resume"]')).to_be_visible()
    expect(phone.locator(TROUBLE)).to_have_count(0)

    other.click('[data-test="resume"]')
    assert hand(other) == dealt
    expect(phone.locator(TROUBLE)).to_contain_text("in another tab")
    phone.click('[data-test="try-again"]')
    assert hand(phone) == dealt
    expect(other.locator(TROUBLE)).to_contain_text("in another tab")
    play_a_card(phone)


def test_a_game_comes_back_when_its_worker_is_killed(phone, file_server):
    file_server.types[".wasm"] = "application/octet-stream"
    ask_for_a_game(phone, file_server.url)
    dealt = hand(phone)
    phone.evaluate("workers.at(-1).terminate()")
    expect(phone.locator(BANNER)).to_contain_text("coming back")
    expect(phone.locator(BANNER)).to_have_count(0)
    assert hand(phone) == dealt
    play_a_card(phone)


def test_games_that_a_newer_version_saved_are_left_alone(phone, file_server):
    ask_for_a_game(phone, file_server.url)
    hand(phone)
    stored = phone.evaluate(STORED, 2)
    GusPlayer(phone).tap(PLAYABLE)
    expect(phone.get_by_text("saved by a newer Whoopee").first).to_be_visible()
    assert phone.evaluate(STORED) == stored


def test_python_that_cannot_be_fetched_is_explained(open_device, file_server):
    page = open_device(service_workers="block", expect_errors=["WebAssembly", "404"])
    page.context.route("**/*.wasm", lambda route: route.fulfill(status=404))
    ask_for_a_game(page, file_server.url)
    expect(page.locator(REFUSAL)).to_contain_text("couldn't start")
    page.context.unroute("**/*.wasm")
    page.click('[data-test="play-bots"]')
    assert hand(page)


def test_the_worker_reads_a_workbook(phone, file_server, request):
    workbook = (request.config.rootpath / "tests/deck_files/samples/supper.xlsx").read_bytes()
    phone.goto(file_server.url)
    read = """async (bytes) => {
      const { requestJson } = await pageModule("platform/request.js");
      const body = new Blob([Uint8Array.from(bytes)]);
      return requestJson("api/games/gus/deck?name=supper.xlsx", { body });
    }"""
    assert phone.evaluate(read, list(workbook))["cards"][1]["name"] == "Crème, brûlée"
