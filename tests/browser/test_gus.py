"""Gassy Gus in a real browser, through the visible controls."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.family import Family
from tests.browser.gus_player import HEAD, MOVES, PULL, GusPlayer
from tests.browser.pages import control, press
from tests.browser.player import PLAYABLE
from tests.browser.positions import gus, gus_with
from tests.browser.wire import Wire
from whoopee.games.gus.rules.moves import SODA_PUMPS

LAG_MS = 2000
SIGNALS_A_SECOND = 15
# Deals the person small foods and no 0, so that a whole game takes few pulls.
MILD_HAND_SEED = 1622
BOTS_HAND = "water popcorn macaroni broccoli beans"
WINNER = '[data-test="winner"]'
FOOD_IN_HAND = ".gus-hand .gus-card-name"

# The parts that a player needs and that are off the screen, too small for a finger, or covered.
OUT_OF_REACH = """() => {
  const parts = "seat-badge, card-hand, prompt-line, .gus-pile, .gus-belly, .gus-soda";
  const faults = [...document.querySelectorAll(parts)].filter((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return true;
    if (!part.matches("button")) return false;
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    return Math.min(width, height) < 44 || !part.contains(onTop);
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
  return [...faults.map((part) => part.className || part.localName), ...(scrolls ? ["page"] : [])];
}"""


def card(name):
    return f'[data-test="card"][data-card="{name}"]:not(:has(~ [data-card="{name}"]))'


def soda_button(page, seat):
    return page.locator(f'[data-test="soda"][data-seat="{seat}"]')


def cards_held(page, seat):
    return control(page.locator(f'seat-badge[data-seat="{seat}"]'), "seat-count")


def expect_counts(page, belly, owed):
    expect(control(page, "belly")).to_have_text(str(belly))
    expect(control(page, "owed")).to_have_text(str(owed))


def expect_refusal(page, words):
    refusal = page.locator('[data-test="prompt"][data-refused]:has(img)')
    expect(refusal).to_contain_text(words)


@pytest.fixture
def ann_holding(quick_server, open_device):
    """Seats Ann and Bob at one phone, with Ann to play and holding a given card."""

    def deal(food, limit=18, touch=True):
        quick_server.deal_next(gus_with(food, limit))
        family = Family(quick_server, open_device, "gus", bots=0, sharing=["Bob"])
        wires = []
        page = family.phone("Ann", lambda page: wires.append(Wire(page)), touch=touch)
        player = GusPlayer(page)
        player.tap(MOVES["cover"])
        expect(control(page, "card")).to_have_count(5)
        return page, player, wires[0]

    return deal


def serve(player, food):
    player.tap(card(food))
    expect(control(player.page, "tray")).to_have_attribute("data-card", food)


def play_to_a_winner(page):
    """From the front page, against bots. A touch screen is turned on its side on the way."""
    assert not page.evaluate("isSecureContext")
    pages.play_bots(page, "gus")
    player = GusPlayer(page)

    # On to the pumping of the second turn.
    made = [move for stop in ("pump", "card", "pump") for move in player.play_until(MOVES[stop])]
    assert page.evaluate(OUT_OF_REACH) == []
    if player.touch:
        width, height = page.viewport_size["width"], page.viewport_size["height"]
        page.set_viewport_size({"width": height, "height": width})
        page.wait_for_function(f"() => innerWidth === {height} && !({OUT_OF_REACH})().length")
    made += player.play_until(WINNER)

    assert {"card", "pump"} <= set(made)
    assert page.locator('seat-badge[data-active] [data-test="seat-count"]').text_content() == "0"
    winner = page.locator("seat-badge[data-active] .seat-name").text_content()
    expect(control(page, "winner-names")).to_contain_text(winner)
    expect(control(page, "blasts")).to_be_visible()


@pytest.mark.sounds
def test_a_whole_game_is_played_from_the_front_page_to_a_winner(own_server, open_device):
    page = open_device(360, 640, touch=True)
    page.goto(own_server(pace=0.03, seed=MILD_HAND_SEED).home_url)
    play_to_a_winner(page)


@pytest.mark.parametrize(("width", "height", "touch"), [(1024, 768, True), (1280, 720, False)])
def test_a_game_is_finished_on_a_bigger_screen(instant_server, open_device, width, height, touch):
    instant_server.deal_next(gus("watermelon watermelon", *[BOTS_HAND] * 2, sodas=[2, 0, 0]))
    page = open_device(width, height, touch=touch, reduced_motion="reduce")
    page.goto(instant_server.home_url)
    play_to_a_winner(page)


def test_a_shared_device_hides_each_hand_and_takes_a_soda_from_the_person_waiting(ann_holding):
    page, player, _ = ann_holding("popcorn")
    expect(page.locator(FOOD_IN_HAND)).to_have_count(5)
    press(soda_button(page, 0))
    expect_refusal(page, "someone else's turn")

    serve(player, "popcorn")
    expect(control(page, "card")).to_have_count(4)
    expect(page.locator(FOOD_IN_HAND)).to_have_count(0)
    press(soda_button(page, 1))
    expect_counts(page, belly=0, owed=5)
    expect(soda_button(page, 1)).to_have_accessible_name("Soda from Bob, 1 left")
    expect(soda_button(page, 0)).to_have_accessible_name("Soda from Ann, 2 left")

    player.pull(1, 0, times=5)
    expect(control(page, "cover-name")).to_have_text("Bob")
    expect(control(page, "belly")).to_have_text("5")
    assert control(page, "card").count() == 0
    assert page.locator(".gus-card-name").all_text_contents() == ["Popcorn"]
    assert page.evaluate(OUT_OF_REACH) == []
    player.tap(MOVES["cover"])
    expect(page.locator(FOOD_IN_HAND)).to_have_count(5)


def test_the_tap_after_a_quick_pull_is_not_lost(ann_holding):
    page, player, _ = ann_holding("macaroni")
    serve(player, "macaroni")
    spot = player.point_on('[data-test="soda"][data-seat="1"]')
    player.pull(1, 0, -1)
    player.tap_at(*spot)
    expect_counts(page, belly=1, owed=2 + SODA_PUMPS)


def test_only_a_whole_pump_counts_and_half_of_one_says_why(ann_holding):
    page, player, wire = ann_holding("macaroni")
    serve(player, "macaroni")
    player.pull(0.5, 0)
    expect_refusal(page, "ALL the way up")
    player.pull(1, 0.5)
    expect_refusal(page, "ALL the way down")
    expect_counts(page, belly=0, owed=3)
    player.pull(1, 0)
    expect_counts(page, belly=1, owed=2)
    expect(page.locator("gus-board")).to_have_attribute("data-step", "2")
    assert len(wire.cues("pump")) == 1


def test_five_fast_pumps_on_a_three_give_three_when_replies_are_late(ann_holding):
    page, player, wire = ann_holding("macaroni")
    serve(player, "macaroni")
    wire.hold()
    player.pull(1, 0, times=5)
    expect_counts(page, belly=3, owed=0)
    page.wait_for_timeout(LAG_MS)
    wire.release()
    expect(control(page, "cover-name")).to_have_text("Bob")
    expect(control(page, "belly")).to_have_text("3")
    numbered = [cue.partition(".")[2] for cue in wire.cues("pump") if cue]
    assert numbered == ["1", "2", "3"]


def test_pumps_sent_ahead_of_a_blast_are_taken_back_without_a_scolding(ann_holding):
    page, player, wire = ann_holding("chili", limit=6)
    serve(player, "chili")
    wire.hold()
    player.pull(1, 0, times=7)
    expect_counts(page, belly=7, owed=0)
    wire.release()
    expect(control(page, "happened")).to_contain_text("made Gus blast at 6! +2 cards")
    expect(control(page, "belly")).to_have_text("0")
    expect(cards_held(page, 0)).to_have_text("6")
    assert control(page, "prompt").get_attribute("data-refused") is None


def test_refused_pumps_are_owed_again(ann_holding):
    page, player, wire = ann_holding("macaroni")
    serve(player, "macaroni")
    player.pull(1, 0)
    expect(page.locator("gus-board")).to_have_attribute("data-step", "2")
    wire.hold()
    wire.command("set", paused=True)
    player.pull(1, 0, times=2)
    expect_counts(page, belly=3, owed=0)
    wire.release()
    expect_refusal(page, "paused")
    expect_counts(page, belly=1, owed=2)


def test_a_double_tap_serves_one_food(ann_holding):
    page, player, wire = ann_holding("macaroni")
    spot = player.point_on(card("macaroni"))
    wire.hold()
    player.tap_at(*spot)
    player.tap_at(*spot)
    player.tap(f'{PLAYABLE}:not([data-card="macaroni"]):last-child')
    wire.release()
    expect_counts(page, belly=0, owed=3)
    assert wire.moves() == ["play macaroni"]


def test_a_pump_can_be_made_by_keyboard_or_with_one_tap(ann_holding):
    page, player, _ = ann_holding("macaroni", touch=False)
    page.keyboard.press("Tab")
    page.locator(card("macaroni")).press("Enter")
    expect(page.locator(HEAD)).to_be_focused()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowDown")
    expect_counts(page, belly=1, owed=2)

    press(control(page, "menu"))
    press(control(page, "one-tap-pump"))
    page.keyboard.press("Escape")
    player.tap(MOVES["tap-pump"])
    expect_counts(page, belly=2, owed=1)


def test_a_big_screen_sees_the_head_move_and_no_hand(ann_holding, open_device):
    page, player, wire = ann_holding("macaroni", touch=False)
    screen = open_device(1280, 720, reduced_motion="reduce")
    screen.goto(f"{page.url}/tv")
    serve(player, "macaroni")
    expect_counts(screen, belly=0, owed=3)
    assert control(screen, "card").count() == control(screen, "soda").count() == 0

    x, y = player.point_on(HEAD)
    whole_pull = PULL * page.locator(HEAD).bounding_box()["height"]
    # The page's clock moves only when told, so the rate does not depend on this machine's speed.
    now = time.time()
    page.clock.set_fixed_time(now)
    page.clock.pause_at(now)
    page.mouse.move(x, y)
    page.mouse.down()
    steps, step_ms, rest_ms = 20, 20, 100
    for step in range(1, steps + 1):
        page.mouse.move(x, y - whole_pull * step / steps)
        page.clock.run_for(step_ms)
    page.clock.run_for(rest_ms)
    expect(screen.locator(".puppet-head")).to_have_attribute("style", re.compile(r"Y\(-6%\)"))
    assert 3 < len(wire.signals()) <= SIGNALS_A_SECOND * (steps * step_ms + rest_ms) / 1000 + 1
    page.clock.resume()
    page.mouse.move(x, y)
    expect_counts(screen, belly=1, owed=2)


def test_the_rules_page_agrees_with_the_rules_and_is_the_same_at_a_table(quick_server, open_device):
    page = open_device(reduced_motion="reduce")
    page.goto(quick_server.home_url)
    press(control(page, "game-gus"))
    press(control(page, "rules"))
    expect(page.locator("[data-ruling]", has_text="from 6 to 18")).to_have_count(1)
    in_the_box = pages.rulebook_words(page).all_text_contents()
    assert f"They owe {SODA_PUMPS} more pumps" in " ".join(in_the_box)
    soda = control(page, "rulebook").get_by_role("img", name="Belly Buster Soda")
    expect(soda.locator(".gus-card-number")).to_have_text(f"+{SODA_PUMPS}")

    page.reload()
    pages.play_bots(page, "gus")
    press(control(page, "menu"))
    press(control(page, "rules"))
    expect(pages.rulebook_words(page)).to_have_text(in_the_box)
