"""Nobody is left at a blank page or a dead end on the way to a game."""

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.axe import assert_accessible
from tests.browser.pages import arrive, control, press


def test_a_quick_game_has_bots_of_the_level_that_was_last_chosen(still_server, open_device):
    page = arrive(open_device, still_server.home_url)
    press(control(page, "game-gus"))
    press(control(page, "more"))
    press(page.get_by_role("button", name="Hard"))
    page.reload()
    press(control(page, "game-fart"))
    press(control(page, "play-bots"))
    for name in "menu", "end-game", "yes":
        press(control(page, name))
    expect(control(page, "seat").locator("small")).to_have_text(["On this device", "Hard", "Hard"])


def test_an_unknown_table_offers_the_code_entry_and_a_knock_is_answered_over_a_sheet(
    still_server, open_device
):
    host = arrive(open_device, still_server.home_url)
    pages.open_lobby(host, "gus")
    for name in "options", "lock":
        press(control(host, name))
    expect(control(host, "lock")).to_have_attribute("aria-checked", "true")

    guest = arrive(open_device, f"{still_server.home_url}/t/BCDF")
    control(guest, "code-box").fill(host.url[-4:])
    for name in "find", "knock":
        press(control(guest, name))

    expect(control(host, "seat-request")).to_be_visible()
    assert_accessible(host)
    press(control(host, "yes"))
    expect(control(guest, "lobby")).to_be_visible()
    expect(control(host, "seat-request")).to_have_count(0)
    press(control(host, "done"))
    expect(control(host, "company").locator(".notices")).to_have_count(1)


@pytest.mark.parametrize(
    ("answer", "apology"),
    [
        ({"content_type": "text/javascript", "body": "a mistake of ours"}, "broken"),
        ({"status": 503}, "cannot-start"),
    ],
)
def test_a_page_whose_modules_do_not_run_says_why(still_server, open_device, answer, apology):
    page = open_device(expect_errors=["503"])
    # The browser's own report of the bad syntax would fail the test.
    page.add_init_script("addEventListener('error', (event) => event.preventDefault())")
    page.route("**/main.js", lambda route: route.fulfill(**answer))
    page.goto(still_server.home_url)
    expect(control(page, apology)).to_be_visible()
    expect(page.get_by_role("heading")).to_have_text(["Oops!"])
