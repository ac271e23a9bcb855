// The faces and the back of the Fart! cards. card.css lays them out.

import { cardName } from "../../platform/shelf.js";
import { say } from "../../platform/words.js";
import { fitName } from "../../ui/name-plate.js";
import { badgeOf, withOwnPicture } from "../../ui/own-card.js";

/**
 * @typedef {object} Kind
 * @property {string} id
 * @property {string} name Users' text, up to 24 characters.
 * @property {number} points
 * @property {string | null} power A special card's id, which names a file in art/marks.
 * @property {string} drawing Names a file in art/kinds.
 * @property {string} [own_picture]
 * @property {string} [own_noise]
 * @property {number} [track]
 */

// The middle of each piece of writing, in hundredths of the card's width.
const POINTS = { x: 81, y: 15.6 };
const UNIT = { x: 81, y: 21.7, size: 4.6 };
const NAME = { x: 50, y: 121.5 };
const NAME_LINE_EMS = 0.94;
/** From the middle of a line to its baseline, in Fredoka One. */
const BASELINE_EMS = 0.37;
/** The frames' own units, in a hundredth of their width. */
const FRAME_UNITS = 2.52;
const SVG = "http://www.w3.org/2000/svg";

/** @param {string} path */
const art = (path) => new URL(`art/${path}.svg`, import.meta.url).href;

/** @param {string} drawing */
export const artUrl = (drawing) => art(`kinds/${encodeURIComponent(drawing)}`);

/** @param {string | null} colour Null for wild. */
export const colourUrl = (colour) => art(`colours/${colour ?? "wild"}`);

/** @param {string} power */
export const markUrl = (power) => art(`marks/${power}`);

/** @param {Kind} kind @param {string | null} colour Null for wild. */
export function cardLabel(kind, colour) {
  const name = cardName("fart", kind);
  return colour ? say(`fart.card.coloured.${colour}`, { name }) : name;
}

/**
 * @param {Kind} kind
 * @param {string | null} colour Null for wild.
 * @returns {HTMLElement}
 */
export function cardFace(kind, colour) {
  const badge = badgeOf(kind, kind.power ? "fart-card-badge under-mark" : "fart-card-badge");
  const sign = kind.power ? markUrl(kind.power) : art(`signs/${encodeURIComponent(kind.drawing)}`);
  return card(cardLabel(kind, colour), [
    picture("frame", art(`frames/${colour ?? "wild"}`)),
    withOwnPicture(picture("drawing", artUrl(kind.drawing)), kind),
    picture("colour", colourUrl(colour)),
    ...(badge && !kind.power ? [] : [picture("sign", sign)]),
    ...(badge ? [badge] : []),
    words("name-and-points", [
      text(String(kind.points), { ...POINTS, size: kind.points > 99 ? 8 : 10 }),
      ...namePlate(cardName("fart", kind)),
    ]),
    words("unit", [text(say("fart.card.points-unit", { count: kind.points }), UNIT)]),
  ]);
}

/** @returns {HTMLElement} */
export function cardBack() {
  return card(say("fart.card.face-down"), [picture("frame", art("back"))]);
}

/**
 * @param {string} label
 * @param {Element[]} parts
 */
function card(label, parts) {
  const element = document.createElement("span");
  element.className = "card fart-card";
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  element.append(...parts);
  return element;
}

/**
 * @param {string} name
 * @param {string} url
 */
function picture(name, url) {
  const image = document.createElement("img");
  image.className = `fart-card-${name}`;
  image.alt = "";
  image.draggable = false;
  image.src = url;
  return image;
}

/**
 * A sheet of writing over the whole card, which grows and shrinks with it.
 * @param {string} name
 * @param {Element[]} lines
 */
function words(name, lines) {
  const sheet = document.createElementNS(SVG, "svg");
  sheet.setAttribute("class", `fart-card-words fart-card-${name}`);
  sheet.setAttribute("viewBox", "0 0 252 352");
  sheet.setAttribute("aria-hidden", "true");
  sheet.append(...lines);
  return sheet;
}

/** @param {string} content @param {{x: number, y: number, size: number}} place */
function text(content, { x, y, size }) {
  const line = document.createElementNS(SVG, "text");
  const attributes = { x, y: y + size * BASELINE_EMS, "font-size": size };
  for (const [name, value] of Object.entries(attributes)) {
    line.setAttribute(name, (value * FRAME_UNITS).toFixed(1));
  }
  line.append(content);
  return line;
}

/** @param {string} name */
function namePlate(name) {
  const { lines, size } = fitName(name, { width: 84, oneLine: 14, twoLines: 11 });
  return lines.map((line, at) => {
    const fromMiddle = (at - (lines.length - 1) / 2) * NAME_LINE_EMS * size;
    return text(line, { x: NAME.x, y: NAME.y + fromMiddle, size });
  });
}
