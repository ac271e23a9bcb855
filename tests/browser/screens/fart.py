"""Fart! with eight players: on a phone, on a shared device and on a TV."""

import json
from collections import Counter

from playwright.sync_api import expect

import whoopee
from tests.browser import positions
from tests.browser.company import KEEP_TOKEN, Company
from tests.browser.pages import control
from tests.browser.screens import LONGEST_NAMES, TV
from tests.browser.tabs import INSECURE_HOST, SECURE_HOST
from tests.clients import new_token, post_table

SMALL_PRINT = {
    ".fart-card-words": "A card is matched by its colour and its picture. Where points are added "
    "up, a tag repeats them.",
}
LAYERS = {
    ".fart-chooser": "It lies over the piles until a choice is made.",
    ".noise-spotlight": "It lies over the piles while a noise is judged.",
    ".noise-ask": "It lies over the far seats until it is answered.",
    ".noise-meter": "It shows for a moment.",
    ".fart-puff": "It shows for a moment.",
    ".fart-call-outs[data-crowded]": "On a phone on its side, they lie over the far seats.",
    ".round-pad": "It lies over the table between rounds.",
}
PILES = {"card-hand": "A fan of cards."}

FACES = ["cat", "dog", "pig", "frog", "bear", "bunny", "fox", "panda"]
HOST = LONGEST_NAMES[0]
SCORES = [105, 110, 115, 120, 125, 130, 135, 100]
TOP = "red:stink-bomb"


def dealt(*hands, **more):
    """Late in a game. Each hand is some cards, and how many it has with others from the box."""
    rest = Counter(whoopee.new_game("fart").view(None).deck.full)
    rest -= Counter([TOP, *(card for cards, _ in hands for card in cards.split())])
    box = list(rest.elements())
    full = [
        " ".join([*cards.split(), *(box.pop() for _ in range(count - len(cards.split())))])
        for cards, count in hands
    ]
    return positions.fart(*full, top=TOP, scores=SCORES, rounds=[SCORES], **more)


class Eight(Company):
    """The first `sharing` of them sit at the host's device."""

    def __init__(self, stage, position, sharing=1, noise="speaker", **settings):
        self.server = stage.server
        self.open_device = stage.open_device
        self.home_url = self.server.home_url
        self.tokens = {name: new_token() for name in LONGEST_NAMES}
        self.tokens |= dict.fromkeys(LONGEST_NAMES[:sharing], self.tokens[HOST])
        made = post_table(self.server.url, self.tokens[HOST], game="fart", name=HOST, face=FACES[0])
        self.code = made.json()["code"]
        for name, face in zip(LONGEST_NAMES[1:], FACES[1:], strict=True):
            self.command(name, "sit", name=name, face=face)
        self.command(HOST, "set", options={"noise": noise}, **settings)
        self.server.deal_next(position)
        self.command(HOST, "start")

    def with_microphone(self):
        """The host's phone, in a secure context."""
        page = self.open_device(360, 640, touch=True, reduced_motion="reduce")
        page.context.add_init_script(f"({KEEP_TOKEN})({json.dumps(self.tokens[HOST])})")
        page.goto(f"{self.home_url.replace(INSECURE_HOST, SECURE_HOST)}/t/{self.code}")
        return page


def press(page, name, more=""):
    """By keyboard, which reaches a card however little of it shows."""
    page.locator(f'[data-test="{name}"]{more}:not(:disabled)').first.press("Enter")


def play(page, card):
    press(page, "card", f'[data-card="{card}"]')


def full_hand(**more):
    hands = ("gas-mask red:barn-burner red:duvet-lifter", 25), *[("", 3)] * 5, ("", 1), ("", 1)
    return dealt(*hands, calls=[None] * 6 + ["called", "missed"], **more)


def on_a_phone(stage):
    page = Eight(stage, full_hand()).phone(HOST)
    control(page, "call-out").wait_for()
    yield "25-cards", page
    play(page, "gas-mask")
    control(page, "colour-red").wait_for()
    yield "colours", page
    play(page, "red:barn-burner")
    control(page, "no-swap").wait_for()
    yield "swap", page
    press(page, "cancel-choice")
    press(page, "menu")
    press(page, "rules")
    control(page, "rulebook").wait_for()
    yield "rules", page


def facing_a_penalty(stage):
    facing = {"power": "thunder-pants", "cards": 12, "by": 7}
    position = dealt(
        ("gas-mask", 5), *[("", 5)] * 7, phase="facing", facing=facing, owes_turn=[False, True] * 4
    )
    page = Eight(stage, position).phone(HOST)
    control(page, "take").wait_for()
    yield "phone", page


def on_a_shared_device(stage):
    page = Eight(stage, full_hand(), sharing=8, noise="out-loud").phone(HOST)
    control(page, "cover").wait_for()
    yield "covered", page
    press(page, "cover")
    control(page, "card").first.wait_for()
    yield "calls", page
    play(page, "red:duvet-lifter")
    expect(control(page, "vote")).to_have_count(7)
    press(page, "vote")
    page.locator('[data-test="vote"][aria-pressed="true"]').wait_for()
    yield "judging", page


def with_a_microphone(stage):
    page = Eight(stage, full_hand(), noise="microphone").with_microphone()
    control(page, "listen").wait_for()
    yield "asking", page


def on_a_tv(stage):
    table = Eight(stage, full_hand(), sharing=2, noise="out-loud")
    tv = table.tv()
    control(tv, "discard").wait_for()
    yield "table", tv, TV
    phone = table.phone(HOST)
    press(phone, "cover")
    play(phone, "red:duvet-lifter")
    control(tv, "hearing").wait_for()
    yield "hearing", tv, TV
    control(phone, "lone-judge-note").wait_for()
    yield "lone-judge", phone


def after_a_round(stage):
    hands = ("", 0), ("", 25), ("", 5), *[("", 3)] * 5
    # So that the 25 cards do not end the game.
    table = Eight(stage, dealt(*hands, phase="scored"), rules={"target": 1000})
    page, tv = table.phone(HOST), table.tv()
    table.phone(LONGEST_NAMES[1])
    control(page, "next-round").wait_for()
    yield "pad", page
    yield "pad-on-a-tv", tv, TV
    press(page, "noise-choice")
    control(page, "noise-sheet").wait_for()
    yield "noise-sheet", page
    press(page, "done")
    press(page, "next-round")
    control(page, "unready").wait_for()
    yield "waiting", page
    press(page, "finish")
    yield "finishing", page
    press(page, "finish-yes")
    control(page, "winner").wait_for()
    yield "winner", page
    control(tv, "winner").wait_for()
    yield "winner-on-a-tv", tv, TV


TOURS = [
    on_a_phone,
    facing_a_penalty,
    on_a_shared_device,
    with_a_microphone,
    on_a_tv,
    after_a_round,
]
