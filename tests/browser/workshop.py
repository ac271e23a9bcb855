"""Ways through the workshop."""

from playwright.sync_api import expect

from tests.browser.pages import control, press

PIXEL = """([x, y]) =>
  [...document.querySelector("canvas").getContext("2d").getImageData(x, y, 1, 1).data]"""


def start_card(page, game):
    press(page.locator(f'[data-test="workshop-game"][value="{game}"]'))
    expect(page.locator(f'[value="{game}"]')).to_have_attribute("aria-pressed", "true")
    press(control(page, "make-card"))


def use(page, tool, *points):
    """Takes a tool through these points, which are shares of the paper's side."""
    press(page.locator(f'[data-test="tool"][value="{tool}"]'))
    paper = control(page, "canvas")
    paper.scroll_into_view_if_needed()
    box = paper.bounding_box()
    for at, (x, y) in enumerate(points):
        page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
        if not at:
            page.mouse.down()
    page.mouse.up()


def draw_a_face(page):
    use(page, "pen", (0.5, 0.1), (0.9, 0.5), (0.5, 0.9), (0.1, 0.5), (0.5, 0.1))
    use(page, "pink", (0.5, 0.5))
    use(page, "eyes", (0.5, 0.38))
    use(page, "grin", (0.5, 0.66))


def give(page, button, name, data):
    with page.expect_file_chooser() as chooser:
        press(control(page, button))
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def keep(page, name):
    control(page, "card-name").fill(name)
    press(control(page, "keep-card"))
    control(page, "make-card").wait_for()
