/** A card's own picture or noise: from this device if it has it, or else from the table. */

import { tablesAreHere } from "./edition.js";
import { mediaOf, storedMedia } from "./my-decks.js";
import { request } from "./request.js";

const TIMEOUT_MS = 30_000;

/** @typedef {Pick<import("./protocol.js").Table, "code" | "deck" | "media" | "you">} Table */

/** @type {Map<string, Promise<ArrayBuffer | undefined>>} */
const found = new Map();
/** The code of a table that holds each. @type {Map<string, string>} */
const holders = new Map();
/** @type {Set<string>} */
const sending = new Set();

/** @param {string} code @param {string} id */
const route = (code, id) => `api/tables/${code}/media/${id}`;

/** One that is nowhere yet is looked for again next time. @param {string} id */
export function ownMedia(id) {
  async function find() {
    const here = await storedMedia(id);
    const code = holders.get(id);
    if (here || !code) return here;
    return (await request(route(code, id), { timeoutMs: TIMEOUT_MS })).arrayBuffer();
  }
  const finding = found.get(id) ?? find().catch(() => undefined);
  found.set(id, finding);
  finding.then((bytes) => bytes || found.delete(id));
  return finding;
}

/** For a card that is being made, and is not stored yet. @param {string} id @param {ArrayBuffer} bytes */
export function lendMedia(id, bytes) {
  found.set(id, Promise.resolve(bytes));
}

/** Notes what a table holds. Its host sends the rest, so a phone that dies midway loses nothing. @param {Table} table */
export async function shareMedia({ code, deck, media, you }) {
  for (const id of media) holders.set(id, code);
  if (tablesAreHere || !you.host || you.stand_in_host) return;
  const lacking = mediaOf(deck).filter((id) => !media.includes(id) && !sending.has(id));
  for (const id of lacking) sending.add(id);
  try {
    for (const id of lacking) {
      const bytes = await storedMedia(id);
      if (bytes) await request(route(code, id), { body: new Blob([bytes]), timeoutMs: TIMEOUT_MS });
    }
  } finally {
    for (const id of lacking) sending.delete(id);
  }
}
