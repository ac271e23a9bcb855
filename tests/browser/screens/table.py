"""What surrounds a game: the menu and its sheets, signs, questions, the cover, hints and tips."""

from tests.browser.full_table import HOST, FullTable
from tests.browser.pages import control, press
from tests.browser.positions import gus
from tests.browser.screens import TV
from tests.browser.screens.front import sheet

HAND = "water watermelon broccoli"


def in_the_menu(stage):
    table = FullTable(stage.server, stage.open_device, people=5, sharing=1).start()
    page = table.phone(HOST)
    yield from sheet(page, "menu", "menu-sheet")
    for opener, name in [
        ("players", "players-sheet"),
        ("end-game", "confirm-sheet"),
        ("leave", "leave-sheet"),
    ]:
        press(control(page, "menu"))
        yield from sheet(page, opener, name)
    for opener in "menu", "players":
        press(control(page, opener))
    yield from sheet(page, "invite", "invite-sheet")
    press(control(page, "react"))
    yield "reactions", page
    press(control(page, "react"))
    with table.asking_for("p2"):
        control(page, "seat-request").wait_for()
        yield "question", page
    table.command(HOST, "set", paused=True)
    control(page, "paused").wait_for()
    yield "paused", page


def for_a_watcher(stage):
    table = FullTable(stage.server, stage.open_device, people=7).start()
    page = table.phone()
    yield "watching", page
    press(control(page, "join-in"))
    yield from sheet(page, "take-over", "take-over-sheet")
    press(control(page, "join-in"))
    press(control(page, "thats-me").first)
    control(page, "own-request").wait_for()
    yield "own-request", page


def on_a_tv(stage):
    table = FullTable(stage.server, stage.open_device, people=8).start()
    page = table.tv()
    table.command(HOST, "set", paused=True)
    control(page, "paused").wait_for()
    yield "paused", page, TV


def on_a_shared_device(stage):
    stage.server.deal_next(gus(*[HAND] * 4))
    page = FullTable(stage.server, stage.open_device, "gus", sharing=3).start().phone(HOST)
    control(page, "cover").wait_for()
    yield "cover", page
    press(control(page, "cover"))
    press(control(page, "advice"))
    control(page, "advice-hand").wait_for()
    yield "hint", page


def in_a_first_game(stage):
    """A tip is placed for one size of screen and leaves after a while, so each gets its own."""
    stage.server.deal_next(gus(*[HAND] * 4))
    table = FullTable(stage.server, stage.open_device, "gus").start()
    page = table.phone(HOST, hints=True)
    # As each page starts, since the one before may note a tip until the moment that it goes.
    page.add_init_script("localStorage.removeItem('whoopee.hintsSeen')")
    for size in [(320, 568, 1), (568, 320, 1)]:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.reload()
        control(page, "hint").wait_for()
        yield f"tip-{size[0]}", page, [size]


TOURS = [in_the_menu, for_a_watcher, on_a_tv, on_a_shared_device, in_a_first_game]
LAYERS = {
    ".notices": "news and questions lie over the top of the page, until they pass or are answered",
    ".sound-prompt": "it lies over a TV's corner until a key is pressed, and soon shrinks",
    ".paused-sign": "it lies over a game that nobody can play",
    ".reaction-tray": "it opens over the table, and the next tap closes it",
    ".tip": "it lies for a moment where it hides least, and lets taps through",
    ".hint-hand": "it rests on the control that it points at, and lets taps through",
}
