"""Gus alone, with the real cards."""

from playwright.sync_api import expect

from tests.browser.pages import control, press
from tests.browser.screens.gus import settled


def standing_in_for_the_toy(stage):
    page = stage.device()
    press(control(page, "extra-gus-alone"))
    yield "hungry", settled(page)
    press(page.locator('[data-test="food"][value="chili"]'))
    press(control(page, "soda"))
    expect(control(page, "owed")).to_have_text("10")
    yield "pumping", settled(page)
    press(control(page, "menu"))
    control(page, "menu-sheet").wait_for()
    yield "menu", page


TOURS = [standing_in_for_the_toy]
