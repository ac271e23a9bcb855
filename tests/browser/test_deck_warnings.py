"""A deck's warnings, where it is chosen."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.axe import assert_accessible
from tests.browser.pages import arrive, control, press

SAMPLES = Path(__file__).parent.parent / "deck_files" / "samples"


def doubtful(tmp_path):
    path = tmp_path / "ours.csv"
    path.write_text("name,copies,pumps\n<b>Piña,20,2\n??????,9,3\nWater,9,0", "cp1252")
    return path


def test_the_lobby_shows_a_decks_warnings_for_as_long_as_it_is_chosen(
    still_server, open_device, tmp_path
):
    host = arrive(open_device, still_server.home_url)
    pages.open_lobby(host, "gus")
    warnings = control(pages.open_house_rules(host), "deck-warnings")
    assert pages.offer_deck(host, doubtful(tmp_path)) == ""
    expect(warnings.locator("li")).to_contain_text(["<b>Piña", 'Line 3: "??????"'])
    expect(warnings).to_be_in_viewport(ratio=0.9)
    assert_accessible(host)
    pages.close_house_rules(host)
    warnings = control(pages.open_house_rules(host), "deck-warnings")
    expect(warnings).to_be_visible()
    expect(warnings.locator("li")).to_have_count(2)
    assert pages.offer_deck(host, SAMPLES / "supper.xlsx") == ""
    expect(control(host, "deck-name")).to_have_text("supper")
    expect(warnings).to_be_empty()


def test_the_print_page_shows_the_warnings_of_the_chosen_games_deck(
    still_server, open_device, tmp_path
):
    page = open_device(360, 640, reduced_motion="reduce")
    page.goto(f"{still_server.home_url}/print")
    press(control(page, "game-gus"))
    page.locator("input[type=file]").set_input_files(doubtful(tmp_path))
    warnings = control(page, "deck-warnings")
    expect(warnings).to_contain_text("<b>Piña")
    expect(warnings.locator("li")).to_have_count(2)
    assert_accessible(page)
    press(control(page, "game-fart"))
    expect(warnings).to_be_empty()
