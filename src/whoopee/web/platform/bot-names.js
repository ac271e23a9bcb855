/** A table names its bots in English. Each device calls them by its own language's names. */

import { canSay, say } from "./words.js";

/** @param {string} name @param {string} face */
function nameHere(name, face) {
  const [, english = "", number] = /^([A-Z][a-z]+)(?: (\d+))?$/.exec(name) ?? [];
  const key = `faces.bots.${english.toLowerCase()}`;
  if (!face.startsWith("bot-") || !canSay(key)) return name;
  return number ? `${say(key)} ${number}` : say(key);
}

/**
 * A reviver for `JSON.parse`, of anything that has seats or players in it.
 * @param {string} _ @param {any} value
 */
export function withBotNames(_, value) {
  if (typeof value?.face === "string" && typeof value.name === "string") {
    value.name = nameHere(value.name, value.face);
  } else if (Array.isArray(value?.faces) && Array.isArray(value.names)) {
    value.names = value.faces.map((/** @type {string} */ face, /** @type {number} */ seat) =>
      nameHere(value.names[seat], face),
    );
  }
  return value;
}
