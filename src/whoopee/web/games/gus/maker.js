// A Gassy Gus card in the workshop: see Maker in table/contract.js.

import { playCard } from "../../platform/sound.js";
import { say } from "../../platform/words.js";
import { el, linkStyles } from "../../ui/dom.js";
import { stepper } from "../../ui/stepper.js";
import { foodCard } from "./card.js";

linkStyles("games/gus/card.css");

/** @typedef {import("./types.js").Kind} Kind */

const MOST_PUMPS = 30;

export const face = foodCard;
/** @param {Kind} kind */
export const cardsOf = (kind) => kind.copies;
/** @param {Kind} kind */
export const play = (kind) => playCard(kind);

/** @param {string} id @param {string} name @returns {Kind} */
export const blank = (id, name) => ({ id, name, copies: 6, pumps: 3, drawing: "macaroni" });

/** @param {Kind} kind @param {(changes: Partial<Kind>) => void} change */
export function controls(kind, change) {
  const label = say("gus.maker.pumps");
  const range = { label, test: "pumps", value: kind.pumps, least: 0, most: MOST_PUMPS };
  return el(
    "div",
    { class: "row" },
    label,
    stepper(range, (pumps) => change({ pumps })),
  );
}
