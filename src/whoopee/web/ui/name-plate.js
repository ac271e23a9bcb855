// Fits a name to the plate at the foot of a card.

import { letters } from "./lettering.js";

/**
 * Its width, and the largest type on one line and on two, in hundredths of the card's width.
 * @typedef {{width: number, oneLine: number, twoLines: number}} Plate
 */

/** Below this, breaking a word is better. */
const SMALLEST_SIZE = 6;
/** A line may end after a space, a hyphen, or the dot that parts Japanese words. */
const UP_TO_A_BREAK = /.+?(?:[ ・-]+|$)/gu;

// Generous letter widths in ems. They are estimated because a card may be built before the font
// has arrived, and outside the document. Other scripts and emoji come from unknown fonts.
// An accent is measured apart from its letter.
/** @type {[RegExp, number][]} */
const LETTER_WIDTHS = [
  [/^[ iIl.,:;!'|]$/, 0.3],
  [/^[fjrt-]$/, 0.46],
  [/^[mwMW]$/, 1],
  [/^[a-zßł]$/, 0.6],
  [/^[A-Z0-9?]$/, 0.76],
  [/^\p{Mn}$/u, 0],
  [/^[سشصض]$/, 1],
  [/^\p{Script=Arabic}$/u, 0.7],
  [/^[\p{Script_Extensions=Hiragana}\p{Script_Extensions=Katakana}\p{Script=Han}]$/u, 1],
];
const OTHER_LETTER_WIDTH = 1.3;

/**
 * The name on one line or two, whichever gives the larger letters.
 * @param {string} name
 * @param {Plate} plate
 */
export function fitName(name, plate) {
  const tidy = name.trim().replace(/\s+/g, " ");
  let lines = bestLines(tidy.match(UP_TO_A_BREAK) ?? [""], plate);
  if (fontSize(lines, plate) < SMALLEST_SIZE) lines = bestLines(letters(tidy), plate);
  return { lines, size: fontSize(lines, plate) };
}

/** @param {string[]} pieces what may not be broken @param {Plate} plate */
function bestLines(pieces, plate) {
  return pieces
    .map((_, at) => [pieces.slice(0, at), pieces.slice(at)])
    .map((halves) => halves.map((half) => half.join("").trim()).filter(Boolean))
    .reduce((best, next) => (fontSize(next, plate) > fontSize(best, plate) ? next : best));
}

/** @param {string[]} lines @param {Plate} plate */
function fontSize(lines, { width, oneLine, twoLines }) {
  const largest = lines.length > 1 ? twoLines : oneLine;
  return Math.min(largest, width / Math.max(...lines.map(textWidth)));
}

/** @param {string} text */
function textWidth(text) {
  return [...text.normalize("NFD")]
    .map((letter) => LETTER_WIDTHS.find(([set]) => set.test(letter))?.[1] ?? OTHER_LETTER_WIDTH)
    .reduce((sum, width) => sum + width, 0);
}
