"""Gassy Gus at its most crowded: four long names, a big hand, and all the sodas and crowns."""

from playwright.sync_api import expect

from tests.browser.family import Family
from tests.browser.pages import control, press
from tests.browser.positions import gus
from tests.browser.screens import LONGEST_NAMES, TV

NAMES = LONGEST_NAMES[:4]
RULES = {"best_of": 5, "sodas": 5}
BIG_HAND = "water watermelon popcorn macaroni broccoli beans nachos chili water popcorn"
SMALL_HAND = "watermelon macaroni broccoli"
HANDS = BIG_HAND, *[SMALL_HAND] * 3
SO_FAR = {"sodas": [5, 2, 2, 4], "wins": [2, 2, 2, 1], "blasts": [12, 0, 3, 10]}
LIMIT = 18

SMALL_PRINT = {".gus-card-name": "the picture tells the food, and the corner what it does"}


def table(stage, hands=HANDS, people=1, **position):
    """This many of the four sit at the host's device."""
    stage.server.deal_next(gus(*hands, limit=LIMIT, **SO_FAR | position))
    host, sharing, others = NAMES[0], NAMES[1:people], NAMES[people:]
    names = [host, *others]
    return Family(stage.server, stage.open_device, "gus", names, 0, sharing, rules=RULES)


def settled(page):
    expect(page.locator('gus-puppet > [data-act=""]')).to_be_attached()
    expect(page.locator(".hand-card.arriving, .seat-bubble:not([hidden])")).to_have_count(0)
    return page


def serve_chili(page):
    page.locator('[data-test="card"][data-card="chili"]').dispatch_event("click")
    expect(control(page, "tray")).to_have_attribute("data-card", "chili")


def pump(page):
    control(page, "gus-head").press("ArrowUp")
    control(page, "gus-head").press("ArrowDown")


def on_a_phone(stage):
    family = table(stage, belly=LIMIT - 1)
    page, tv = family.phone(NAMES[0]), family.tv()
    yield "choosing", settled(page)
    serve_chili(page)
    family.command(NAMES[1], "move", seat=1, move="soda", cue="1")
    expect(control(page, "owed")).to_have_text("10")
    yield "pumping", settled(page)
    yield "watching", settled(tv)
    pump(page)
    expect(control(page, "owed")).to_be_hidden()
    yield "after-a-blast", settled(page)
    yield "watching-a-blast", settled(tv), TV
    press(control(page, "menu"))
    press(control(page, "rules"))
    control(page, "rulebook").wait_for()
    yield "rules", page


def shared_by_two(stage):
    page = table(stage, people=2, sodas=[2, 2, 2, 2]).phone(NAMES[0])
    press(control(page, "cover"))
    yield "choosing", settled(page)


def shared_by_four(stage):
    page = table(stage, people=4).phone(NAMES[0])
    yield "passing-it-on", settled(page)
    press(control(page, "cover"))
    serve_chili(page)
    yield "pumping", settled(page)


def between_rounds(stage):
    family = table(stage, ["", *HANDS[1:]], phase="scored", turn=1)
    page, tv = family.phone(NAMES[0]), family.tv()
    for screen in page, tv:
        control(screen, "standing").first.wait_for()
    yield "standings", settled(page)
    yield "watching-standings", settled(tv), TV
    family.command(NAMES[0], "finish")
    for screen in page, tv:
        control(screen, "blasts").wait_for()
    yield "result", page
    yield "watching-result", tv, TV


TOURS = [on_a_phone, shared_by_two, shared_by_four, between_rounds]
