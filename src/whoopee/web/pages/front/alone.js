/** A game against the bots: the ways to play it, and the sheet with the rest. The device remembers. */

import { prefs } from "../../platform/prefs.js";
import { remember, usual } from "../../platform/usual.js";
import { say } from "../../platform/words.js";
import { paceChoice } from "../../table/pace.js";
import { DeckShelf } from "../../ui/deck-shelf.js";
import { button, el, icon } from "../../ui/dom.js";
import { Picker } from "../../ui/picker.js";
import { openSheet } from "../../ui/sheet.js";

/** @typedef {Awaited<ReturnType<typeof import("../../table/games.js").loadBoxes>>[number]} Box */

const PICTURES = { little: "baby", quick: "house-quick", bots: "trophy", ours: "house-rules" };
/** @type {Record<string, string | undefined>} */
const PRESETS = { little: "little-ones", quick: "quick" };

/** `bots` is the whole game, and `ours` is by this device's own mix of house rules. @param {Box} game */
export function waysAlone(game) {
  const { way = game.hasPresets ? "quick" : "bots", house } = usual(game.id);
  const isOwnMix = house && !["rulebook", ...Object.values(PRESETS)].includes(house.preset ?? "");
  return Object.entries(PICTURES)
    .filter(([kind]) => (kind === "ours" ? isOwnMix : game.hasPresets || kind === "bots"))
    .map(([kind, picture]) => ({ kind, picture, isUsual: kind === way }));
}

/** @param {Box} game */
const levelOf = ({ levels = ["easy"] }) =>
  levels.find((it) => it === prefs.get("level")) ?? levels[0];
/** @param {Box} game */
const botsOf = (game) => usual(game.id).bots ?? game.bots;

/** What to ask a new table for. @param {Box} game @param {string} way */
export function againstBots(game, way) {
  const { way: before, house } = usual(game.id);
  if (way === "little" || before === "little") prefs.set("readAloud", way === "little");
  remember(game.id, { way });
  return {
    bots: Array(botsOf(game)).fill(levelOf(game)),
    pace: prefs.get("pace"),
    ...(way === "ours"
      ? { rules: house?.rules, relaxed: house?.relaxed }
      : { preset: PRESETS[way] }),
  };
}

/** @param {Box} game @param {() => void} done */
export function openMore(game, done) {
  const levels = (game.levels ?? []).map((value, rank) => {
    const robots = Array.from({ length: rank + 1 }, () => icon("robot"));
    return { value, content: [el("span", null, ...robots), say(`lobby.levels.${value}`)] };
  });
  const [fewest, most] = game.players;
  const numbers = Array.from({ length: most - fewest + 1 }, (_, at) => String(fewest - 1 + at));
  const level = new Picker(say("front.level"), "quick-level", (it) => prefs.set("level", it));
  const bots = new Picker(say("front.how-many"), "quick-bots", (it) =>
    remember(game.id, { bots: Number(it) }),
  );
  const pace = paceChoice((it) => prefs.set("pace", it));
  function show() {
    level.show(levels, levelOf(game));
    bots.show(
      numbers.map((value) => ({ value, content: [value] })),
      String(botsOf(game)),
    );
    pace.show(prefs.get("pace"));
  }
  show();
  const decks = new DeckShelf(game.id);
  decks.show();
  const sheet = openSheet(
    { title: say("front.play-the-bots"), test: "more-sheet", className: "more", modal: true },
    levels.length > 1 && el("div", null, el("p", null, say("front.level")), level.element),
    el("div", null, el("p", null, say("front.how-many")), bots.element),
    pace.element,
    decks.element,
    button({
      label: say("lobby.done"),
      icon: "tick",
      className: "go",
      test: "done",
      onPress: done,
    }),
  );
  sheet.addEventListener("click", show);
}
