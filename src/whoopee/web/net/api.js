/** The HTTP routes. A call that fails throws an Error whose message is for the player. */

import { WORDS } from "../kit/words.js";
import { deviceToken } from "./token.js";

const TIMEOUT_MS = 8000;

/** @typedef {{code: string, game: string, phase: string, names: string[]}} Unfinished */

/** @param {string} path @param {object} [body] @returns {Promise<unknown>} */
async function call(path, body) {
  let message = WORDS.unreachable;
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${deviceToken()}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer = await response.json();
    if (response.ok) return answer;
    message = answer.message ?? message;
  } catch {
    // No answer, or a proxy's error page: to a player these are the same.
  }
  throw new Error(message);
}

/**
 * @param {{game: string, name?: string, face?: string, bots?: string[]}} wanted
 * @returns {Promise<string>} the room code
 */
export async function createTable(wanted) {
  return /** @type {{code: string}} */ (await call("/api/tables", wanted)).code;
}

/** @param {string} typed @returns {Promise<string>} the code of the table that it names */
export async function findTable(typed) {
  const path = `/api/tables/${encodeURIComponent(typed)}`;
  return /** @type {{code: string}} */ (await call(path)).code;
}

export async function unfinishedTables() {
  return /** @type {Unfinished[]} */ (await call("/api/tables"));
}
