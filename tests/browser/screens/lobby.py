"""The lobby with every seat taken: the host's, a newcomer's and a TV's."""

from tests.browser import pages
from tests.browser.family import FART_DECK
from tests.browser.full_table import HOST, FullTable
from tests.browser.pages import control, press
from tests.browser.screens import TV
from tests.browser.screens.front import sheet

EVERY_CHANGE = {
    "rules": {
        **{"target": 1000, "hand_size": 5, "calls": "uno"},
        **dict.fromkeys(["must_play", "draw_until_play", "stacking", "reverse_skips"], True),
        **dict.fromkeys(["bounce_costs_turn", "last_card_penalty", "noise_penalty"], True),
    },
    "deck": FART_DECK,
    "turn_clock": 60,
    "hints": False,
}
DOUBTFUL_DECK = {
    "name": "Grandma Mathilda's Sunday lunch.csv",
    "mimeType": "text/csv",
    "buffer": b"name,copies,pumps\nSprouts,20,2\n??????,9,3\nWater,9,0",
}


def on_the_hosts_phone(stage):
    table = FullTable(stage.server, stage.open_device, people=5, sharing=1, **EVERY_CHANGE)
    page = table.phone(HOST)
    control(page, "changes").wait_for()
    yield "lobby", page
    pages.edit_seat(page, 0)
    yield "seat-editor", page
    press(control(page, "close"))
    pages.edit_seat(page, 7)
    yield "bot-editor", page
    press(control(page, "close"))
    yield from sheet(page, "options", "options-sheet")
    yield from sheet(page, "house-rules", "house-sheet")
    with table.asking_for("p2"):
        control(page, "seat-request").wait_for()
        page.evaluate("scrollTo(0, 0)")
        yield "question", page


def of_gassy_gus(stage):
    page = FullTable(stage.server, stage.open_device, "gus", people=4).phone(HOST)
    yield "lobby", page
    pages.open_house_rules(page)
    pages.offer_deck(page, DOUBTFUL_DECK)
    yield "deck-panel", page


def for_a_newcomer(stage):
    table = FullTable(stage.server, stage.open_device, people=7, preset="chaos")
    page = table.phone()
    yield "identity", page
    press(control(page, "watch"))
    yield from sheet(page, "house-rules", "house-sheet")
    table.command(HOST, "set", locked=True)
    yield "locked-door", table.phone()


def on_a_tv(stage):
    table = FullTable(stage.server, stage.open_device, people=6)
    page = table.tv()
    yield "eight-seats", page, TV
    table.command(HOST, "set", **EVERY_CHANGE)
    control(page, "changes").wait_for()
    yield "every-change", page, TV
    with table.asking_for("p2"):
        control(page, "seat-request").wait_for()
        yield "question", page, TV


def on_a_tv_that_is_the_host(stage):
    page = stage.open_device(reduced_motion="reduce")
    page.goto(stage.server.home_url)
    pages.open_tv(page, "fart")
    yield "empty", page, TV
    for seats in range(1, 8):
        pages.add_bot(page)
        if seats in (4, 7):
            yield f"{seats}-seats", page, TV


TOURS = [on_the_hosts_phone, of_gassy_gus, for_a_newcomer, on_a_tv, on_a_tv_that_is_the_host]
