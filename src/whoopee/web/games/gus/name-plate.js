// Fits a name to the plate at the foot of a card.

import { letters } from "../../ui/lettering.js";

/**
 * In % of the card's width: the name plate's width, the largest type on one line and
 * on two, and the type so small that breaking a word is better.
 */
const PLATE = { width: 82, oneLine: 15, twoLines: 10, smallest: 6 };

/**
 * Generous widths of letters, in ems. A card is made before it is laid out, and
 * perhaps before the font has arrived, so its name cannot be measured.
 * @type {[RegExp, number][]}
 */
const LETTER_WIDTHS = [
  [/[ ijlI.,'!]/, 0.34],
  [/[MWmw@%&]/, 1.02],
  [/[a-z]/, 0.6],
  [/[!-~]/, 0.78],
  [/\p{Mn}/u, 0],
  [/[ß-öø-ÿ]/, 0.66],
  [/[\u00a0-\u05ff]/, 1.05],
  // Arabic letters are narrow where they join, and Chinese and Japanese ones are square.
  [/[\u0633-\u0636]/, 1.2],
  [/[\u0600-\u06ff]/, 0.66],
  [/[\u3000-\u9fff]/, 1.05],
];
const WIDEST_LETTER = 1.4;

/**
 * The name on one line or two, whichever lets it be larger.
 * @param {string} name
 */
export function fitName(name) {
  const words = name.trim().split(/\s+/);
  let lines = bestLines(words, " ");
  if (typeSize(lines) < PLATE.smallest) lines = bestLines(letters(words.join(" ")), "");
  return { lines, size: typeSize(lines) };
}

/**
 * @param {string[]} pieces What may not be broken.
 * @param {string} joint What stands between pieces on one line.
 */
function bestLines(pieces, joint) {
  let best = [pieces.join(joint)];
  for (let cut = pieces.length - 1; cut > 0; cut--) {
    const pair = [pieces.slice(0, cut).join(joint), pieces.slice(cut).join(joint)];
    if (typeSize(pair) > typeSize(best)) best = pair;
  }
  return best;
}

/** @param {string[]} lines */
function typeSize(lines) {
  const largest = lines.length === 1 ? PLATE.oneLine : PLATE.twoLines;
  return Math.min(largest, PLATE.width / Math.max(...lines.map(widthInEms)));
}

/** @param {string} line */
function widthInEms(line) {
  let width = 0;
  for (const letter of line) {
    width += LETTER_WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? WIDEST_LETTER;
  }
  return width;
}
