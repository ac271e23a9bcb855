/** How this device likes to play each game, which its next table starts with. */

import { prefs } from "./prefs.js";

/**
 * @typedef {object} Usual
 * @property {string} [way] the last choice of game against bots
 * @property {number} [bots] how many
 * @property {{rules: import("./api.js").Rules, relaxed: boolean, preset: string | null}} [house]
 * @property {string} [deck] the id of one of my-decks.js's
 */

/** @returns {Record<string, Usual | undefined>} */
function all() {
  try {
    return Object(JSON.parse(prefs.get("usual")));
  } catch {
    return {};
  }
}

/** @param {string} game @returns {Usual} */
export const usual = (game) => all()[game] ?? {};

/** @param {string} game @param {Usual} changes */
export function remember(game, changes) {
  prefs.set("usual", JSON.stringify({ ...all(), [game]: { ...usual(game), ...changes } }));
}
