"""What a browser does to a page unasked: automatic dark mode, and translation."""

from tests.browser.company import Company, hand
from tests.browser.full_table import HOST, FullTable
from tests.browser.pages import control, press

# Whether each element that shows the code would be handed to a translator.
TRANSLATED = """(code) => {
  const shows = (each) => each.textContent.includes(code);
  return [...document.body.querySelectorAll("*")]
    .filter((each) => shows(each) && ![...each.children].some(shows))
    .map((each) => each.translate);
}"""
LET_IT_DARKEN = """() => {
  document.querySelector("meta[name=color-scheme]").remove();
  document.documentElement.style.colorScheme = "normal";
}"""


def assert_left_alone(page, code):
    assert set(page.evaluate(TRANSLATED, code)) == {False}


def test_a_translator_is_kept_off_the_room_code_wherever_it_shows(still_server, open_device):
    table = FullTable(still_server, open_device, "gus")
    page = table.phone(HOST)
    control(page, "code").wait_for()
    assert_left_alone(page, table.code)
    page.goto(table.home_url)
    press(control(page, "my-games"))
    control(page, "put-away").wait_for()
    assert_left_alone(page, table.code)

    table.start()
    page.goto(still_server.url)
    with table.asking_for("p1"):
        control(page, "seat-request").wait_for()
        assert_left_alone(page, table.code)
    table.visit(page, "/tv")
    control(page, "code-sign").wait_for()
    assert_left_alone(page, table.code)


def test_automatic_dark_mode_leaves_the_cards_as_they_are(still_server, open_device):
    # A tab of its own, so that no other test is lent a dark one.
    page = Company(still_server, open_device).phone("Ann", color_scheme="dark")
    hand(page)
    page.evaluate("Promise.all([...document.images].map((each) => each.decode()))")
    card = control(page, "card").last
    usual = card.screenshot(animations="disabled")
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert card.screenshot(animations="disabled") == usual
    page.evaluate(LET_IT_DARKEN)
    assert card.screenshot(animations="disabled") != usual
