// The bellies, and how big Gus looks with each.

import { say } from "../../platform/words.js";

/** The least and the most that each holds (games/gus/house_rules.py; a test holds them together). */
export const LIMITS = { touchy: [4, 14], normal: [6, 18], iron: [10, 30] };

/** @param {Partial<import("./types.js").Rules>} rules */
export const limitsOf = ({ belly = "normal", own_lowest = 0, own_highest = 0 }) =>
  belly === "own" ? [own_lowest, own_highest].sort((a, b) => a - b) : LIMITS[belly];

/**
 * Gus is drawn for a normal belly. With another he swells and worries at that belly's pace, still
 * by the count that everyone sees, so he gives nothing away.
 * @param {number} pumps
 * @param {Partial<import("./types.js").Rules>} rules
 */
export const fullness = (pumps, rules) => (pumps * LIMITS.normal[1]) / limitsOf(rules)[1];

/** How he looks, for someone who cannot see him and is not told the count. @param {number} pumps @param {Partial<import("./types.js").Rules>} rules */
export function looks(pumps, rules) {
  const stages = ["flat", "round", "tight", "bursting"];
  const stage = Math.min(3, Math.floor((4 * pumps) / limitsOf(rules)[1]));
  return say(`gus.board.looks.${stages[stage]}`);
}
