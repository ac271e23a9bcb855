/** What a family's card has that the box's do not: its own picture, and a badge for its corner. */

import { ownMedia } from "../platform/own-media.js";
import { el, linkStyles } from "./dom.js";
import { letters } from "./lettering.js";

linkStyles("ui/own-card.css");

const HUE_STEP = 137;

/** @typedef {Pick<import("../platform/protocol.js").CardKind, "id" | "name" | "drawing" | "own_picture">} Kind */

/** @type {WeakMap<Kind, {letters: string, hue: number}>} */
const badges = new WeakMap();
/** @type {Map<string, string>} */
const addresses = new Map();

/**
 * Call it before drawing a deck's cards. Each that has its own picture, or borrows one that another
 * has, gets a badge, as in printing/badges.py.
 * @param {{cards: Kind[]}} deck
 * @returns settles once the pictures that can be had have come
 */
export function meetDeck({ cards }) {
  /** @type {string[]} */
  const initials = [];
  for (const kind of cards) {
    const sharing = cards.filter((it) => !it.own_picture && it.drawing === kind.drawing);
    badges.delete(kind);
    if (!kind.own_picture && (kind.drawing === kind.id || sharing.length < 2)) continue;
    const initial = (letters(kind.name.trim())[0] ?? "").toUpperCase();
    const hue = (initials.length * HUE_STEP) % 360;
    initials.push(initial);
    const count = initials.filter((it) => it === initial).length;
    badges.set(kind, { letters: count > 1 ? initial + count : initial, hue });
  }
  return Promise.all(cards.map(({ own_picture }) => own_picture && fetchPicture(own_picture)));
}

/** It reaches the cards that are showing already. @param {string} id */
async function fetchPicture(id) {
  const bytes = addresses.has(id) ? null : await ownMedia(id);
  if (bytes && !addresses.has(id)) {
    addresses.set(id, URL.createObjectURL(new Blob([bytes], { type: "image/png" })));
  }
  for (const image of bytes ? document.images : []) if (image.dataset.own === id) fill(image);
}

/** @param {HTMLImageElement} image */
function fill(image) {
  const address = addresses.get(image.dataset.own ?? "");
  if (!address) return;
  image.src = address;
  image.hidden = false;
}

/** Puts a card's own picture in place of the borrowed one, once it has come. @param {HTMLImageElement} image @param {Kind} kind */
export function withOwnPicture(image, kind) {
  if (kind.own_picture) image.dataset.own = kind.own_picture;
  fill(image);
  return image;
}

/** @param {Kind} kind @param {string} className places it */
export function badgeOf(kind, className) {
  const badge = badges.get(kind);
  if (!badge) return null;
  const print = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  print.setAttribute("viewBox", "-5 -7 10 10");
  print.appendChild(document.createElementNS(print.namespaceURI, "text")).append(badge.letters);
  const picture = withOwnPicture(el("img", { alt: "", draggable: "false", hidden: true }), kind);
  const element = el(
    "span",
    { class: `own-badge ${className}`, "data-test": "badge" },
    picture,
    print,
  );
  element.style.background = `hsl(${badge.hue}, 85%, 75%)`;
  return element;
}
