"""The print page, with a family's deck and its warnings."""

from tests.browser.pages import control, press
from tests.browser.screens.lobby import DOUBTFUL_DECK


def with_a_deck(stage):
    page = stage.device("/print")
    press(control(page, "game-gus"))
    page.locator("input[type=file]").set_input_files(DOUBTFUL_DECK)
    control(page, "deck-warnings").locator("ul").wait_for()
    page.evaluate("scrollTo(0, 0)")
    yield "print", page


TOURS = [with_a_deck]
