/** The routes for tables, boxes, decks and printing. A call that fails throws a `Refused`. */

import { address } from "./addresses.js";
import { makesPdfs } from "./edition.js";
import { inPaths, language } from "./language.js";
import { Refused } from "./refusal.js";
import { request, requestJson } from "./request.js";
import { phrase } from "./words.js";

/** The server makes one PDF at a time, and others may be ahead of us. */
const PDF_TIMEOUT_MS = 120_000;

/** @typedef {import("./protocol.js").Deck} Deck */
/**
 * A game in one of this device's lists.
 * @typedef {object} Listed
 * @property {string} code
 * @property {string} game
 * @property {number} game_number
 * @property {string[]} names
 * @property {string[]} faces
 * @property {number | null} updated in seconds since 1970
 * @property {{title: import("./protocol.js").Phrase, numbers: number[]} | null} score
 */
/** @typedef {Listed & {phase: string}} Unfinished */
/** @typedef {Listed & {winners: number[], on_table: boolean}} Finished */
/** @typedef {import("./protocol.js").Request & {code: string, game: string, face: string | null}} SeatRequest */
/** @typedef {string | number | boolean} RuleValue */
/** @typedef {Record<string, RuleValue | undefined>} Rules */
/**
 * What a game can be played with.
 * @typedef {object} Box
 * @property {Rules} rules the rulebook's
 * @property {Record<string, RuleValue[] | {from: number, to: number}>} choices
 * @property {Record<string, {rules: Rules, relaxed: boolean}>} presets
 * @property {Deck} deck
 */

/**
 * @typedef {{game: string, name?: string, face?: string, bots?: string[], preset?: string,
 *   rules?: Rules, relaxed?: boolean, deck?: Deck, pace?: string, challenge?: string}} NewTable
 */
/**
 * @param {NewTable} wanted
 * @returns {Promise<string>} the room code
 */
export async function createTable(wanted) {
  return /** @type {{code: string}} */ (await requestJson("api/tables", { body: wanted })).code;
}

/** @param {string} typed @returns {Promise<string>} the code of the table that it names */
export async function findTable(typed) {
  const path = `api/tables/${encodeURIComponent(typed)}`;
  return /** @type {{code: string}} */ (await requestJson(path)).code;
}

export async function unfinishedTables() {
  return /** @type {Unfinished[]} */ (await requestJson("api/tables"));
}

export async function finishedGames() {
  return /** @type {Finished[]} */ (await requestJson("api/finished-games"));
}

export async function isHostingComputer() {
  const caller = /** @type {{hosting_computer: boolean}} */ (await requestJson("api/caller"));
  return caller.hosting_computer;
}

export async function seatRequests() {
  return /** @type {SeatRequest[]} */ (await requestJson("api/seat-requests"));
}

/** @param {SeatRequest} asked @param {boolean} yes */
export function answerSeatRequest({ code, id }, yes) {
  return request("api/seat-requests", { body: { code, id, yes } });
}

/** @param {string} game */
export async function gameBox(game) {
  return /** @type {Box} */ (await requestJson(`api/games/${game}`));
}

/** @param {string} game @param {"csv" | "toml"} format */
export const boxDeckFile = (game, format) =>
  request(`api/games/${game}/deck.${format}?language=${language()}`);

/**
 * A game's PDF.
 * @param {{game: string, paper: string, outline: boolean, rules?: Rules}} order
 * @param {Blob} [deck] as a shared deck; none for the box's
 */
export function printout({ game, paper, outline, rules }, deck) {
  if (!makesPdfs) return readyMadePdf(`${game}-${paper}${outline ? "-outline" : ""}`);
  const query = new URLSearchParams({ paper, language: language() });
  if (outline) query.set("outline", "1");
  if (rules) query.set("rules", JSON.stringify(rules));
  const path = `api/${deck ? "shared-decks" : "games"}/${game}/print.pdf?${query}`;
  return request(path, { body: deck, timeoutMs: PDF_TIMEOUT_MS });
}

/** @param {string} name */
function readyMadePdf(name) {
  const missing = () => Promise.reject(new Refused("no-pdf", phrase("one-device.pdf-missing")));
  const folder = language() === "en" ? "" : `${inPaths()}/`;
  return fetch(address(`print/${folder}${name}.pdf`))
    .then((response) => (response.ok ? response.blob() : missing()))
    .catch(missing);
}
