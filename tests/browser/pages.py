"""Ways through the client's pages, by their visible controls.

A function that takes a Playwright page expects it to be showing the screen it acts on.
"""

from playwright.sync_api import expect


def control(scope, name):
    return scope.locator(f'[data-test="{name}"]')


def press(locator):
    """Tap on a touch screen, and click elsewhere."""
    # Asked of the control, which is waited for: the page may still be reloading.
    if locator.evaluate("navigator.maxTouchPoints"):
        locator.tap()
    else:
        locator.click()


def play_bots(page, game):
    """From the front page to a game against easy bots."""
    press(control(page, f"game-{game}"))
    press(control(page, "play-bots"))
    control(page, "match").wait_for()


def open_lobby(page, game):
    """From the front page to a lobby with one person in it."""
    press(control(page, f"game-{game}"))
    press(control(page, "play-people"))
    control(page, "seat").wait_for()


def open_tv(page, game):
    """From the front page to a big screen's empty lobby. Returns the table's code."""
    press(control(page, f"game-{game}"))
    press(control(page, "play-tv"))
    control(page, "lobby").wait_for()
    return page.url.split("/")[-2]


def join(page, name=None):
    """A device that has opened a table's link takes a seat."""
    if name is not None:
        control(page, "name").fill(name)
    press(control(page, "join"))
    control(page, "join").wait_for(state="detached")


def type_code(page, code, way="find"):
    """From the front page, try a code as a player, or with `way="find-tv"` as the big screen."""
    press(control(page, "have-code"))
    control(page, "code-box").fill(code)
    press(control(page, way))


def join_by_code(page, code, name=None):
    """From the front page to a seat in a lobby."""
    type_code(page, code)
    join(page, name)


def edit_seat(page, seat):
    press(control(page, "seat").nth(seat))
    return control(page, "editor")


def save_seat(page, name=None):
    if name is not None:
        control(page, "name").fill(name)
    press(control(page, "save"))
    control(page, "editor").wait_for(state="detached")


def add_person(page, name=None):
    press(control(page, "add-person"))
    save_seat(page, name)


def add_bot(page, level=None):
    seats = control(page, "seat").count()
    press(control(page, "add-bot"))
    control(page, "seat").nth(seats).wait_for()
    if level is not None:
        choice = edit_seat(page, seats).locator(f'[data-test="level"][value="{level}"]')
        press(choice)
        expect(choice).to_have_attribute("aria-pressed", "true")
        save_seat(page)


def open_house_rules(page):
    """From a lobby, or from the open menu."""
    press(control(page, "house-rules"))
    sheet = control(page, "house-sheet")
    sheet.wait_for()
    return sheet


def close_house_rules(page):
    press(control(control(page, "house-sheet"), "close"))
    control(page, "house-sheet").wait_for(state="detached")


def choose_preset(page, name):
    """In the host's lobby. `name` is as on the wire, such as "little-ones"."""
    choice = open_house_rules(page).locator(f'[data-test="preset"][value="{name}"]')
    press(choice)
    expect(choice).to_have_attribute("aria-pressed", "true")
    close_house_rules(page)


def offer_deck(page, path):
    """In the host's open house rules. Returns why the file was refused, or ""."""
    deck = control(page, "deck")
    with page.expect_file_chooser() as chooser:
        press(control(deck, "load-deck"))
    with page.expect_response("**/deck?name=*"):
        chooser.value.set_files(path)
    deck.locator(':is([data-test="deck-loaded"], [data-test="refusal"]):not(:empty)').wait_for()
    return control(deck, "refusal").text_content()


def load_deck(page, path):
    """In the host's lobby."""
    open_house_rules(page)
    refusal = offer_deck(page, path)
    assert not refusal, refusal
    close_house_rules(page)


def start(page):
    press(control(page, "start"))
    control(page, "match").wait_for()


def play_together(page, game, names, bots=()):
    """From the front page to a game of these people on this device, then bots of these levels."""
    open_lobby(page, game)
    edit_seat(page, 0)
    save_seat(page, names[0])
    for name in names[1:]:
        add_person(page, name)
    for level in bots:
        add_bot(page, level)
    start(page)


def rulebook_words(page):
    """Without the pictures of Gus, who has text of his own and is drawn a moment later."""
    cards = ".rulebook-picture:not(:has(.gus-figure))"
    return control(page, "rulebook").locator(f"h2, h3, .rulebook-key, li, {cards}")


def lift_cover(page):
    """Take the device if it is being passed on. Returns to whom, or None."""
    cover = control(page, "cover")
    if not cover.is_visible():
        return None
    name = control(cover, "cover-name").inner_text()
    press(cover)
    return name


def arrive(open_device, address, **options):
    """A new small phone at this address. It is spared the animations, which tests must wait for."""
    page = open_device(360, 640, touch=True, reduced_motion="reduce", **options)
    page.goto(address)
    return page
