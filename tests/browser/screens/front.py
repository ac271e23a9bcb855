"""The front page of a used device, its sheets, and the pages that say no."""

from tests.browser.full_table import HOST, FullTable
from tests.browser.pages import control, press
from tests.clients import post_table


def sheet(page, opener, name):
    """Opens a sheet with one control, stops at it, and closes it."""
    press(control(page, opener))
    control(page, name).wait_for()
    yield name, page
    press(control(control(page, name), "close"))


def on_a_used_device(stage):
    server = stage.fixture("instant_server")
    finished = FullTable(server, stage.open_device, rules={"one_round": True}).play_out()
    token = finished.tokens[HOST]
    post_table(server.url, token, game="gus", name=HOST)
    post_table(server.url, token, game="fart", name=HOST, bots=["easy"] * 7)
    page = finished.phone(HOST)
    page.goto(server.home_url)
    control(page, "resume").wait_for()
    yield "front", page
    yield from sheet(page, "my-games", "games-sheet")
    yield from sheet(page, "game-fart", "choice")
    press(control(page, "have-code"))
    press(control(page, "find"))
    yield "code-entry", page


def with_nowhere_to_go(stage):
    page = stage.device("/", expect_errors=["404"])
    control(page, "front").wait_for()
    yield "new-front", page
    yield from sheet(page, "language", "language-sheet")
    page.goto(f"{stage.server.home_url}/t/BCDF")
    control(page, "code-box").wait_for()
    yield "lost", page
    page.goto(f"{stage.server.home_url}/replay?table=BCDF&game=1")
    control(page, "try-again").wait_for()
    yield "trouble", page


def on_the_hosting_computer(stage):
    table = FullTable(stage.server, stage.open_device).start()
    page = stage.open_device(reduced_motion="reduce")
    page.goto(stage.server.url)
    with table.asking_for("p1"):
        control(page, "seat-request").wait_for()
        yield "seat-request", page


TOURS = [on_a_used_device, with_nowhere_to_go, on_the_hosting_computer]
LAYERS = {".seat-requests": "a question lies over the front page until it is answered"}
