"""Gus as a toy: his balloon, his buzz, his acts, and what they cost those who cannot have them."""

import itertools
import time

import pytest
from playwright.sync_api import expect

import whoopee
from tests.browser.axe import assert_accessible
from tests.browser.company import Company, hand
from tests.browser.gus_player import HEAD, GusPlayer
from tests.browser.pages import control, press
from tests.browser.positions import gus_with
from tests.browser.test_gus import card, expect_counts, serve
from whoopee.games.gus.pace import BALLOONS
from whoopee.games.gus.rules.moves import SODA_PUMPS

PUPPET = "gus-puppet > div"
COUNT_BUZZES = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern)"
# Keeps what each of Gus's acts showed at its start, and every animation that the page began.
WATCH = """() => {
  window.acts = {};
  window.begun = [];
  const gus = document.querySelector("gus-puppet > div");
  const showing = (part) => part.checkVisibility({ opacityProperty: true });
  new MutationObserver(() => {
    const parts = [...gus.querySelectorAll("div[data-show]")].filter(showing);
    acts[gus.dataset.act] ??= parts.map((part) => part.className);
  }).observe(gus, { attributeFilter: ["data-act"] });
  const seen = new Set();
  new MutationObserver(() => {
    for (const each of document.getAnimations().filter((each) => !seen.has(each))) {
      seen.add(each);
      const frames = each.effect.getKeyframes();
      const { duration, iterations } = each.effect.getComputedTiming();
      const levels = frames.flatMap(({ opacity }) => (opacity === undefined ? [] : [+opacity]));
      begun.push({
        what: each.effect.target.getAttribute("class"),
        moves: duration > 0 && frames.some((at) => at.transform),
        rises: levels.filter((level, at) => level > levels[at - 1]).length * iterations,
        endless: !Number.isFinite(duration * iterations),
      });
    }
  }).observe(document.body, { subtree: true, attributes: true, childList: true });
}"""


@pytest.fixture
def company(still_server, open_device):
    """Ann, who holds a macaroni, and Bob. Gus will blast at the sixth pump."""
    still_server.deal_next(gus_with("macaroni", limit=6))
    return Company(still_server, open_device, bots=0)


def blast_with_a_soda(company, page):
    page.evaluate(WATCH)
    player = GusPlayer(page)
    serve(player, "macaroni")
    turn = whoopee.new_game("gus", players=2).view(0).turn_number
    company.command("Bob", "move", seat=1, move="soda", cue=str(turn))
    expect_counts(page, belly=0, owed=3 + SODA_PUMPS)
    page.wait_for_function("() => acts.fizz")
    player.pull(1, 0, times=6)
    page.wait_for_function("() => acts.blast")


def test_the_hosts_spare_balloon_changes_the_belly_on_every_accessible_screen(company):
    ann, tv = company.phone("Ann"), company.tv()
    hand(ann)
    expect(control(tv, "spare-balloon")).to_be_hidden()
    skins = set()
    for colour in itertools.islice(itertools.cycle(BALLOONS), 1, len(BALLOONS) + 1):
        press(control(ann, "spare-balloon"))
        for page in ann, tv:
            expect(page.locator(PUPPET)).to_have_attribute("data-balloon", colour)
        skins.add(tv.locator(".puppet-belly svg").evaluate("svg => getComputedStyle(svg).color"))
    assert len(skins) == len(BALLOONS)
    expect(control(tv, "announced")).to_contain_text("Gus has a purple belly now")

    assert_accessible(ann)
    serve(GusPlayer(ann), "macaroni")
    expect_counts(tv, belly=0, owed=3)
    for page in ann, tv:
        assert_accessible(page)
    press(control(ann, "menu"))
    press(control(ann, "rules"))
    control(ann, "rulebook").wait_for()
    assert_accessible(ann)


def test_with_reduced_motion_nothing_moves_and_every_noise_is_still_seen_and_felt(company):
    page = company.phone("Ann", prepare=lambda page: page.add_init_script(COUNT_BUZZES))
    blast_with_a_soda(company, page)
    acts = page.evaluate("acts")
    assert "puppet-bubbles" in acts["fizz"]
    assert "puppet-cloud-top" in acts["blast"]
    begun = page.evaluate("begun")
    assert "gus-bang" in {each["what"] for each in begun}
    assert [each for each in begun if each["moves"]] == []
    *pumps, blast = page.evaluate("buzzes")
    assert len(pumps) == 6
    assert sum(blast) > max(pumps)


def test_the_show_neither_flashes_nor_goes_on_for_ever(company):
    page = company.phone("Ann")
    hand(page)
    page.emulate_media(reduced_motion="no-preference")
    blast_with_a_soda(company, page)
    begun = page.evaluate("begun")
    assert {"puppet-chair", "gus-haze"} <= {each["what"] for each in begun}
    assert [each for each in begun if each["rises"] > 1 or each["endless"]] == []


def test_a_key_skips_the_opening_and_the_up_arrow_finds_the_head(company):
    page = company.phone("Ann")
    # With the clock stopped, only a skip can end the opening.
    page.clock.pause_at(time.time() + 60)
    page.reload()
    expect(page.locator(PUPPET)).to_have_attribute("data-act", "unfold")
    hand(page)
    page.keyboard.press("Space")
    expect(page.locator(PUPPET)).to_have_attribute("data-act", "")

    page.locator(card("macaroni")).dispatch_event("click")
    expect(page.locator(HEAD)).to_have_attribute("aria-disabled", "false")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowDown")
    expect_counts(page, belly=1, owed=2)


PLACES_WHILE_DEALING = """{
  window.places = new Set();
  new MutationObserver(() => {
    const cards = [...document.querySelectorAll(".hand-card")];
    const landed = cards.filter((card) => !card.classList.contains("arriving"));
    if (landed.length) window.places.add(`${cards.length} in hand, ${landed.length} landed`);
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
}"""


def test_a_card_that_lands_moves_no_other_from_under_a_finger(still_server, open_device):
    still_server.deal_next(gus_with("chili", limit=6))
    page = Company(still_server, open_device, bots=0).phone("Ann")
    press(page.locator(card("chili")))
    GusPlayer(page).pull(1, 0, times=5)
    page.evaluate(PLACES_WHILE_DEALING)
    GusPlayer(page).pull(1, 0)
    page.wait_for_function("() => places.has('6 in hand, 6 landed')")
    seen = page.evaluate("[...places]")
    assert "6 in hand, 4 landed" in seen
    assert not any(moment.startswith("5 in hand") for moment in seen)
