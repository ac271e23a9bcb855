"""A table with the most players and the longest names, set up over the wire."""

import json
from contextlib import contextmanager

from tests.browser.bare_device import device_at
from tests.browser.company import Company
from tests.browser.screens import LONGEST_NAMES
from tests.clients import new_token, post_table

FACES = ["cat", "dog", "pig", "frog", "bear", "bunny", "fox", "panda"]
SEATS = {"fart": 8, "gus": 4}
HOST = LONGEST_NAMES[0]


class FullTable(Company):
    """In its lobby. `people` have a device each, `sharing` sit at the host's, and bots fill up."""

    def __init__(self, server, open_device, game="fart", people=1, sharing=0, **settings):
        self.server, self.open_device, self.home_url = server, open_device, server.home_url
        self.tokens = {name: new_token() for name in LONGEST_NAMES[:people]}
        made = post_table(server.url, self.tokens[HOST], game=game, name=HOST, face=FACES[0])
        self.code = made.json()["code"]
        for seat, name in enumerate(LONGEST_NAMES[1 : SEATS[game]], 1):
            if seat < people + sharing:
                self.command(name if seat < people else HOST, "sit", name=name, face=FACES[seat])
            else:
                self.command(HOST, "add-bot", level="easy")
                self.command(HOST, "edit", player=f"p{seat + 1}", name=name)
        if settings:
            self.command(HOST, "set", **settings)

    def start(self):
        self.command(HOST, "start")
        return self

    def play_out(self):
        """Bots play it to the end, on a server that is quick enough. The host must be alone."""
        self.start().command(HOST, "remove", player="p1")
        with device_at(self.server, self.code, self.tokens[HOST]) as socket:
            while json.loads(socket.recv(60)).get("phase") != "over":
                pass
        return self

    @contextmanager
    def asking_for(self, player):
        """A new device asks for this seat, for as long as the block lasts."""
        with device_at(self.server, self.code, new_token()) as socket:
            socket.send(json.dumps({"type": "ask", "id": "1", "player": player}))
            yield

    def visit(self, page, way="", prepare=None):
        page.goto(f"{self.home_url}/t/{self.code}{way}")
        page.locator('[data-test="lobby"], [data-test="match"], [data-test="door"]').wait_for()
        return page
