"""House rules and a family's deck, from the lobby to the boards and the rules pages."""

import json

from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.axe import assert_accessible
from tests.browser.bare_device import device_at
from tests.browser.company import seat
from tests.browser.family import FART_DECK, GUS_DECK, MARKUP, Family, seed_where
from tests.browser.fart_player import FartPlayer
from tests.browser.gus_player import GusPlayer
from tests.browser.noisy import KIND, SPY, three_with_a_duvet_lifter
from tests.browser.pages import arrive, control, press
from tests.browser.player import PLAYABLE
from tests.browser.positions import fart, first_deal_where
from tests.clients import new_token
from whoopee.games import box_of
from whoopee.games.gus.rules.house_rules import BELLIES

WINNER = '[data-test="winner"]'
NEXT_ROUND = '[data-test="next-round"]'
SWITCHES = ["must_play", "stacking", "bounce_costs_turn", "last_card_penalty", "noise_penalty"]
CROWDED = """() => {
  const boxes = [...document.querySelectorAll(".tile, .changes > li, .lobby footer")];
  const clash = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const places = boxes.map((each) => each.getBoundingClientRect());
  return places.some((one, at) => places.slice(0, at).some((other) => clash(one, other)));
}"""
ENDLESS = "document.getAnimations().some((each) => each.effect.getTiming().iterations > 100)"
# For each value of each rule, the lines that the rules page marks as the table's own.
HOUSE_LINES = """async (game) => {
  const box = await (await fetch(`/api/games/${game}`)).json();
  const { rulesPage } = await pageModule(`games/${game}/game.js`);
  const found = [];
  for (const [key, choices] of Object.entries(box.choices)) {
    for (const value of Array.isArray(choices) ? choices : [choices.from, choices.to]) {
      const rules = { ...box.rules, [key]: value };
      if (key.startsWith("own_") && value !== box.rules[key]) rules.belly = "own";
      const page = await rulesPage({ game, deck: box.deck, rules, options: {} });
      const lines = [...page.querySelectorAll("[data-house]")].map((line) => line.textContent);
      found.push([key, value, lines.join(" ")]);
    }
  }
  return found;
}"""


def expect_prompt(page, words):
    expect(page.locator('[data-test="prompt"]:has(img)')).to_contain_text(words)


def test_the_host_chooses_rules_and_a_deck_and_everyone_sees_them(
    still_server, open_device, tmp_path
):
    tv = open_device(1920, 1080)
    tv.goto(still_server.home_url)
    code = pages.open_tv(tv, "fart")
    assert not tv.evaluate(ENDLESS)
    tv.emulate_media(reduced_motion="reduce")
    host = arrive(open_device, f"{still_server.home_url}/t/{code}", expect_errors=["400"])
    pages.join(host, "Ann")
    pages.choose_preset(host, "chaos")
    changes = control(tv, "changes")
    expect(changes.locator("li").first).to_have_text("Chaos")

    sheet = pages.open_house_rules(host)
    for key in SWITCHES:
        press(control(sheet, f"rule-{key}"))
    press(control(control(sheet, "rule-target"), "less"))
    expect(changes).to_contain_text("Play to 150")
    with host.expect_download() as download:
        press(control(sheet, "get-csv"))
    box = download.value.path().read_text(encoding="utf-8-sig")
    file = tmp_path / "<b>Ours.csv"
    file.write_text(box.replace("Wet Rasper,1,,5", "Wet Rasper,1,,lots"), encoding="utf-8")
    assert pages.offer_deck(host, file).startswith("Line 3: points")
    assert_accessible(host)
    file.write_text(box.replace("Wet Rasper,1", "Soggy Dog,2"), encoding="utf-8")
    assert pages.offer_deck(host, file) == ""
    expect(changes).to_contain_text("<b>Ours: 59 cards")
    press(control(sheet, "box-deck"))
    expect(changes).not_to_contain_text("Ours")
    assert pages.offer_deck(host, file) == ""
    pages.close_house_rules(host)
    for _ in range(4):
        pages.add_bot(host)
    expect(control(tv, "seat")).to_have_count(5)
    assert not tv.evaluate(CROWDED)

    pages.start(host)
    expect(control(host, "card")).to_have_count(6)
    press(control(host, "menu"))
    sheet = pages.open_house_rules(host)
    expect(control(sheet, "changes").locator("li")).to_have_count(12)
    expect(control(sheet, "preset")).to_have_count(0)
    pages.close_house_rules(host)
    press(control(host, "menu"))
    press(control(host, "rules"))
    expect(control(host, "rulebook").get_by_role("img", name="Soggy Dog").first).to_be_visible()
    expect(host.locator("[data-house]", has_text="reaches 150")).to_have_count(1)
    assert_accessible(host)


def test_the_rules_pages_mark_every_house_rule_and_nothing_else(quick_server, open_device):
    page = arrive(open_device, quick_server.home_url)
    for game in "fart", "gus":
        printed = box_of(game).house.read(None)
        found = page.evaluate(HOUSE_LINES, game)
        assert {key for key, _, _ in found} == set(printed)
        for key, value, lines in found:
            assert bool(lines) == (value != printed[key]), (key, value, lines)
            assert "undefined" not in lines
    limits = page.evaluate("import('/web/games/gus/belly.js').then(({ LIMITS }) => LIMITS)")
    assert {belly: tuple(pair) for belly, pair in limits.items()} == BELLIES


def test_fart_says_what_the_house_rules_allow_with_a_familys_cards(quick_server, open_device):
    rules = {"hand_size": 2, "one_round": True, "calls": "automatic"}
    rules |= {"must_play": True, "draw_until_play": True}

    def draws_two_and_plays_the_markup(game):
        if game.legal_moves(0) != ["draw"]:
            return False
        game.apply(0, "draw")
        return len(game.view(0).hand) == 4 and game.view(0).drawn.endswith(":nan")

    settings = {"rules": rules, "deck": FART_DECK}
    quick_server.deal_next(first_deal_where(draws_two_and_plays_the_markup, "fart", **settings))
    page = Family(quick_server, open_device, "fart", **settings).phone("Ann")
    player = FartPlayer(page)
    expect(control(page, "happened")).to_contain_text("Just one round")
    expect(control(page, "last-fart")).to_be_hidden()
    expect_prompt(page, "Draw until one does")
    player.tap('[data-test="draw"]')
    expect_prompt(page, "It fits! Play it.")
    expect(control(page, "happened")).to_have_text("You drew 2 cards")
    expect(control(page, "keep")).to_be_hidden()
    player.tap('[data-test="draw"]')
    expect_prompt(page, "you must")
    player.tap(PLAYABLE)
    expect(control(page, "announced")).to_contain_text(MARKUP)

    made = player.play_until(WINNER)
    assert not {"next-round", "last-fart", "call-out"} & set(made)


def test_in_unos_style_a_player_is_caught_before_the_next_move(quick_server, open_device):
    rules = {"hand_size": 2, "calls": "uno"}
    quick_server.deal_next(fart("red:puff-puff blue:wet-rasper", "red:wet-rasper blue:puff-puff"))
    family = Family(quick_server, open_device, "fart", bots=0, sharing=["Bob"], rules=rules)
    page = family.phone("Ann")
    player = FartPlayer(page)
    for selector in '[data-test="cover"]', PLAYABLE, '[data-test="call-out"]':
        player.tap(selector)
    expect(control(seat(page, 0), "seat-count")).to_have_text("5")
    expect(control(seat(page, 1), "seat-count")).to_have_text("2")


def test_no_voice_reads_over_a_microphone_and_silence_can_be_free(server_at, open_device):
    server = server_at(0.5)
    server.deal_next(three_with_a_duvet_lifter())
    settings = {"rules": {"noise_penalty": False}, "options": {"noise": "microphone"}}
    family = Family(server, open_device, "fart", ["Ann", "Bob", "Cat"], bots=0, **settings)
    reads = "localStorage['whoopee.readAloud'] = true;"
    bob = family.phone("Bob", prepare=lambda page: page.add_init_script(reads + SPY))

    with device_at(server, family.code, family.tokens["Ann"]) as ann:

        def send(kind, **fields):
            ann.send(json.dumps({"type": kind, "id": new_token(), **fields}))

        def next_play(wanted):
            while not ((message := json.loads(ann.recv(20)))["type"] == "play" and wanted(message)):
                pass
            return message

        cues = next_play(bool)["sights"][0]["cues"]
        send("ear", on=True)
        bob.wait_for_function("() => spied.said.at(-1)?.includes('Ann')")
        move = next(move for move in cues if KIND in move)
        send("move", seat=0, move=move, cue=cues[move])
        for attempt in 1, 2:
            play = next_play(lambda play, n=attempt: (play["hearing"] or {}).get("attempt") == n)
            send("heard", cue=play["hearing"]["cue"], noise=False)
        expect(control(bob, "happened")).to_contain_text("got away with it")

    announced = control(bob, "announced").text_content()
    assert all(words in announced for words in ("make the noise", "Again", "Never mind"))
    bob.wait_for_function("() => spied.said.some((words) => /Your turn|Nothing fits/.test(words))")
    assert not [
        words for words in bob.evaluate("spied.said") if "noise" in words or "Again" in words
    ]
    expect(control(seat(bob, 0), "seat-count")).to_have_text("4")


def test_a_best_of_three_shows_the_standings_and_moves_the_start_left(own_server, open_device):
    settings = {"rules": {"hand_size": 2, "sodas": 0, "best_of": 3}, "deck": GUS_DECK}
    seed = seed_where(lambda game: "wide" not in str(game.position()["hands"]), "gus", **settings)
    family = Family(own_server(pace=0.03, seed=seed), open_device, "gus", **settings)
    page = family.phone("Ann")
    expect(control(page, "card")).to_have_count(2)
    expect(control(page, "soda")).to_be_hidden()
    player = GusPlayer(page)
    player.play_until(NEXT_ROUND)

    page.reload()
    standings = control(page, "standing")
    expect(control(page, "score-pad").locator("h2")).to_have_text("Ann wins round 1!")
    expect(standings.nth(0).get_by_role("img", name="1 round won")).to_be_visible()
    expect(control(standings.nth(1), "starts")).to_be_visible()
    expect(control(page, "starts")).to_have_count(1)
    assert_accessible(page)
    bot = seat(page, 1).locator(".seat-name").text_content()
    press(page.locator(NEXT_ROUND))
    expect(control(page, "announced")).to_contain_text(f"{bot} starts.")
    expect(seat(page, 0).get_by_role("img", name="1 round won")).to_be_visible()

    player.play_until(f"{NEXT_ROUND}, {WINNER}")
    expect(control(standings.nth(0), "starts")).to_be_visible()
    for button in "finish", "finish-yes":
        press(control(page, button))
    expect(control(page, "winner-names")).to_contain_text(" win!")
    expect(control(page, "blasts").get_by_role("img", name="1 round won")).to_have_count(2)
