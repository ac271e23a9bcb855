/** What is in a game's box: a quick game, a lobby, a big screen, or the rules. */

import { createTable } from "../../platform/api.js";
import { canPlay, hostElsewhere, othersCanJoin } from "../../platform/edition.js";
import { prefs } from "../../platform/prefs.js";
import { asRefusal } from "../../platform/refusal.js";
import { say } from "../../platform/words.js";
import { fetchGameAhead, gameLogo } from "../../table/games.js";
import { showRules } from "../../table/rules.js";
import { button, el, icon } from "../../ui/dom.js";
import { FACES, readyName } from "../../ui/faces.js";
import { openSheet } from "../../ui/sheet.js";
import { refusalLine } from "../../ui/trouble.js";
import { levelChoice } from "./levels.js";

/** Whoever was last first on this device, or else an animal picked once by chance. */
function usualPlayer() {
  if (!prefs.get("name") || !FACES.includes(prefs.get("face"))) {
    const face = FACES[Math.floor(Math.random() * FACES.length)];
    prefs.set("face", face);
    prefs.set("name", readyName(face));
  }
  return { name: prefs.get("name"), face: prefs.get("face") };
}

/** @param {{id: string} & import("../../table/contract.js").BoxArt} game @param {import("../../ui/page.js").Go} go */
export function openBox(game, go) {
  fetchGameAhead(game.id);
  const refusal = refusalLine();

  const level = levelChoice(game.levels ?? ["easy"]);

  /** @param {{name?: string, face?: string, bots?: string[]}} seats none for a big screen */
  async function start(seats) {
    for (const way of ways) way.disabled = true;
    refusal.tell(null);
    try {
      const code = await createTable({ game: game.id, ...seats });
      prefs.set("hasGames", true);
      if (!seats.name) prefs.set("screenOf", code);
      if (sheet.isConnected) go(seats.name ? `t/${code}` : `t/${code}/tv`);
    } catch (error) {
      refusal.tell(asRefusal(error));
      for (const way of ways) way.disabled = false;
    }
  }

  const bots = () => Array(game.bots).fill(level.chosen());
  const ways = [
    way("bots", "robot", () => start({ ...usualPlayer(), bots: bots() })),
    way("people", "people", () => start(usualPlayer())),
    ...(othersCanJoin ? [way("tv", "tv", () => start({}))] : []),
  ];
  const [alone, ...together] = ways;
  const offers = canPlay()
    ? [alone, level.element, ...together]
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

/** @param {"bots" | "people" | "tv"} kind @param {string} picture @param {() => Promise<void>} onPress */
function way(kind, picture, onPress) {
  const usually = say(`front.way-hints.${kind}`);
  const hint = el("small", { "aria-live": "polite" }, usually);
  const element = el(
    "button",
    {
      type: "button",
      class: `btn way ${kind === "bots" ? "go" : ""}`,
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
