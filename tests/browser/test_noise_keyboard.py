"""Fart! with no pointer, and the choice of noise before a game and between its rounds."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.fart_player import FartPlayer
from tests.browser.pages import add_bot, control, open_lobby, start
from tests.browser.test_fart import BRISK, PAD, RACES, SHORT_GAMES, WINNER

KEYS = {"last-fart": "l", "draw": "d"}
MOST_TABS = 60


class Typist(FartPlayer):
    def _use(self, found):
        name = found["name"]
        if name == "choice":
            assert_accessible(self.page)
        if name not in KEYS:
            tab_to(self.page, self.moves[name])
        self.page.keyboard.press(KEYS.get(name, "Enter"))
        return True


def tab_to(page, selector):
    there = "css => document.activeElement === document.querySelector(css)"
    for _ in range(MOST_TABS):
        if page.evaluate(there, selector):
            return
        in_hand = "css => document.activeElement.parentNode?.matches('card-hand')"
        onward = (
            "css => document.activeElement.compareDocumentPosition(document.querySelector(css))"
        )
        if 'data-test="card"' in selector and page.evaluate(in_hand):
            page.keyboard.press(
                "ArrowRight" if page.evaluate(onward, selector) & 4 else "ArrowLeft"
            )
        else:
            page.keyboard.press("Tab")
    raise AssertionError(f"No key leads to {selector}")


def test_a_whole_game_is_played_by_keyboard_and_every_screen_is_accessible(
    start_server, open_device
):
    page = open_device(640, 360, reduced_motion="reduce")
    page.goto(start_server(pace=BRISK, seed=SHORT_GAMES[0]).home_url)
    open_lobby(page, "fart")
    add_bot(page)
    add_bot(page)
    expect(control(page, "noise").first).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)
    start(page)
    expect(control(page, "card")).to_have_count(5)
    assert_accessible(page)
    player = Typist(page, never=RACES)
    player.play_until(PAD)
    expect(control(page, "announced")).to_contain_text("went out!")
    expect(control(page, "noise-choice")).to_have_text("Speaker")
    assert_accessible(page)

    tab_to(page, '[data-test="noise-choice"]')
    page.keyboard.press("Enter")
    for value, label in ("out-loud", "Out loud"), ("speaker", "Speaker"):
        tab_to(page, f'[data-test="noise"][value="{value}"]')
        page.keyboard.press("Enter")
        expect(control(page, "noise-choice")).to_have_text(label)
    page.keyboard.press("Escape")
    player.play_until(WINNER)
