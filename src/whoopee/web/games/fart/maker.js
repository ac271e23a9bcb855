// A Fart! card in the workshop: see Maker in table/contract.js.

import { playCard } from "../../platform/sound.js";
import { say } from "../../platform/words.js";
import { drawing, el, icon, linkStyles } from "../../ui/dom.js";
import { Picker } from "../../ui/picker.js";
import { stepper } from "../../ui/stepper.js";
import { cardFace, markUrl } from "./card.js";

linkStyles("games/fart/card.css");

/** @typedef {import("./types.js").Kind} Kind */

const COLOURS = ["red", "yellow", "green", "blue"];
const WILD = ["thunder-pants", "gas-mask"];
const POWERS = ["pass-the-wind", "silent-but-deadly", "barn-burner", "butt-trumpet", ...WILD];
const MOST_POINTS = 500;

/** @param {Kind} kind */
const isWild = ({ power }) => WILD.includes(power ?? "");

/** @param {Kind} kind @param {number} turn */
export const face = (kind, turn) =>
  cardFace(kind, isWild(kind) ? null : COLOURS[turn % COLOURS.length]);
/** @param {Kind} kind */
export const cardsOf = (kind) => kind.copies * (isWild(kind) ? 1 : COLOURS.length);
/** @param {Kind} kind */
export const play = (kind) => playCard(kind, kind.sound);

/** @param {string} id @param {string} name @returns {Kind} */
export function blank(id, name) {
  return { id, name, copies: 2, points: 5, power: null, drawing: "puff-puff", sound: "puff-puff" };
}

/** @param {Kind} kind @param {(changes: Partial<Kind>) => void} change */
export function controls(kind, change) {
  const options = [
    { value: "", content: [icon("smile"), say("fart.maker.powers.none")] },
    ...POWERS.map((value) => ({
      value,
      content: [drawing(markUrl(value), "icon"), say(`fart.maker.powers.${value}`)],
    })),
  ];
  const powers = new Picker(say("fart.maker.power"), "power", (power) => {
    powers.show(options, power);
    change({ power: power || null });
  });
  powers.show(options, kind.power ?? "");
  const label = say("fart.maker.points");
  const range = { label, test: "points", value: kind.points, least: 0, most: MOST_POINTS, step: 5 };
  const points = el(
    "div",
    { class: "row" },
    label,
    stepper(range, (it) => change({ points: it })),
  );
  return el("div", { class: "maker-controls" }, powers.element, points);
}
