// How a finished game of Gassy Gus is told: see Teller in table/replay/types.js.

import { playCard, playEffect, playKind } from "../../platform/sound.js";
import { say } from "../../platform/words.js";
import { frames } from "../../table/replay/story.js";
import { noticeChanges } from "../../ui/changes.js";
import { drawing, el, icon, linkStyles } from "../../ui/dom.js";
import { measured } from "../../ui/measured.js";
import { LIMITS } from "./belly.js";
import { artUrl } from "./card.js";
import { cardOf, foodOf, nameOf } from "./foods.js";
import { GusPuppet } from "./puppet/puppet.js";

/**
 * @typedef {{belly: number, limit: number, food: string | null, owed: number, sodas: number[],
 *   wins: number[]}} Facts
 */
/** @typedef {import("../../table/replay/types.js").Story<Facts>} Story */
/** @typedef {import("../../table/replay/types.js").Frame<Facts>} Frame */
/** @typedef {import("../../table/replay/types.js").Point} Point */

linkStyles("games/gus/card.css", "games/gus/puppet/puppet.css", "games/gus/replay.css");

const USUAL_MS = 1400;
/** @type {Record<string, number>} */
const LINGERS_MS = { pumped: 450, dealt: 2600, blasted: 2300, "round-over": 2600 };
/** @type {Record<string, string>} */
const EFFECTS = { dealt: "shuffle", played: "card", pumped: "chomp", soda: "fizz", drew: "draw" };
/** Each award's drawing in art/cards. */
const AWARDS = {
  "most-blasts": "beans",
  "cruellest-soda": "soda",
  "closest-shave": "watermelon",
  "biggest-blast": "chili",
  "biggest-meal": "nachos",
  "most-pumps": "broccoli",
  "soda-survivor": "water",
  "most-sodas": "popcorn",
};

/** @param {Story} story @returns {import("../../table/replay/types.js").Teller<Facts>} */
export function teller(story) {
  const puppet = new GusPuppet();
  const pile = el("span", { class: "gus-replay-tray", "data-test": "replay-pile" });
  const belly = el("span", { class: "gus-replay-belly", "data-test": "replay-belly" });
  const bang = el(
    "span",
    { class: "gus-replay-bang", "aria-hidden": "true" },
    say("gus.board.bang"),
  );
  const foodChanged = noticeChanges();
  /** @param {string} id */
  const card = (id) => cardOf(story, id);
  /** @param {string} key @param {Node} picture @param {number} count */
  const tally = (key, picture, count) =>
    el("span", { role: "img", "aria-label": say(key, { count }) }, picture, String(count));
  return {
    middle: measured(
      el(
        "div",
        null,
        el("div", { class: "gus-replay-gus", inert: true }, puppet),
        pile,
        belly,
        bang,
      ),
      "gus-middle",
    ),
    pile,
    show({ moment: { type, size }, facts }, live) {
      const food = facts.food ?? "";
      if (foodChanged(food)) pile.replaceChildren(food && card(food));
      pile.dataset.card = food;
      belly.textContent = say("gus.replay.belly", {
        belly: size ?? facts.belly,
        limit: size ?? facts.limit,
      });
      bang.hidden = type !== "blasted";
      puppet.skip();
      if (live && type === "blasted") {
        puppet.blast();
        playKind("blast");
        return;
      }
      // The limit is no secret now, so he looks as near to bursting as he really was.
      puppet.belly = (LIMITS.normal[1] * facts.belly) / Math.max(1, facts.limit);
      if (!live) return;
      if (type === "pumped") puppet.chomp();
      if (type === "played") puppet.feed();
      if (type === "played" && food) playCard(foodOf(story, food));
      if (type === "soda") puppet.fizz();
      if (type in EFFECTS) playEffect(EFFECTS[type]);
    },
    line: (frame) => line(story, frame),
    lingers: ({ type }) => LINGERS_MS[type] ?? USUAL_MS,
    card,
    rank: (id) => foodOf(story, id).pumps,
    standing: ({ facts: { sodas, wins } }, seat) => [
      tally("gus.board.sodas-left", drawing(artUrl("soda")), sodas[seat]),
      ...(wins.some(Boolean) ? [tally("gus.board.wins", icon("crown"), wins[seat])] : []),
    ],
    chart: chart(story),
    awards: awardLooks(),
  };
}

export const awardLooks = () =>
  Object.fromEntries(Object.entries(AWARDS).map(([name, food]) => [name, award(name, food)]));

/** @param {string} name @param {string} food */
const award = (name, food) => ({
  title: say(`gus.awards.titles.${name}`),
  picture: artUrl(food),
  why: (/** @type {number} */ count) => say(`gus.awards.reasons.${name}`, { count }),
});

/** @param {Story} story @param {Frame} frame */
function line(story, { moment, facts }) {
  const { name } = story.players[moment.seat ?? 0];
  switch (moment.type) {
    case "dealt":
      return say("gus.replay.dealt", { limit: facts.limit });
    case "played":
      return say("gus.news.played.name", { name, food: nameOf(story, moment.card ?? "") });
    case "pumped":
      if (!facts.owed) return say("gus.replay.pumped-last", { name });
      return say("gus.replay.pumped", { name, count: facts.owed });
    case "soda":
      return say("gus.replay.soda", { name, other: story.players[moment.other ?? 0].name });
    case "blasted":
      return say("gus.news.blasted.name", { name, belly: moment.size ?? 0 });
    case "last-lap":
      return say("gus.news.last-lap", { name });
    case "drew":
      return say("gus.replay.drew", { name, count: moment.cards?.length ?? 0 });
    default:
      return say("gus.replay.out", { name });
  }
}

/** The belly, the limit that nobody saw, and a face on each blast. @param {Story} story @returns {import("../../table/replay/types.js").Chart} */
function chart(story) {
  /** @type {Point[]} */
  const belly = [];
  /** @type {Point[]} */
  const limit = [];
  /** @type {import("../../table/replay/types.js").Chart["faces"]} */
  const faces = [];
  for (const [at, { moment, facts }] of frames(story)) {
    belly.push([at, facts.belly]);
    limit.push([at, facts.limit]);
    const { type, seat, size = 0 } = moment;
    if (type === "blasted") faces.push({ point: [at - 1, size], seat: seat ?? 0 });
  }
  const sentences = story.players.map(({ name }, seat) =>
    say("gus.replay.blasts", { name, count: faces.filter((face) => face.seat === seat).length }),
  );
  return {
    title: say("gus.replay.chart"),
    summary: [say("gus.replay.summary"), ...sentences].join(" "),
    lines: [
      { points: limit, look: "dashed" },
      { points: belly, look: "filled" },
    ],
    faces,
  };
}
