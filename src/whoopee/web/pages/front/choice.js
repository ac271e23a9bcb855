/** What is in a game's box: a quick game, a lobby, a big screen, or the rules. */

import { createTable } from "../../platform/api.js";
import { canPlay, hostElsewhere, othersCanJoin } from "../../platform/edition.js";
import { usualDeck } from "../../platform/my-decks.js";
import { prefs } from "../../platform/prefs.js";
import { asRefusal } from "../../platform/refusal.js";
import { usual } from "../../platform/usual.js";
import { say } from "../../platform/words.js";
import { fetchGameAhead, gameLogo } from "../../table/games.js";
import { showRules } from "../../table/rules.js";
import { button, el, icon } from "../../ui/dom.js";
import { usualPlayer } from "../../ui/faces.js";
import { openSheet } from "../../ui/sheet.js";
import { refusalLine } from "../../ui/trouble.js";
import { againstBots, openMore, waysAlone } from "./alone.js";

/** @param {import("./alone.js").Box} game @param {import("../../ui/page.js").Go} go */
export function openBox(game, go) {
  fetchGameAhead(game.id);
  const refusal = refusalLine();

  /** @param {Omit<import("../../platform/api.js").NewTable, "game">} wish no name for a big screen */
  async function start(wish) {
    for (const way of ways) way.disabled = true;
    refusal.tell(null);
    try {
      const deck = (await usualDeck(game.id))?.deck;
      const code = await createTable({ game: game.id, deck, ...wish });
      prefs.set("hasGames", true);
      if (!wish.name) prefs.set("screenOf", code);
      if (sheet.isConnected) go(wish.name ? `t/${code}` : `t/${code}/tv`);
    } catch (error) {
      refusal.tell(asRefusal(error));
      for (const way of ways) way.disabled = false;
    }
  }

  const { rules: houseRules, relaxed } = usual(game.id).house ?? {};
  const house = { rules: houseRules, relaxed };
  const alone = waysAlone(game).map(({ kind, picture, isUsual }) => {
    const control = way(kind, picture, () =>
      start({ ...usualPlayer(), ...againstBots(game, kind) }),
    );
    control.classList.add("alone-way", isUsual ? "go" : "plain");
    return control;
  });
  const together = [
    way("people", "people", () => start({ ...usualPlayer(), ...house })),
    ...(othersCanJoin ? [way("tv", "tv", () => start(house))] : []),
  ];
  const ways = [...alone, ...together];
  const more = button({
    label: say("front.more"),
    icon: "gear",
    hideLabel: true,
    className: "round plain",
    test: "more",
    onPress: () => openMore(game, () => openBox(game, go)),
  });
  const bots = el(
    "section",
    { class: "ways-alone", "aria-label": say("front.play-the-bots") },
    el("h3", null, icon("robot"), say("front.play-the-bots"), more),
    el("div", null, ...alone),
  );
  const offers = canPlay()
    ? [bots, ...together]
    : [el("p", { class: "refusal", "data-test": "old-browser" }, say("old-browser.cannot-deal"))];
  const rules = button({
    label: say("common.rules"),
    icon: "book",
    className: "plain",
    test: "rules",
    onPress: () => showRules(game.id, null),
  });
  const sheet = openSheet(
    { title: say(`${game.id}.title`), test: "choice", className: "choice", modal: true },
    gameLogo(game.id),
    refusal.element,
    ...offers,
    !othersCanJoin && needsHost(),
    rules,
  );
}

function needsHost() {
  const link =
    hostElsewhere &&
    el(
      "a",
      { class: "btn small plain", href: hostElsewhere, "data-test": "host-link" },
      icon("link"),
      say("one-device.go-to-host", { host: new URL(hostElsewhere).host }),
    );
  const line = el("p", null, say("one-device.needs-host"));
  return el("div", { class: "needs-host", "data-test": "needs-host" }, line, link);
}

/** @param {string} kind @param {string} picture @param {() => Promise<void>} onPress */
function way(kind, picture, onPress) {
  const usually = say(`front.way-hints.${kind}`);
  const hint = el("small", { "aria-live": "polite" }, usually);
  const element = el(
    "button",
    {
      type: "button",
      class: "btn way",
      "data-test": `play-${kind}`,
    },
    icon(picture),
    el("span", null, say(`front.ways.${kind}`), hint),
  );
  element.addEventListener("click", async () => {
    element.classList.add("waiting");
    hint.textContent = say("front.shuffling");
    await onPress();
    // It stays disabled if the table is on its way.
    if (element.disabled) return;
    element.classList.remove("waiting");
    hint.textContent = usually;
    element.focus();
  });
  return element;
}
