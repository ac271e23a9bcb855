"""A game that is already under way on several devices, set up over the wire to save time."""

import json

from playwright.sync_api import expect

from tests.browser.bare_device import device_at
from tests.browser.pages import control, press
from tests.clients import new_token, post_table

FACES = ["cat", "dog", "pig", "frog"]
# A blank page has no storage.
KEEP_TOKEN = """(token) => {
  if (location.host) localStorage["whoopee.token"] ??= JSON.stringify(token);
}"""


class Company:
    """The first name is the host's, and has the first turn in Gassy Gus. Bots sit last."""

    def __init__(self, server, open_device, game="gus", names=("Ann", "Bob"), bots=1):
        self.server = server
        self.open_device = open_device
        self.tokens = {name: new_token() for name in names}
        host, *guests = names
        made = post_table(server.url, self.tokens[host], game=game, name=host, face=FACES[0])
        self.code = made.json()["code"]
        self.home_url = server.home_url
        for name, face in zip(guests, FACES[1:], strict=False):
            self.command(name, "sit", name=name, face=face)
        for _ in range(bots):
            self.command(host, "add-bot", level="easy")
        self.command(host, "start")

    def command(self, who, kind, **fields):
        with device_at(self.server, self.code, self.tokens[who]) as socket:
            socket.send(json.dumps({"type": kind, "id": new_token(), **fields}))
            while (answer := json.loads(socket.recv(20)))["type"] in ("table", "play", "pong"):
                pass
        assert answer["type"] == "ok", answer

    def phone(self, name=None, prepare=None, touch=True, **options):
        """The phone of someone seated, or with no name a latecomer's."""
        token = self.tokens.get(name) or new_token()
        page = self.open_device(360, 640, touch=touch, reduced_motion="reduce", **options)
        # Playwright's own `storage_state` would open one more page, to write from.
        page.context.add_init_script(f"({KEEP_TOKEN})({json.dumps(token)})")
        return self.visit(page, prepare=prepare)

    def tv(self, prepare=None):
        return self.visit(self.open_device(reduced_motion="reduce"), "/tv", prepare)

    def visit(self, page, way="", prepare=None):
        if prepare:
            prepare(page)
        page.goto(f"{self.home_url}/t/{self.code}{way}")
        for part in "match", "company":
            control(page, part).wait_for(state="attached")
        assert not page.evaluate("isSecureContext")
        return page


def hand(page):
    """A whole first hand, once it has been dealt."""
    expect(control(page, "card").filter(visible=True)).to_have_count(5)
    return control(page, "card").evaluate_all("cards => cards.map(card => card.dataset.card)")


def seat(page, number):
    return page.locator(f'seat-badge[data-seat="{number}"]')


def open_players(page):
    press(control(page, "menu"))
    press(control(page, "players"))
    control(page, "players-sheet").wait_for()


def choose(page, number, choice):
    """Press one of a seat's buttons in the players sheet."""
    press(control(control(page, "player").nth(number), choice))


def expect_news(page, words):
    expect(control(page, "news").filter(has_text=words)).to_be_visible()
