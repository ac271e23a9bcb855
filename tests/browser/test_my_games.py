"""The front page's lists, and the ways from them to a winner and a replay."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.company import KEEP_TOKEN
from tests.browser.family import Family
from tests.browser.pages import control, press
from tests.clients import new_token, post_table

WIDEST = "W" * 16
OVERFLOWING = """() => [...document.querySelectorAll("html, .front, .sheet-body, .game-card")]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className)"""
PUT_AWAY_1 = '{"version":1,"state":["%s/1"]}'


def front_page(open_device, server, token, width=360):
    page = open_device(width, 640, touch=True, reduced_motion="reduce")
    page.context.add_init_script(f"({KEEP_TOKEN})({json.dumps(token)})")
    page.goto(server.home_url)
    return page


def test_many_games_fit_the_narrowest_phone_and_one_is_put_away_and_brought_back(
    still_server, open_device
):
    token = new_token()
    wishes = [{"game": "gus", "bots": ["easy"]}] * 5 + [{"game": "fart", "bots": ["easy"] * 7}]
    *_, older, latest = [
        post_table(still_server.url, token, name=WIDEST, **wish).json()["code"] for wish in wishes
    ]
    page = front_page(open_device, still_server, token, 320)
    on_the_table = control(control(page, "front"), "resume")
    expect(control(on_the_table, "score")).to_have_text(["0"] * 8)
    expect(on_the_table.locator("time")).to_have_text(re.compile(r"\d+ \w+.* \d+:\d\d"))
    for part in ["resume", "my-games", "have-code", "game-gus"]:
        expect(control(page, part)).to_be_in_viewport(ratio=1)
    press(control(page, "my-games"))
    expect(control(page, "put-away")).to_have_count(6)
    assert page.evaluate(OVERFLOWING) == []

    press(control(page, "put-away").first)
    expect(control(page, "bring-back")).to_be_focused()
    assert_accessible(page)
    assert page.evaluate("localStorage['whoopee.put-away']") == PUT_AWAY_1 % latest
    page.reload()
    expect(on_the_table).to_have_attribute("data-code", older)
    press(control(page, "my-games"))
    press(control(control(page, "put-away-games"), "bring-back"))
    expect(on_the_table).to_have_attribute("data-code", latest)
    press(control(page, "close"))
    press(control(page, "game-gus"))
    expect(control(page, "choice")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_the_smallest_screen_shows_the_game_to_go_on_with_and_well_filled_boxes(
    size, still_server, open_device
):
    token = new_token()
    post_table(still_server.url, token, name="Ann", game="gus", bots=["easy"])
    page = front_page(open_device, still_server, token)
    control(page, "resume").wait_for()
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.reload()
    expect(control(page, "resume")).to_be_in_viewport(ratio=1)
    box = control(page, "game-gus")
    assert box.locator(".lid").bounding_box()["height"] > 0.8 * box.bounding_box()["height"]


def test_a_finished_game_leads_to_its_winner_and_back_leaves_its_replay(
    instant_server, open_device
):
    family = Family(instant_server, open_device, "gus", rules={"hand_size": 2})
    family.command("Ann", "remove", player="p1")
    page = family.phone("Ann")
    viewer, winner = control(page, "replay-viewer"), control(page, "winner-names")
    verdict = winner.text_content()
    press(control(page, "home"))
    press(control(page, "my-games"))
    press(control(page, "finished"))
    press(control(page, "replay"))
    viewer.wait_for()
    page.go_back()
    expect(winner).to_be_visible()
    expect(control(page, "replay")).to_be_focused()
    page.go_forward()
    viewer.wait_for()
    page.reload()
    press(control(viewer, "back"))
    page.wait_for_function("() => !history.state?.layer")
    press(control(page, "change-players"))
    control(page, "lobby").wait_for()

    page.go_back()
    press(control(page, "my-games"))
    press(control(page, "finished"))
    expect(control(control(page, "past-result"), "winner-names")).to_have_text(verdict)
    assert_accessible(page)
    press(control(page, "replay"))
    viewer.wait_for()
    page.go_back()
    expect(winner).to_be_visible()
