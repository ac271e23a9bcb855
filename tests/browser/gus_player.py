"""Plays Gassy Gus on a page as a person would: by looking, and by touch or mouse.

`GusPlayer(page).step()` makes at most one move and does not wait for its answer, so a test can
take turns over several pages.
"""

import math
import time

# A little beyond what the page takes for a double tap.
DOUBLE_TAP_SECONDS = 0.5
DOUBLE_TAP_PIXELS = 30
PATIENCE_SECONDS = 90
GLANCE_MS = 25
STOPPED = "stopped"
# A whole pull, with some to spare, as a share of the height of the head's button.
PULL = 0.45

# The first of these controls that is showing, still and uncovered, and a point on it. Cards
# overlap, so the point that shows is seldom the middle.
FIND = """(selectors) => {
  for (const [name, selector] of selectors) {
    const control = document.querySelector(selector);
    const box = control?.getBoundingClientRect();
    if (!box?.width || control.disabled || control.closest("[inert]")) continue;
    if (control.getAnimations().some((each) => each instanceof CSSTransition)) return null;
    for (const [across, down] of [[.5, .6], [.2, .5], [.5, .2], [.2, .2], [.1, .1]]) {
      const [x, y] = [box.x + box.width * across, box.y + box.height * down];
      if (control.contains(document.elementFromPoint(x, y))) {
        return { name, x, y, height: box.height };
      }
    }
    return null;
  }
  return null;
}"""

HEAD = '[data-test="gus-head"]'
PLAYABLE = '[data-test="card"][data-playable="true"]'
MOVES = {
    "pump": f'{HEAD}[aria-disabled="false"][aria-label*="Pull"]',
    "tap-pump": f'{HEAD}[aria-disabled="false"][aria-label*="Press"]',
    "soda": '[data-test="soda"][data-playable="true"]:not([data-sent])',
    "cover": '[data-test="cover"]',
    # While a card is lifted, its move has been made and is yet to be answered.
    "card": f"gus-board:not(:has(.lifted)) {PLAYABLE}",
}


class GusPlayer:
    """Serves the mildest food. `never` names the entries of MOVES that it leaves alone."""

    def __init__(self, page, never=()):
        self.page = page
        self.never = set(never)
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        # Playwright's touchscreen can only tap.
        self._finger = page.context.new_cdp_session(page) if self.touch else None
        self._last_tap = ((0, 0), -math.inf)

    def step(self, unless=None):
        """Makes one sensible move, if there is one, and returns its name in MOVES or None.

        If the CSS selector `unless` is showing, it returns STOPPED instead.
        """
        wanted = [[name, selector] for name, selector in MOVES.items() if name not in self.never]
        found = self.page.evaluate(FIND, [[STOPPED, unless], *wanted] if unless else wanted)
        if not found:
            return None
        if found["name"] == "pump":
            self._drag(found, (1, 0))
        elif found["name"] != STOPPED:
            if self._would_double_tap(found["x"], found["y"]):
                return None
            self.tap_at(found["x"], found["y"])
        return found["name"]

    def play_until(self, selector):
        """Plays until the selector is showing, and returns the names of the moves made."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        made = []
        while (move := self.step(unless=selector)) != STOPPED:
            assert time.monotonic() < deadline, f"The game never came to {selector}"
            if move:
                made.append(move)
            else:
                self.page.wait_for_timeout(GLANCE_MS)
        return made

    def point_on(self, selector):
        """Waits until a first tap on the control would land, and returns where."""
        found = self._reach(selector)
        return found["x"], found["y"]

    def tap(self, selector):
        self.tap_at(*self.point_on(selector))

    def tap_at(self, x, y):
        if self.touch:
            self.page.touchscreen.tap(x, y)
        else:
            self.page.mouse.click(x, y)
        self._last_tap = ((x, y), time.monotonic())

    def pull(self, *heights, times=1):
        """Grabs the head, takes it through these heights (1 is the top), and lets go."""
        head = self._reach(HEAD)
        for _ in range(times):
            self._drag(head, heights)

    def _reach(self, selector):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            found = self.page.evaluate(FIND, [["it", selector]])
            if found and not self._would_double_tap(found["x"], found["y"]):
                return found
            self.page.wait_for_timeout(GLANCE_MS)
        raise AssertionError(f"Nothing matching {selector} could be reached")

    def _drag(self, head, heights):
        x, y = head["x"], head["y"]
        path = [y - height * PULL * head["height"] for height in heights]
        if self.touch:
            self._touch("touchStart", {"x": x, "y": y})
            for stop in path:
                self._touch("touchMove", {"x": x, "y": stop})
            self._touch("touchEnd")
        else:
            mouse = self.page.mouse
            mouse.move(x, y)
            mouse.down()
            for stop in path:
                mouse.move(x, stop)
            mouse.up()

    def _touch(self, kind, *points):
        self._finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def _would_double_tap(self, x, y):
        place, when = self._last_tap
        soon = time.monotonic() - when < DOUBLE_TAP_SECONDS
        return soon and math.dist(place, (x, y)) < DOUBLE_TAP_PIXELS
