"""Plays Gassy Gus on a page."""

from tests.browser.player import PLAYABLE, Player

# A whole pull, with some to spare, as a share of the height of the head's button.
PULL = 0.45

HEAD = '[data-test="gus-head"]'
MOVES = {
    "pump": f'{HEAD}[aria-disabled="false"][data-grip="drag"]',
    "tap-pump": f'{HEAD}[aria-disabled="false"][data-grip="tap"]',
    "soda": '[data-test="soda"][data-playable="true"]:not([data-sent])',
    "cover": '[data-test="cover"]',
    # While a card is lifted, its move has been made and is yet to be answered.
    "card": f"gus-board:not(:has(.lifted)) {PLAYABLE}",
}


class GusPlayer(Player):
    """Serves the mildest food."""

    moves = MOVES

    def __init__(self, page, never=()):
        super().__init__(page, never)
        # Playwright's touchscreen can only tap.
        self._finger = page.context.new_cdp_session(page) if self.touch else None

    def pull(self, *heights, times=1):
        """Grabs the head, takes it through these heights (1 is the top), and lets go."""
        head = self._reach(HEAD)
        for _ in range(times):
            self._drag(head, heights)

    def _use(self, found):
        if found["name"] != "pump":
            return super()._use(found)
        self._drag(found, (1, 0))
        return True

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
