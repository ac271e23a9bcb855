/** What each name on this device has earned. A game is expected as it starts, and counted once. */

import { Refused } from "./refusal.js";
import { requestJson } from "./request.js";
import { Saved } from "./saved.js";
import { phrase } from "./words.js";

const FORMAT = "whoopee-sticker-book";
const VERSION = 1;
const MOST_GAMES_KEPT = 200;
const MOST_BYTES = 1024 ** 2;
/** Refusals that a later try cannot mend. */
const GONE = ["no-such-table", "no-such-game-number", "not-finished"];

/** `stickers` are `GAME/NAME`, and `trail` has the same for challenges. @typedef {{name: string, face: string, games: number, wins: number, stickers: string[], trail: string[]}} Page */
/**
 * A game that this device has sat at. Once it is counted, each player has the stickers that were new.
 * @typedef {{code: string, number: number, game: string, counted: boolean,
 *   players: {seat: number, name: string, face: string, fresh: string[]}[]}} Entry
 */
/** @typedef {{pages: Page[], games: Entry[]}} Book */
/**
 * @typedef {{winners: number[], challenge: string | null, stickers: string[][],
 *   awards: {name: string, seat: number, size: number}[]}} Highlights
 */

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {Page} page */
const isPage = ({ name, face, games, wins, stickers, trail }) =>
  [name, face, ...stickers, ...trail].every(isText) &&
  /^[a-z]+$/.test(face) &&
  [games, wins].every((count) => Number.isInteger(count) && count >= 0);

/** @type {Saved<Book>} */
const saved = new Saved({
  key: "whoopee.sticker-book",
  version: VERSION,
  /** @returns {Book} */
  fresh: () => ({ pages: [], games: [] }),
  isValid: ({ pages, games }) =>
    pages.every(isPage) &&
    games.every(({ players }) => players.every(({ fresh }) => fresh.every(isText))),
});

/** If another tab has got there first, it is made again on that tab's book. @param {(book: Book) => void} edit */
function change(edit) {
  let book;
  do {
    book = JSON.parse(JSON.stringify(saved.state));
    edit(book);
  } while (!saved.keep(book));
}

/** @param {string} a @param {string} b */
const isSameName = (a, b) => a.toLowerCase() === b.toLowerCase();

/** @param {Book} book @param {{name: string, face: string}} player */
function pageOf(book, { name, face }) {
  const found = book.pages.find((page) => isSameName(page.name, name));
  const page = found ?? { name, face, games: 0, wins: 0, stickers: [], trail: [] };
  if (!found) book.pages.push(page);
  return page;
}

/** @param {Book} book @param {{code: string, number: number}} game */
const entryOf = (book, { code, number }) =>
  book.games.find((it) => it.code === code && it.number === number);

export const pages = () => saved.state.pages;

/** Notes who on this device is playing, so that their game counts even if it ends unseen. @param {import("./protocol.js").Table} table */
export function expectStickers({ code, game, game_number: number, phase, seats, result }) {
  const players = (result ?? seats).flatMap(({ name, face, mine, bot }, seat) =>
    mine && !bot ? [{ seat, name, face, fresh: [] }] : [],
  );
  const known = entryOf(saved.state, { code, number });
  const isSame = JSON.stringify(known?.players ?? []) === JSON.stringify(players);
  if (phase === "lobby" || known?.counted || isSame) return;
  change((book) => {
    const entry = entryOf(book, { code, number });
    if (!entry) book.games.push({ code, number, game, counted: false, players });
    else if (!entry.counted) entry.players = players;
    book.games = book.games.slice(-MOST_GAMES_KEPT);
  });
}

/** Fetches a finished game's highlights, and counts it if it is yet to be. @param {{code: string, number: number}} game */
export async function collect(game) {
  const path = `api/tables/${game.code}/games/${game.number}/highlights`;
  const highlights = /** @type {Highlights} */ (await requestJson(path, { timeoutMs: 30_000 }));
  if (entryOf(saved.state, game)?.counted === false) {
    change((book) => {
      const entry = entryOf(book, game);
      if (entry && !entry.counted) count(book, entry, highlights);
    });
  }
  return { awards: highlights.awards, players: entryOf(saved.state, game)?.players ?? [] };
}

/** @param {Book} book @param {Entry} entry @param {Highlights} highlights */
function count(book, entry, { winners, challenge, stickers }) {
  entry.counted = true;
  for (const player of entry.players) {
    const page = pageOf(book, player);
    const won = winners.includes(player.seat);
    const earned = stickers[player.seat].map((name) => `${entry.game}/${name}`);
    player.fresh = earned.filter((id) => !page.stickers.includes(id));
    page.face = player.face;
    page.stickers.push(...player.fresh);
    if (challenge && won) page.trail = [...new Set([...page.trail, `${entry.game}/${challenge}`])];
    if (challenge) continue;
    page.games += 1;
    page.wins += Number(won);
  }
}

/** Counts the games that ended while this device was away. @param {{code: string, game_number: number}[]} unfinished */
export async function catchUp(unfinished) {
  const goesOn = (/** @type {Entry} */ { code, number }) =>
    unfinished.some((it) => it.code === code && it.game_number === number);
  for (const entry of saved.state.games.filter((it) => !it.counted && !goesOn(it))) {
    await collect(entry).catch((error) => {
      if (!GONE.includes(error.reason)) return;
      change((book) => {
        book.games = book.games.filter((it) => it !== entryOf(book, entry));
      });
    });
  }
}

/** @param {string} name */
export function forget(name) {
  change((book) => {
    book.pages = book.pages.filter((page) => page.name !== name);
    for (const entry of book.games) entry.players = entry.players.filter((it) => it.name !== name);
  });
}

export function bookFile() {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, pages: pages() });
  return new Blob([text], { type: "application/json" });
}

/** Adds what a file has to what is here, so restoring never takes anything away. @param {Blob} file */
export async function restore(file) {
  const restored = pagesIn(file.size <= MOST_BYTES ? await file.text().catch(() => "") : "");
  change((book) => {
    for (const theirs of restored) {
      const page = pageOf(book, theirs);
      page.games = Math.max(page.games, theirs.games);
      page.wins = Math.max(page.wins, theirs.wins);
      page.stickers = [...new Set([...page.stickers, ...theirs.stickers])];
      page.trail = [...new Set([...page.trail, ...theirs.trail])];
    }
  });
}

/** @param {string} text @returns {Page[]} */
function pagesIn(text) {
  let key = "stickers.not-a-book";
  try {
    const file = JSON.parse(text);
    if (file.format === FORMAT && file.version > VERSION) key = "own-media.newer";
    else if (file.format === FORMAT && file.pages.every(isPage)) return file.pages;
  } catch {
    // It is refused below.
  }
  throw new Refused("bad-book", phrase(key));
}
