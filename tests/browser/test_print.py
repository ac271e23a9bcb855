import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect
from scipy.ndimage import gaussian_filter

from tests.browser.axe import assert_accessible
from tests.browser.pages import control, press
from tests.printing.pdfs import cut, leaves_of, pages_of, text_of
from whoopee.games import BOXES
from whoopee.games.printouts import Paper, make_pdf

SHOW_CARD = """async ([game, kind]) => {
  const { linkStyles, withStyles } = await pageModule("ui/dom.js");
  linkStyles(`games/${game}/card.css`);
  await pageModule(`games/${game}/game.js`);
  const cards = await withStyles(pageModule(`games/${game}/card.js`));
  const card = game === "fart" ? cards.cardFace(kind, "red") : cards.foodCard(kind);
  card.style.width = "630px";
  document.body.replaceChildren(card);
  await Promise.all([...card.querySelectorAll("img")].map((image) => image.decode()));
  await document.fonts.ready;
}"""


def offer(page, name, text):
    with page.expect_file_chooser() as chooser:
        press(control(page, "load-deck"))
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": text.encode()})


def download(page):
    with page.expect_download() as saving:
        press(control(page, "download"))
    return saving.value.suggested_filename, saving.value.path().read_bytes()


def test_a_phone_gets_its_own_deck_or_the_box_as_a_pdf(quick_server, open_device):
    page = open_device(360, 640, True, ["400"], locale="en-GB", reduced_motion="reduce")
    page.goto(quick_server.home_url)
    press(control(page, "extra-print"))
    offer(page, "ours.csv", "name,copies,pumps,drawing\nSprouts,lots,4,broccoli\n")
    expect(control(page, "refusal")).to_contain_text("Line 2")
    assert_accessible(page)

    offer(page, "<b>ours.csv", "name,copies,pumps,drawing\nSprouts,30,4,broccoli\n")
    name, pdf = download(page)
    expect(page.locator('[data-test="my-deck"][aria-pressed="true"]')).to_have_text("<b>ours")
    assert name == "b-ours-a4.pdf"
    assert "4 Sprouts" in text_of(pdf)

    press(control(page, "game-fart"))
    press(control(page, "paper-letter"))
    name, pdf = download(page)
    assert name == "fart-letter.pdf"
    assert round(pages_of(pdf)[0].width) == 216
    expect(control(page, "news")).to_contain_text(name)

    press(control(page, "game-gus"))
    press(control(page, "my-deck").first)
    expect(control(page, "my-deck").first).to_have_attribute("aria-pressed", "true")
    assert "Sprouts" not in text_of(download(page)[1])


def test_a_printed_card_looks_like_the_screens(quick_server, open_device):
    page = open_device(800, 900, reduced_motion="reduce")
    page.goto(f"{quick_server.home_url}/print")
    control(page, "print").wait_for()
    for game, which in [("fart", 0), ("fart", 11), ("gus", 6)]:
        kind = BOXES[game].read_deck(None)["cards"][which]
        page.evaluate(SHOW_CARD, [game, kind])
        shown = Image.open(io.BytesIO(page.locator(".card").screenshot())).convert("RGB")
        front, _ = leaves_of(make_pdf(game, Paper.A4, {"name": "One", "cards": [kind]}))[0]
        printed = cut(front.picture(10), front.slots()[0], 10)
        # Above the name, whose size the screen estimates, and inside the rounded corners.
        apart = (np.asarray(shown) - printed)[20:675, 20:-20]
        # Blurring forgives two renderers their ways with an edge, but not a part out of place.
        assert abs(gaussian_filter(apart, (4, 4, 0))).max() < 60, kind
