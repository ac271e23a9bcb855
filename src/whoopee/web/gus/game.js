// Gassy Gus as the table sees it: the members of a GameModule (table/types.js).

import { el, face } from "../kit/dom.js";
import { GusBoard } from "./board.js";
import { puff } from "./stage.js";
import { LABELS } from "./words.js";

export { needsHand } from "./hand.js";

export const styles = [
  ...["hand", "prompt", "seat"].map((part) => `/web/parts/${part}.css`),
  ...["card", "puppet/puppet", "board", "stage"].map((part) => `/web/gus/${part}.css`),
];

export const createBoard = () => new GusBoard();

/** @param {import("../table/types.js").Table | null} table */
export async function rulesPage(table) {
  return (await import("./rules.js")).rulesPage(table);
}

/** @param {HTMLElement} board */
export async function farewell(board) {
  if (board instanceof GusBoard) await board.effects.close();
}

/** How many blasts each player caused. @param {import("./types.js").Scene} scene */
export function result({ table, view }) {
  const tallies = table.seats.map((seat, at) =>
    el(
      "span",
      { role: "img", "aria-label": LABELS.blastCount(seat.name, view.blasts[at]) },
      face(seat.face),
      el("span", { class: "gus-tally" }, puff(), el("b", {}, String(view.blasts[at]))),
    ),
  );
  const attributes = { class: "gus-result", "data-test": "blasts" };
  return el("div", attributes, el("p", {}, LABELS.blasts), ...tallies);
}
