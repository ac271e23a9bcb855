// Lays out a game's rules page, and marks which rules are our own rulings.

import { el } from "../kit/dom.js";
import { WORDS } from "./words.js";

/** @typedef {{text: string, ruling?: boolean}} Line */
/** @typedef {{heading: string, picture: Node, lines: Line[]}} Section */

const rulingTag = () => el("span", { class: "rulebook-ruling" }, WORDS.ruling);

/**
 * Needs rulebook.css.
 * @param {string} title
 * @param {Section[]} sections
 * @returns {HTMLElement}
 */
export function rulebook(title, sections) {
  return el(
    "article",
    { class: "rulebook", "data-test": "rulebook" },
    el("h2", {}, title),
    el("p", { class: "rulebook-key" }, rulingTag(), " ", WORDS.rulingMeans),
    ...sections.map(section),
  );
}

/** @param {Section} content */
function section({ heading, picture, lines }) {
  const items = lines.map(({ text, ruling }) =>
    ruling ? el("li", { "data-ruling": "" }, rulingTag(), " ", text) : el("li", {}, text),
  );
  return el(
    "section",
    {},
    el("h3", {}, heading),
    el("div", { class: "rulebook-picture" }, picture),
    el("ul", {}, ...items),
  );
}
