"""A game need not have pictures for its replays, or awards."""

from pathlib import Path

import httpx
from playwright.sync_api import expect

from tests.browser.pages import control

SAMPLE = Path(__file__).parent.parent / "storage/samples/gus-version-1.json"
CHANGED = """const full = bundle["games/gus/game.js"];
export default { ...bundle, "games/gus/game.js": (context) => (%s)(full(context)) };"""
WITHOUT_AWARDS = (
    "({ teller }) => ({ teller: (story) => ({ ...teller(story), awards: undefined }) })"
)


def open_sample(page, server, change):
    """`change` is given the exports of the game's module, and gives others."""

    def changed(route):
        bundle = httpx.get(route.request.url.replace(server.home_url, server.url)).text
        body = bundle.replace("export default", "const bundle =", 1) + CHANGED % change
        route.fulfill(body=body, content_type="text/javascript")

    page.route("**/games/gus/game.js", changed)
    page.goto(f"{server.home_url}/replay")
    page.locator("input[type=file]").set_input_files(SAMPLE)


def test_a_game_with_no_teller_says_that_it_has_no_replays(still_server, open_device):
    page = open_device(reduced_motion="reduce")
    open_sample(page, still_server, "() => ({})")
    expect(control(page, "refusal")).to_have_text("There are no replays of Gassy Gus.")
    expect(control(page, "open-game")).to_be_visible()


def test_a_game_with_no_awards_is_replayed_across_the_whole_screen(still_server, open_device):
    page = open_device(1280, 720, reduced_motion="reduce")
    open_sample(page, still_server, WITHOUT_AWARDS)
    hand = control(page, "open-hand").first.bounding_box()
    assert hand["x"] + hand["width"] > 1200
    expect(page.get_by_role("region", name="Awards")).to_have_count(0)
    page.set_viewport_size({"width": 360, "height": 640})
    expect(control(page, "awards")).to_be_hidden()
