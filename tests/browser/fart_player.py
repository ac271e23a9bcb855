"""Plays Fart! on a page as a person would: by looking, and by touch or mouse.

`FartPlayer(page).step()` makes at most one move and does not wait for its answer, so a test can
take turns over several pages.
"""

import math
import time

# A little beyond what the page takes for a double tap.
DOUBLE_TAP_SECONDS = 0.5
DOUBLE_TAP_PIXELS = 30
PATIENCE_SECONDS = 30
LONGEST_GAME_SECONDS = 240
GLANCE_MS = 25
STOPPED = "stopped"

# The first of these controls that is showing, still and uncovered, and a point on it. Cards
# overlap, so the point that shows is seldom the middle.
FIND = """(selectors) => {
  for (const [name, selector] of selectors) {
    for (const control of document.querySelectorAll(selector)) {
      const box = control.getBoundingClientRect();
      if (!box.width || control.disabled || control.closest("[inert]")) continue;
      if (control.getAnimations().some((each) => each instanceof CSSTransition)) return null;
      for (const [across, down] of [[.5, .5], [.2, .5], [.5, .2], [.2, .2], [.1, .1]]) {
        const [x, y] = [box.x + box.width * across, box.y + box.height * down];
        if (control.contains(document.elementFromPoint(x, y))) return { name, x, y };
      }
      return null;
    }
  }
  return null;
}"""

PLAYABLE = '[data-test="card"][data-playable="true"]'
ONE_OF_TWO = f"{PLAYABLE}:is(:first-child:nth-last-child(2), :nth-child(2):last-child)"
UNPRESSED = '[data-test="last-fart"][aria-pressed="false"]:not(.sent)'
# While a card is lifted, its move has been made and is yet to be answered.
FREE = "fart-board:not(:has(.lifted))"
MOVES = {
    "cover": '[data-test="cover"]',
    "next-round": '[data-test="next-round"]',
    "call-out": '[data-test="call-out"]:not(.sent)',
    "last-fart": f"{FREE}:has({ONE_OF_TWO}) {UNPRESSED}",
    "choice": '[data-test="chooser"] button',
    "card": f"{FREE} {PLAYABLE}",
    "take": f'{FREE} [data-test="take"]',
    "miss-turn": f'{FREE} [data-test="miss-turn"]',
    "draw": f'{FREE} [data-test="draw"][data-playable="true"]',
}


class FartPlayer:
    """Plays the first card that fits. `never` names the entries of MOVES that it leaves alone."""

    def __init__(self, page, never=()):
        self.page = page
        self.never = set(never)
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        self._last_tap = ((0, 0), -math.inf)

    def step(self, unless=None):
        """Makes one sensible move, if there is one, and returns its name in MOVES or None.

        If the CSS selector `unless` is showing, it returns STOPPED instead. One look serves for
        both, so that the moment cannot slip between two.
        """
        wanted = [[name, selector] for name, selector in MOVES.items() if name not in self.never]
        found = self.page.evaluate(FIND, [[STOPPED, unless], *wanted] if unless else wanted)
        if found and found["name"] == STOPPED:
            return STOPPED
        if not found or self._would_double_tap(found["x"], found["y"]):
            return None
        self.tap_at(found["x"], found["y"])
        return found["name"]

    def play_until(self, selector):
        deadline = time.monotonic() + LONGEST_GAME_SECONDS
        while self.step(unless=selector) != STOPPED:
            assert time.monotonic() < deadline, f"The game never came to {selector}"
            self.page.wait_for_timeout(GLANCE_MS)

    def point_on(self, selector):
        """Waits until a first tap on the control would land, and returns where."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            found = self.page.evaluate(FIND, [["it", selector]])
            if found and not self._would_double_tap(found["x"], found["y"]):
                return found["x"], found["y"]
            self.page.wait_for_timeout(GLANCE_MS)
        raise AssertionError(f"Nothing matching {selector} could be reached")

    def tap(self, selector):
        self.tap_at(*self.point_on(selector))

    def tap_at(self, x, y):
        if self.touch:
            self.page.touchscreen.tap(x, y)
        else:
            self.page.mouse.click(x, y)
        self._last_tap = ((x, y), time.monotonic())

    def _would_double_tap(self, x, y):
        place, when = self._last_tap
        soon = time.monotonic() - when < DOUBLE_TAP_SECONDS
        return soon and math.dist(place, (x, y)) < DOUBLE_TAP_PIXELS
