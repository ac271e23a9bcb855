"""The score pad for real cards, with eight players and a long game behind them."""

import json

from tests.browser.pages import control
from tests.browser.screens import LONGEST_NAMES
from tests.browser.screens.fart import FACES, press

KEY = "whoopee.score-pad"
# A blank page has no storage.
STORE = "([key, text]) => { if (location.host) localStorage[key] ??= text; }"


def device_with(stage, text):
    page = stage.open_device(360, 640, touch=True, reduced_motion="reduce")
    page.context.add_init_script(f"({STORE})({json.dumps([KEY, text])})")
    page.goto(f"{stage.server.home_url}/score-pad")
    return page


def long_game():
    players = [{"name": n, "face": face} for n, face in zip(LONGEST_NAMES, FACES, strict=True)]
    rounds = [
        [
            {"points": 0 if seat == out else 120 if out == 0 else 10, "cards": []}
            for seat in range(8)
        ]
        for out in range(6)
    ]
    game = {"players": players, "dealer": 0, "rounds": rounds}
    state = {"game": game, "before": [game], "naming": None, "count": None}
    return json.dumps({"version": 1, "state": state})


def a_long_game(stage):
    page = device_with(stage, long_game())
    control(page, "count").wait_for()
    yield "sheet", page
    press(page, "count")
    yield "counting", page
    for key in control(page, "kind").all():
        key.press("Enter")
    press(page, "kind")
    yield "every-kind", page
    press(page, "next")
    press(page, "hand", ":last-child")
    press(page, "next")
    page.locator('[data-test="refusal"]:not(:empty)').wait_for()
    yield "refused", page
    for hand in control(page, "hand").all()[2:]:
        hand.press("Enter")
        control(page, "points").fill("135")
    press(page, "next")
    control(page, "rematch").wait_for()
    yield "won", page
    press(page, "rematch")
    yield "naming", page


def with_a_spoilt_save(stage):
    page = device_with(stage, "{")
    control(page, "download").wait_for()
    yield "notice", page
    press(page, "understood")
    press(page, "start")
    yield "no-rounds", page


LAYERS = {".pad > .refusal": "It lies over the title, so that nothing moves, until the next tap."}
TOURS = [a_long_game, with_a_spoilt_save]
