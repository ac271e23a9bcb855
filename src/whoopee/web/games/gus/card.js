/** The faces and the back of the Gassy Gus cards. The page links card.css. */

import { cardName } from "../../platform/shelf.js";
import { say } from "../../platform/words.js";
import { fitName } from "../../ui/name-plate.js";
import { badgeOf, withOwnPicture } from "../../ui/own-card.js";
import { centredText, svg } from "./svg-text.js";

/**
 * @typedef {object} Food
 * @property {string} id
 * @property {string} name Anyone's text, up to 24 characters.
 * @property {number} pumps From 0 to 30.
 * @property {string} drawing The name of a drawing in art/cards, such as "nachos".
 * @property {string} [own_picture]
 * @property {string} [own_noise]
 * @property {number} [track]
 */

/** The Python rules have their own number, and a test holds the two together. */
export const SODA_PUMPS = 3;

/** A puff for each pump lets a child count them; more than this would not fit. */
const MOST_PUFFS = 8;

/** The words are placed in % of the card's width. */
const VIEW_BOX = `0 0 100 ${(100 * 88) / 63}`;
const CORNER = { x: 16, y: 19 };
const NUMERAL_SIZE = { short: 37, long: 23 };
const PLATE = { x: 50, y: 125 };

/**
 * The address of a drawing in art/cards.
 * @param {string} drawing
 */
export function artUrl(drawing) {
  return new URL(`art/cards/${encodeURIComponent(drawing)}.svg`, import.meta.url).href;
}

/** @param {Food} food */
export const foodLabel = (food) =>
  say("gus.card.food", { name: cardName("gus", food), count: food.pumps });

/**
 * @param {Food} food
 * @returns {HTMLElement}
 */
export function foodCard(food) {
  const { pumps, drawing } = food;
  const [frame, puffs, image, print] = face(drawing, cardName("gus", food), pumps, String(pumps));
  const parts = [frame, puffs, withOwnPicture(image, food), print];
  const badge = badgeOf(food, "gus-card-badge");
  return card(foodLabel(food), badge ? [...parts, badge] : parts);
}

/** @returns {HTMLElement} */
export function sodaCard() {
  const parts = face("soda", say("gus.card.soda-name"), SODA_PUMPS, `+${SODA_PUMPS}`);
  return card(say("gus.card.soda", { count: SODA_PUMPS }), parts);
}

/** @returns {HTMLElement} */
export function cardBack() {
  return card(say("gus.card.face-down"), [picture("ground", "back")]);
}

/**
 * @param {string} label
 * @param {Element[]} parts
 */
function card(label, parts) {
  const element = document.createElement("span");
  element.className = "card gus-card";
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  element.append(...parts);
  return element;
}

/**
 * @param {string} drawing
 * @param {string} name
 * @param {number} pumps
 * @param {string} numeral
 * @returns {[Element, Element, HTMLImageElement, Element]}
 */
function face(drawing, name, pumps, numeral) {
  const puffs = document.createElement("span");
  puffs.className = "gus-card-puffs";
  if (pumps <= MOST_PUFFS) {
    puffs.append(...Array.from({ length: pumps }, () => picture("puff", "puff")));
  }
  const sheet = { class: "gus-card-print", viewBox: VIEW_BOX };
  const print = svg("svg", sheet, corner(numeral), namePlate(name));
  return [picture("ground", `frame-${drawing}`), puffs, picture("drawing", drawing), print];
}

/** @param {string} numeral */
function corner(numeral) {
  const length = numeral.length > 1 ? "long" : "short";
  const text = centredText(numeral, { ...CORNER, size: NUMERAL_SIZE[length] });
  text.classList.add("gus-card-number", `gus-card-${length}`);
  return text;
}

/** @param {string} name */
function namePlate(name) {
  const { lines, size } = fitName(name, { width: 82, oneLine: 15, twoLines: 10 });
  const top = PLATE.y - ((lines.length - 1) * size) / 2;
  const texts = lines.map((line, at) => centredText(line, { ...PLATE, y: top + at * size, size }));
  return svg("g", { class: "gus-card-name" }, ...texts);
}

/**
 * @param {string} kind
 * @param {string} drawing
 */
function picture(kind, drawing) {
  const image = document.createElement("img");
  image.className = `gus-card-${kind}`;
  image.src = artUrl(drawing);
  image.alt = "";
  image.draggable = false;
  return image;
}
