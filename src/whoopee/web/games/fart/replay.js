// How a finished game of Fart! is told: see Teller in table/replay/types.js.

import { playCard, playEffect } from "../../platform/sound.js";
import { canSay, say } from "../../platform/words.js";
import { noticeChanges } from "../../ui/changes.js";
import { drawing, el, linkStyles } from "../../ui/dom.js";
import { measured } from "../../ui/measured.js";
import { pop } from "../../ui/motion.js";
import { artUrl, colourUrl } from "./card.js";
import { colourOf, faceOf, kindOf } from "./deck.js";
import { COLOURS } from "./house-words.js";
import { colourInSentence, tell } from "./news.js";
import { noiseWord } from "./noise-word.js";
import { chart } from "./replay-chart.js";

/** @typedef {import("./types.js").Facts} Facts */
/** @typedef {import("./types.js").Story} Story */
/** @typedef {import("./types.js").Frame} Frame */

linkStyles("games/fart/card.css", "games/fart/replay.css");

const USUAL_MS = 1300;
/** @type {Record<string, number>} */
const LINGERS_MS = { played: 1600, dealt: 2200, swapped: 2000, "round-over": 3000 };
/** @type {Record<string, string>} */
const EFFECTS = { dealt: "shuffle", drew: "draw", called: "call", "called-out": "gotcha" };
/** Each award's drawing in art/kinds. */
const AWARDS = {
  "best-bounce": "gas-mask",
  "best-swap": "barn-burner",
  "most-gotchas": "eggy-stinker",
  "biggest-stink": "thunder-pants",
  "most-toots": "butt-trumpet",
  "biggest-hand": "duvet-lifter",
  "most-outs": "pant-ripper",
  "most-calls": "bean-blaster",
  "most-reverses": "silent-but-deadly",
  "most-draws": "puff-puff",
  "most-skipped": "pass-the-wind",
};

/** @param {Story} story @returns {import("../../table/replay/types.js").Teller<Facts>} */
export function teller(story) {
  const pile = el("span", { class: "fart-replay-pile", "data-test": "replay-pile" });
  const colour = el("span", { class: "fart-replay-colour", role: "img" });
  const noise = el("span", { class: "fart-replay-noise", "aria-hidden": "true" });
  const colours = [...COLOURS, null];
  const topChanged = noticeChanges();
  const kinds = story.deck.cards.map(({ id }) => id);
  return {
    middle: el(
      "div",
      null,
      measured(el("div", { class: "fart-replay" }, pile, colour, noise), "fart"),
    ),
    pile,
    show({ moment, facts }, live) {
      if (topChanged(facts.top)) pile.replaceChildren(faceOf(story, facts.top));
      pile.dataset.card = facts.top;
      colour.setAttribute(
        "aria-label",
        say("fart.replay.colour", { colour: colourInSentence(facts.colour) }),
      );
      colour.replaceChildren(drawing(colourUrl(facts.colour)));
      const kind = moment.card && kindOf(story, moment.card);
      noise.textContent = kind ? noiseWord(kind.sound) : "";
      if (!live) return;
      if (kind) {
        playCard(kind, kind.sound);
        pop(noise);
      } else if (moment.type in EFFECTS) playEffect(EFFECTS[moment.type]);
    },
    line: (frame) => line(story, frame),
    lingers: ({ type }) => LINGERS_MS[type] ?? USUAL_MS,
    card: (card) => faceOf(story, card),
    rank: (card) =>
      colours.indexOf(colourOf(card)) * kinds.length + kinds.indexOf(kindOf(story, card).id),
    standing: ({ facts }, seat) => [say("fart.replay.points", { count: facts.scores[seat] })],
    chart: chart(story),
    awards: awardLooks(),
  };
}

export const awardLooks = () =>
  Object.fromEntries(Object.entries(AWARDS).map(([name, kind]) => [name, award(name, kind)]));

/** @param {string} name @param {string} kind */
const award = (name, kind) => ({
  title: say(`fart.awards.titles.${name}`),
  picture: artUrl(kind),
  /** @param {number} count */
  why(count) {
    const forTwo = `fart.awards.reasons-for-two.${name}`;
    return say(count === 2 && canSay(forTwo) ? forTwo : `fart.awards.reasons.${name}`, { count });
  },
});

/** @param {Story} story @param {Frame} frame */
function line({ players, deck }, frame) {
  const { type, seat } = frame.moment;
  const names = players.map(({ name }) => name);
  if (type === "dealt") return say("fart.news.dealt", { round: frame.round });
  if (type === "silent") return say("fart.replay.silent", { name: names[seat ?? 0] });
  return tell({ names, you: null, deck }, eventOf(frame)) ?? "";
}

/** A moment as the table told it. @param {Frame} frame @returns {import("./types.js").FartEvent} */
function eventOf({ moment, facts }) {
  const { type, why, cards = [], other = 0 } = moment;
  const seat = moment.seat ?? 0;
  switch (type) {
    case "played":
      return { type, seat, card: facts.top, colour: facts.colour };
    case "drew":
      return { type, seat, count: cards.length, why: why === "turn" ? why : "penalty" };
    case "passed":
      return { type, seat, why: why === "kept" ? why : "wind" };
    case "swapped":
      return { type, seat, other };
    case "bounced":
      return { type, seat, onto: other };
    case "called-out":
      return { type, seat, target: other };
    case "stepped-over":
    case "reversed":
    case "called":
      return { type, seat };
    default:
      return { type: "round-over", out: moment.seat ?? null };
  }
}
