"""After a game: the winner, the replay and its awards, a past result, and opening a file."""

from tests.browser.full_table import HOST, FullTable
from tests.browser.pages import control, press
from tests.browser.screens import TV


def _afterwards(stage, game, **settings):
    table = FullTable(stage.fixture("instant_server"), stage.open_device, game, **settings)
    page = table.play_out().phone(HOST)
    control(page, "winner-names").wait_for()
    yield "winner", page
    press(control(page, "replay"))
    press(control(page, "next"))
    yield "replay", page
    page.keyboard.press("End")
    press(control(page, "awards"))
    yield "awards", page
    return table, page


def of_fart(stage):
    table, page = yield from _afterwards(stage, "fart", rules={"one_round": True})
    table.command(HOST, "lobby")
    control(page, "lobby").wait_for()
    page.wait_for_function("() => !history.state?.layer")
    page.goto(f"{table.home_url}/replay?table={table.code}&game=1")
    control(page, "past-result").wait_for()
    yield "result", page


def of_gassy_gus(stage):
    yield from _afterwards(stage, "gus")


def on_a_tv(stage):
    server = stage.fixture("instant_server")
    page = FullTable(server, stage.open_device, rules={"one_round": True}).play_out().tv()
    control(page, "winner-names").wait_for()
    yield "winner", page, TV
    press(control(page, "replay"))
    press(control(page, "next"))
    yield "replay", page, TV


def from_a_file(stage):
    page = stage.device("/replay", expect_errors=["400"])
    with page.expect_file_chooser() as chooser:
        press(control(page, "open-game"))
    chooser.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": b"{"})
    control(page, "refusal").locator("img").wait_for()
    yield "refused-file", page


TOURS = [of_fart, of_gassy_gus, on_a_tv, from_a_file]
LAYERS = {".winner": "it takes the board's place", "replay-viewer": "so does this"}
PILES = {".replay-cards": "cards close up until only their corners show"}
