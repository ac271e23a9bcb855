// The score pad: the hands as they were counted, and the totals.

import { say } from "../../platform/words.js";
import { el, face, icon } from "../../ui/dom.js";
import { measureName } from "../../ui/lettering.js";
import { measured } from "../../ui/measured.js";
import { RoundPad } from "../../ui/round-pad.js";
import { faceOf, kindOf } from "./deck.js";

/** @typedef {import("./types.js").Scene} Scene */

/** @param {(command: "ready" | "finish", control: HTMLElement) => void} send */
export const createPad = (send) => new RoundPad(standings, send);

/** @param {string} name @param {string} label */
const mark = (name, label) =>
  el("span", { class: `fart-score-${name}`, role: "img", "aria-label": label }, icon(name));

/**
 * A heap for each worth of card, with a tag such as "3×5", so that the sum can be checked.
 * @param {Scene["table"]} table @param {string[]} hand
 */
function heaps(table, hand) {
  const worthOf = (/** @type {string} */ card) => kindOf(table, card).points;
  const worths = [...new Set(hand.map(worthOf))].sort((a, b) => b - a);
  return worths.map((worth) => {
    const cards = hand.filter((card) => worthOf(card) === worth);
    const tag = cards.length > 1 ? `${cards.length}×${worth}` : String(worth);
    return el(
      "span",
      { class: "fart-score-heap" },
      el("span", {}, ...cards.map((card) => el("span", {}, faceOf(table, card)))),
      el("span", { class: "fart-worth", "data-test": "worth" }, tag),
    );
  });
}

/** One line a player, the leader first. @param {Scene} scene */
export function scoreSheet({ table, view }) {
  const best = Math.min(...view.scores);
  const points = view.rounds.at(-1) ?? [];
  const { one_round, target = 0 } = table.rules;
  const furthest = (one_round ? Math.max(...view.scores) : target) || 1;
  const order = [...table.seats.keys()].sort((a, b) => view.scores[a] - view.scores[b]);
  const lines = order.map((seat) => {
    const total = view.scores[seat];
    const cards = heaps(table, view.counted?.[seat] ?? []);
    const line = el(
      "li",
      { "data-test": "score", "data-seat": seat, "data-leads": total === best },
      face(table.seats[seat].face),
      total === best && mark("crown", say("fart.scores.leads")),
      mark("wait", say("fart.scores.unready")),
      measured(
        el("span", { class: "fart-score-name" }, el("bdi", {}, table.seats[seat].name)),
        "name",
      ),
      el(
        "span",
        { class: "fart-score-cards" },
        ...(cards.length ? cards : [say("fart.scores.out")]),
      ),
      el("span", { class: "fart-score-points", "data-test": "points" }, `+${points[seat] ?? 0}`),
      el(
        "span",
        {
          class: "fart-score-total",
          role: "img",
          "aria-label": say("fart.board.points", { count: total }),
        },
        el("span", { "data-test": "total" }, String(total)),
      ),
      el("span", { class: "fart-score-way" }, el("i")),
    );
    line.style.setProperty("--way", String(Math.min(1, total / furthest)));
    measureName(line, table.seats[seat].name);
    return line;
  });
  return el("ol", { class: "fart-scores", "data-many": lines.length > 4 }, ...lines);
}

/** @param {Scene} scene @returns {import("../../ui/round-pad.js").Standings} */
function standings(scene) {
  const { table, view } = scene;
  const out = table.seats.find((_, seat) => view.counted?.[seat].length === 0);
  const { round } = view;
  return {
    news: out
      ? say("fart.scores.out-title", { round, name: out.name })
      : say("fart.scores.blocked-title", { round }),
    goal: say("fart.scores.goal", { target: table.rules.target ?? 0 }),
    sheet: scoreSheet(scene),
  };
}
