"""The workshop, the sticker book and the choices for a game against bots, on a used device."""

from pathlib import Path

from tests.browser import workshop
from tests.browser.pages import control, press

SAVED = Path(__file__).parents[1] / "saved"

SMALL_PRINT = {".own-badge": "it is a mark to match, as a card's sign is"}


def in_the_workshop(stage):
    page = stage.device("/workshop")
    workshop.start_card(page, "fart")
    workshop.draw_a_face(page)
    page.evaluate("scrollTo(0, 0)")
    yield "bench", page
    workshop.keep(page, "Grandma Mathilda's worst")
    page.evaluate("scrollTo(0, 0)")
    yield "deck", page
    press(control(page, "delete-deck"))
    yield "really", page
    page.goto(stage.server.home_url)
    press(control(page, "game-fart"))
    press(control(page, "more"))
    control(page, "my-deck").first.wait_for()
    yield "more", page


def in_the_sticker_book(stage):
    page = stage.device("/stickers")
    workshop.give(page, "restore-book", "book", (SAVED / "sticker-book-1.json").read_bytes())
    press(page.locator('[data-test="whose"][value="Zoë"]'))
    page.evaluate("scrollTo(0, 0)")
    yield "book", page
    press(control(page, "challenge").last)
    yield "challenge", page


TOURS = [in_the_workshop, in_the_sticker_book]
