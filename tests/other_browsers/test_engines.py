"""Both games and every page in WebKit, Firefox and two old browsers. See docs/browsers.md."""

import os
from pathlib import Path
from typing import ClassVar

import pytest

from tests.browser import audit, gus_player, positions, screens
from tests.browser.player import PLAYABLE, Player
from tests.other_browsers.browsers import BROWSERS
from tests.other_browsers.watched_server import WatchedServer

pytestmark = pytest.mark.slow

PHONE, TABLET = (390, 760), (1024, 768)
# In one step, or a bot could throw a card between the wait and the audit.
AUDIT_WHEN_STILL = """(allowed) =>
  !document.querySelector('.flights > *, .arriving') && { faults: auditLayout(allowed) }"""
# Each page, and something that it shows once it has loaded.
PAGES = {
    "": "game-fart",
    "cd": "track",
    "score-pad": "start",
    "gus-alone": "food",
    "print": "game-gus",
    "replay": "open-game",
    "workshop": "make-card",
    "stickers": "challenge",
    "no-such-page": "code-box",
}
# Older engines lay some things out with no size, and the audit passes over what does not show.
SQUASHED = """() => [...document.querySelectorAll("img, button")]
  .filter((each) => each.getClientRects().length && !each.closest("[hidden]"))
  .filter((each) => each.offsetWidth * each.offsetHeight === 0)
  .map((each) => `${each.parentElement.className} ${each.localName} has no size`)"""


def css(test):
    return f'[data-test="{test}"]'


class Anyone(Player):
    """Plays either game, by selectors that the oldest browsers know."""

    moves: ClassVar = {
        "pump": gus_player.MOVES["pump"],
        "choice": f"{css('chooser')} button",
        "card": PLAYABLE,
        "take": css("take"),
        "draw": f'{css("draw")}[data-playable="true"]',
    }

    def _use(self, found):
        if found["name"] != "pump":
            return super()._use(found)
        grip = found["x"], found["y"]
        self.page.drag(grip, (found["x"], found["y"] - gus_player.PULL * found["height"]), grip)
        return True


class Visit:
    def __init__(self, name, window, server):
        self.name, self.window, self.server = name, window, server
        self.faults = []

    def open(self, path):
        self.window.goto(f"http://{self.window.host}:{self.server.port}/{path}")

    def tap(self, *tests):
        for test in tests:
            Anyone(self.window).tap(css(test))

    def look(self, screen, test):
        """Once it shows that control, it must pass the audit on a tablet and a phone."""
        window = self.window
        window.wait_for(css(test))
        window.evaluate(f"() => {{ {audit.SCRIPT} }}")
        for size in TABLET, PHONE:
            window.resize(*size)
            window.evaluate(audit.AT_REST)
            found = window.wait_until(AUDIT_WHEN_STILL, screens.allowances())["faults"]
            found += window.evaluate(SQUASHED)
            self.faults += [f"{screen} at {size}: {fault}" for fault in found]
            if folder := os.environ.get("WHOOPEE_SHOTS"):
                path = Path(folder, f"{self.name}.{screen}.{size[0]}.png")
                path.write_bytes(window.screenshot())
        self.faults += [
            f"{screen}: {fault}" for fault in window.evaluate("window.faultsSeen.splice(0)")
        ]

    def play(self, game, position):
        self.open("")
        self.window.evaluate("localStorage['whoopee.hintsSeen'] = '\"fart gus\"'")
        self.server.deal_next(position)
        self.tap(f"game-{game}", "play-people")
        self.tap("add-bot")
        self.look(f"{game}-lobby", "qr")
        self.tap("start")
        self.look(game, "card")
        made = Anyone(self.window).play_until(css("winner-names"))
        self.look(f"{game}-winner", "winner-names")
        return made


@pytest.mark.parametrize("name", BROWSERS)
def test_every_page_opens_and_both_games_are_played(name, start_server, tmp_path):
    server = start_server(WatchedServer, pace=0.1, seed=1)
    (home := tmp_path / "home").mkdir()
    with BROWSERS[name](home) as window:
        print(name, window.version)
        visit = Visit(name, window, server)
        for path, test in PAGES.items():
            visit.open(path)
            visit.look(path or "front", test)

        last_round = {"scores": [0, 199], "rounds": [[0, 199]]}
        hands = "red:puff-puff", " ".join(positions.MISFITS[:5])
        assert "card" in visit.play("fart", positions.fart(*hands, **last_round))
        hands = "watermelon popcorn", "chili nachos beans"
        assert "pump" in visit.play("gus", positions.gus(*hands))

        visit.open(f"{window.evaluate('location.pathname')[1:]}/tv")
        visit.look("tv", "winner-names")

        for language in "pl", "ar":
            visit.open("")
            visit.tap("language", f"language-{language}")
            window.wait_until(f"document.documentElement.lang === '{language}'")
            visit.look(f"front-{language}", "game-fart")
        visit.tap("game-gus", "play-bots")
        visit.look("gus-ar", "card")
    assert not visit.faults, "\n".join(visit.faults)
