"""Fart! in a real browser, against the real server."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

import whoopee
from tests.browser.fart_player import FartPlayer
from tests.browser.pages import control, lift_cover, play_bots, play_together, press, rulebook_words
from tests.browser.player import PLAYABLE
from tests.browser.positions import MISFITS, fart, fart_round_ending
from tests.browser.wire import Wire

PHONE = {"width": 360, "height": 640, "touch": True}
TABLET = {"width": 1024, "height": 768, "touch": True}
LAPTOP = {"width": 1280, "height": 720}

# Picked only to save time.
SHORT_GAME_SEED = 219
# A brisk table may move on before these taps land, and a different game would follow.
RACES = {"call-out", "miss-turn"}

PLAIN_HAND = "red:teeny-weeny red:wet-rasper red:puff-puff blue:wet-rasper blue:puff-puff"

PAD = '[data-test="score-pad"] h2'
WINNER = '[data-test="winner-names"]'
DRAW = '[data-test="draw"]'
LAST_FART = '[data-test="last-fart"]'

# What is wrong with the table's layout, if anything.
LAYOUT_FAULTS = """() => {
  const page = document.documentElement;
  const faults = page.scrollWidth > innerWidth || page.scrollHeight > innerHeight ? ["scroll"] : [];
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .map((each) => [each.ariaLabel ?? each.textContent, each.getBoundingClientRect()])
    .filter(([, box]) => box.width);
  const apart = boxes(`seat-badge, .fart-pile, .fart-discard, .fart-compass, .prompt-now,
    .fart-last, card-hand, .code-sign, [data-test="menu"], [data-test="mute"]`);
  for (const [name, box] of [...apart, ...boxes(".hand-card")]) {
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      faults.push(`${name} is off the screen`);
  }
  for (const [at, [name, a]] of apart.entries()) for (const [other, b] of apart.slice(at + 1)) {
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    if (across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
      faults.push(`${name} overlaps ${other}`);
  }
  for (const [name, box] of boxes("fart-board button")) {
    if (Math.min(box.width, box.height) < 43.5) faults.push(`${name} is too small`);
  }
  return faults;
}"""

# Counts the changes to the page while the cover is up, and the faces of cards that they leave.
WATCH_THE_COVER = """() => {
  const seen = { covered: 0, faces: 0 };
  new MutationObserver(() => {
    if (document.querySelector('[data-test="cover"]').hidden) return;
    seen.covered += 1;
    seen.faces += [...document.querySelectorAll("fart-board .fart-card-drawing")]
      .filter((name) => !name.closest('[data-test="discard"], [data-refused]')).length;
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
  window.seen = seen;
}"""


def holding(hand):
    """The first of three hands, with a red Stink Bomb to follow."""
    return fart(hand, " ".join(MISFITS[:5]), " ".join(MISFITS[5:]))


def card(name):
    return f'[data-test="card"][data-card="{name}"]'


def cards_of(page, seat):
    return control(page.locator(f'seat-badge[data-seat="{seat}"]'), "seat-count")


def moves_sent(page):
    """A list that grows by each move that the page sends."""
    moves = []

    def note(frame):
        if (message := json.loads(frame))["type"] == "move":
            moves.append(message["move"])

    page.on("websocket", lambda socket: socket.on("framesent", note))
    return moves


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")


def column(scope, name):
    return [int(text) for text in control(scope, name).all_inner_texts()]


@pytest.fixture
def visit(still_server, open_device):
    def open_front_page(device, position=None, server=still_server, prepare=None):
        if position:
            server.deal_next(position)
        page = open_device(**device, reduced_motion="reduce")
        if prepare:
            prepare(page)
        page.goto(server.home_url)
        return page

    return open_front_page


def expect_the_lowest_total_to_win(page):
    winner = control(page, "winner")
    totals = column(winner, "total")
    assert totals == sorted(totals)
    assert totals[-1] >= 200
    expect(page.locator(WINNER)).to_contain_text(winner.locator("li bdi").first.inner_text())


@pytest.mark.sounds
def test_a_whole_game_is_played_from_the_front_page_to_a_winner(own_server, open_device):
    page = open_device(**PHONE)
    page.goto(own_server(pace=0.01, seed=SHORT_GAME_SEED).home_url)
    play_bots(page, "fart")
    expect(control(page, "card")).to_have_count(5)
    player = FartPlayer(page, never=RACES)
    player.play_until(PAD)
    assert column(page, "total") == column(page, "points")
    resize(page, PHONE["height"], PHONE["width"])
    player.play_until(WINNER)
    expect_the_lowest_total_to_win(page)


@pytest.mark.parametrize("device", [TABLET, LAPTOP], ids=["tablet", "laptop"])
def test_a_game_is_finished_on_a_bigger_screen(visit, instant_server, device):
    page = visit(device, fart_round_ending(scores=[170, 180, 150]), instant_server)
    play_bots(page, "fart")
    player = FartPlayer(page, never=RACES)
    made = player.play_until(FartPlayer.moves["last-fart"])
    if player.touch:
        resize(page, device["height"], device["width"])
    made += player.play_until(WINNER)
    assert set(made) == {"draw", "card", "choice", "last-fart"}
    assert column(control(page, "winner"), "total") == [170, 175, 205]
    expect_the_lowest_total_to_win(page)


def test_eight_seats_fit_every_screen_in_playing_order(visit, open_device):
    page = visit(LAPTOP)
    play_together(page, "fart", ["Wilhelmina Wu", "אביגיל שרה"], bots=[None] * 6)
    lift_cover(page)
    watcher = open_device(1920, 1080, reduced_motion="reduce")
    watcher.goto(page.url)
    expect(watcher.locator("seat-badge")).to_have_count(8)
    expect(control(watcher, "card")).to_have_count(0)
    expect(watcher.locator(LAST_FART)).to_be_hidden()

    for each in page, watcher:
        for width, height in (360, 640), (640, 360), (1024, 768), (768, 1024), (1920, 1080):
            resize(each, width, height)
            assert each.evaluate(LAYOUT_FAULTS) == [], (width, height)
            bearings = each.locator("seat-badge").evaluate_all(
                """(seats) => seats.sort((a, b) => a.dataset.seat - b.dataset.seat).map((seat) => {
                  const { x, y, width: w, height: h } = seat.getBoundingClientRect();
                  return Math.atan2(y + h / 2 - innerHeight / 3, x + w / 2 - innerWidth / 2);
                })"""
            )
            start = bearings.index(min(bearings))
            assert bearings[start:] + bearings[:start] == sorted(bearings), (width, height)

    watcher.goto(f"{page.url}/tv")
    expect(watcher.locator(".code-sign")).to_be_visible()
    expect(watcher.locator("seat-badge")).to_have_count(8)
    for size in (1280, 720), (1920, 1080):
        resize(watcher, *size)
        assert watcher.evaluate(LAYOUT_FAULTS) == [], size


def test_people_sharing_a_device_call_and_call_out_and_never_see_a_covered_hand(
    instant_server, open_device
):
    hands = "red:puff-puff red:wet-rasper", "red:teeny-weeny red:pant-ripper red:eggy-stinker"
    instant_server.deal_next(fart(*hands, draw=" ".join(MISFITS)))
    # With animations, as a card in the air must not show either.
    page = open_device(**PHONE)
    page.goto(instant_server.home_url)
    names = ["Ann", "Bob"]
    play_together(page, "fart", names)
    expect(control(page, "cover")).to_be_visible()
    expect(control(page, "card")).to_have_count(0)
    page.evaluate(WATCH_THE_COVER)

    player = FartPlayer(page, never={"last-fart", "call-out"})
    player.play_until('[data-test="call-out"]')
    label = control(page, "call-out").get_attribute("aria-label")
    caught = cards_of(page, names.index(label.split()[-1]))
    expect(caught).to_have_text("1")
    player.tap('[data-test="call-out"]')
    expect(caught).to_have_text("5")
    expect(control(page, "call-out")).to_have_count(0)

    player.never.clear()
    player.play_until(f'{LAST_FART}[aria-pressed="true"]')
    player.never.add("cover")
    player.play_until('seat-badge:has([aria-label="has called LAST FART"])')
    player.never.clear()
    player.play_until(PAD)
    seen = page.evaluate("seen")
    assert seen["covered"] > 0
    assert seen["faces"] == 0


def test_a_refused_card_stays_in_the_hand_and_says_why_with_a_picture(visit):
    page = visit(PHONE, holding(PLAIN_HAND))
    play_bots(page, "fart")
    colour = re.search(r"is (\w+)", control(page, "compass").get_attribute("aria-label"))[1]
    FartPlayer(page).tap('[data-test="card"][data-playable="false"]')

    prompt = control(page, "prompt")
    expect(prompt).to_contain_text(f"That doesn't match. Play a {colour} card")
    expect(prompt.locator(f'img[src*="colours/{colour}.svg"]').first).to_be_visible()
    expect(control(page, "card")).to_have_count(5)


def test_a_double_tap_plays_once_though_another_card_slides_under_the_finger(visit):
    page = visit(LAPTOP, holding(PLAIN_HAND))
    moves = moves_sent(page)
    play_bots(page, "fart")
    x, y = FartPlayer(page).point_on(f"{PLAYABLE}:nth-child(3)")
    mouse = page.context.new_cdp_session(page)

    def click(when):
        # Each click carries its own time, so a slow machine does not pull the two apart.
        for kind in "mousePressed", "mouseReleased":
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            mouse.send("Input.dispatchMouseEvent", {**event, "timestamp": when})

    began = time.time()
    click(began)
    expect(control(page, "card")).to_have_count(4)
    assert page.evaluate("(at) => !!document.elementFromPoint(...at).closest('.hand-card')", [x, y])
    click(began + 0.25)
    # Messages keep their order, so once this one is answered the second click has had its chance.
    press(page.locator(DRAW))
    expect(control(page, "prompt")).to_have_attribute("data-refused", "true")
    assert [move.split()[0] for move in moves] == ["play", "draw"]


def test_a_draw_that_is_slow_to_be_answered_shows_at_once_and_counts_once(visit):
    wires = []
    page = visit(PHONE, prepare=lambda page: wires.append(Wire(page)))
    [wire] = wires
    play_bots(page, "fart")
    wire.keep_back("draw")
    player = FartPlayer(page)
    player.tap(DRAW)
    expect(page.locator(DRAW)).to_have_class(re.compile("lifted"))
    player.tap(DRAW)
    player.tap('[data-test="card"]')
    wire.deliver()
    expect(control(page, "card")).to_have_count(6)
    expect(page.locator(".lifted")).to_have_count(0)

    # Messages keep their order, so once a reaction is sent those taps have had their chance.
    press(control(page, "react"))
    press(control(page, "reaction").first)
    wire.until(wire.signals)
    assert wire.moves() == ["draw"]


def test_a_drawn_card_may_be_kept(visit):
    page = visit(TABLET)
    play_bots(page, "fart")
    player = FartPlayer(page)
    player.tap(DRAW)
    player.tap('[data-test="keep"]')

    expect(page.locator("seat-badge[data-active]")).to_have_attribute("data-seat", "1")
    expect(control(page, "card")).to_have_count(6)


@pytest.mark.parametrize("turn", [0, 1], ids=["own-turn", "waiting"])
def test_each_of_25_cards_shows_a_fingertip_on_a_small_phone(visit, turn):
    cards = whoopee.new_game("fart", players=2, seed=1).position()["draw"]
    hands = " ".join(cards[:25]), " ".join(cards[25:30]), " ".join(cards[30:35])
    top = next(card for card in cards[35:] if ":" in card)
    page = visit(PHONE, fart(*hands, top=top, turn=turn))
    play_bots(page, "fart")
    expect(control(page, "card")).to_have_count(25)
    for width, height in (360, 640), (640, 360):
        resize(page, width, height)
        assert page.evaluate(LAYOUT_FAULTS) == []
        hidden = control(page, "card").evaluate_all(
            """(cards) => cards.filter((card) => {
              const { x, y } = card.getBoundingClientRect();
              return ![[3, 3], [43, 3], [3, 43], [43, 43]].every(([across, down]) =>
                card.contains(document.elementFromPoint(x + across, y + down)));
            }).map((card) => card.dataset.card)"""
        )
        assert hidden == [], (width, height)


def test_last_fart_can_be_pressed_while_the_colour_is_being_chosen(visit):
    page = visit(PHONE, holding(PLAIN_HAND.replace("blue:puff-puff", "gas-mask")))
    play_bots(page, "fart")
    player = FartPlayer(page)
    player.tap(card("gas-mask"))
    for size in (640, 360), (360, 640):
        resize(page, *size)
        expect(control(page, "chooser")).to_be_visible()
        player.point_on(LAST_FART)
    player.tap(LAST_FART)
    expect(control(page, "prompt")).to_contain_text("second-to-last card")

    player.tap('[data-test="cancel-choice"]')
    expect(control(page, "chooser")).to_be_hidden()
    expect(control(page, "card")).to_have_count(5)


def test_a_barn_burner_swaps_hands_with_the_chosen_player(visit):
    position = holding(PLAIN_HAND.replace("blue:puff-puff", "red:barn-burner"))
    theirs = whoopee.from_position(position).view(2).as_dict()["hand"]
    page = visit(PHONE, position)
    play_bots(page, "fart")
    player = FartPlayer(page)
    player.tap(card("red:barn-burner"))
    player.tap('[data-test="swap-2"]')

    expect(cards_of(page, 2)).to_have_text("4")
    assert control(page, "card").evaluate_all("(all) => all.map((c) => c.dataset.card)") == theirs


def test_the_host_finishes_after_a_round_and_starts_a_rematch(visit, instant_server):
    page = visit(PHONE, fart_round_ending(), instant_server)
    play_bots(page, "fart")
    player = FartPlayer(page, never={"next-round", *RACES})
    player.play_until(PAD)
    totals = column(page, "total")
    for name in "finish", "finish-no", "finish", "finish-yes":
        player.tap(f'[data-test="{name}"]')
    expect(page.locator(WINNER)).to_be_visible()
    assert column(control(page, "winner"), "total") == totals

    press(control(page, "rematch"))
    expect(control(page, "winner")).to_be_hidden()
    expect(control(page, "card")).to_have_count(5)
    expect(control(page, "happened")).to_contain_text("Round 1")


def test_the_rules_page_away_from_a_table_agrees_with_the_box(visit):
    page = visit(PHONE)
    press(control(page, "game-fart"))
    press(control(page, "rules"))
    control(page, "rulebook").wait_for()
    from_the_front_page = rulebook_words(page).all_text_contents()

    page.reload()
    play_bots(page, "fart")
    press(control(page, "menu"))
    press(control(page, "rules"))
    expect(rulebook_words(page)).to_have_text(from_the_front_page)
