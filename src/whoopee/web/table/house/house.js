/** A game's house rules, and how a table differs from its box. */

import { gameBox } from "../../platform/api.js";
import { deckName } from "../../platform/shelf.js";
import { remember } from "../../platform/usual.js";
import { say } from "../../platform/words.js";
import { relaxedLook } from "./presets.js";

/** @import { Table } from "../../platform/protocol.js" */
/** @import { HouseWords, Look, RuleValues } from "../contract.js" */
/** @typedef {import("../../platform/api.js").Box} Box */

/** @typedef {{game: string, words: HouseWords, box: Box}} House */

/** @type {Map<string, Box>} */
const boxes = new Map();

/** @param {string} game */
export async function loadBox(game) {
  const box = boxes.get(game) ?? (await gameBox(game));
  boxes.set(game, box);
  return box;
}

/** @param {Table} table @returns {RuleValues} */
export const rulesOf = (table) => table.rules;

/** For this device's next table. @param {Table} table */
export function rememberHouse({ game, rules, relaxed, preset }) {
  remember(game, { house: { rules, relaxed, preset } });
}

/** @param {Box} box @param {Table} table */
export const hasOwnDeck = (box, { deck }) => JSON.stringify(deck) !== JSON.stringify(box.deck);

/**
 * What a rules page describes: this table's rules and deck, or away from one the box's.
 * @param {string} game
 * @param {Table | null} table
 */
export async function inForce(game, table) {
  const box = await loadBox(game);
  const printed = /** @type {Table["rules"]} */ (box.rules);
  const here = table?.game === game ? table : null;
  return {
    printed,
    rules: { ...printed, ...here?.rules },
    deck: here?.deck ?? box.deck,
    ownDeck: here !== null && hasOwnDeck(box, here),
  };
}

/** @param {HouseWords} words @param {Box} box @param {Table} table @returns {Look[]} */
export function differences(words, box, table) {
  const rules = rulesOf(table);
  const found = words.rules().flatMap(({ key, title, hint = "", picture, says, choices, moot }) => {
    const [value, printed] = [rules[key], box.rules[key]];
    if (value === undefined || value === printed || moot?.(rules)) return [];
    const label = says?.(value) ?? title;
    const choice = choices?.[String(value)];
    if (choice) return { ...choice, label };
    return {
      label,
      picture,
      hint:
        typeof value === "number"
          ? say("house-rules.in-rulebook", { number: Number(printed) })
          : hint,
    };
  });
  if (table.relaxed) found.push(relaxedLook());
  if (hasOwnDeck(box, table)) {
    const label = say("house-rules.own-deck", {
      name: deckName(table.game, table.deck),
      count: words.countCards(table.deck),
    });
    found.push({ label, hint: "", picture: "cards" });
  }
  return found;
}
