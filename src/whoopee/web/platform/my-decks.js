/** The decks that this device keeps, with their pictures and noises, and a half-made card, in IndexedDB. */

import { Refused } from "./refusal.js";
import { remember, usual } from "./usual.js";
import { phrase } from "./words.js";

const DATABASE = "whoopee-decks";
const FORMAT = 1;
const STORES = ["decks", "media", "bench"];
const DRAFT = "card";
export const MOST_DECKS = 20;

/** @typedef {import("./protocol.js").Deck} Deck */
/** @typedef {{id: string, game: string, deck: Deck}} MyDeck */
/** Bytes by id. Not Blobs, which Safari cannot always store. @typedef {Map<string, ArrayBuffer>} Media */
/** A card that is in no deck yet, or not as it is now. @typedef {{game: string, kind: import("./protocol.js").CardKind, media: Media}} Draft */

/** 128 bits, so that no two families' cards ever share one. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** The ids of a deck's own pictures and noises. @param {Pick<Deck, "cards">} deck */
export const mediaOf = ({ cards }) =>
  cards.flatMap(({ own_picture, own_noise }) => [own_picture ?? [], own_noise ?? []].flat());

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Settles when all of the work is stored, or none of it is.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(decks: IDBObjectStore, media: IDBObjectStore, bench: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const opening = indexedDB.open(DATABASE, FORMAT);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("decks", { keyPath: "id" });
    opening.result.createObjectStore("media");
    opening.result.createObjectStore("bench");
  };
  const database = await answerTo(opening);
  const transaction = database.transaction(STORES, mode);
  database.close();
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [decks, media, bench] = STORES.map((name) => transaction.objectStore(name));
  return (await Promise.all([work(decks, media, bench), done]))[0];
}

/** Makes a change, then deletes what no deck names any more. @param {(decks: IDBObjectStore, media: IDBObjectStore) => void} work */
const change = (work) =>
  transact("readwrite", async (decks, media) => {
    work(decks, media);
    /** @type {MyDeck[]} */
    const kept = await answerTo(decks.getAll());
    const named = new Set(kept.flatMap(({ deck }) => mediaOf(deck)));
    for (const id of await answerTo(media.getAllKeys())) {
      if (!named.has(String(id))) media.delete(id);
    }
  }).catch(() => Promise.reject(new Refused("unsaved", phrase("own-media.unsaved"))));

/** A device that can store nothing has none. @param {string} game @returns {Promise<MyDeck[]>} */
export async function myDecks(game) {
  /** @type {MyDeck[]} */
  const all = await transact("readonly", (decks) => answerTo(decks.getAll())).catch(() => []);
  return all
    .filter((it) => it.game === game)
    .sort((a, b) => a.deck.name.localeCompare(b.deck.name));
}

/** The one that this device plays with, if not the box's. @param {string} game */
export async function usualDeck(game) {
  const { deck } = usual(game);
  return deck ? (await myDecks(game)).find(({ id }) => id === deck) : undefined;
}

/** Stores it, and makes it the one to play with. @param {MyDeck} mine @param {Media} [added] */
export async function keepDeck(mine, added = new Map()) {
  if ((await myDecks(mine.game)).filter(({ id }) => id !== mine.id).length >= MOST_DECKS) {
    throw new Refused("too-many-decks", phrase("own-media.too-many-decks", { count: MOST_DECKS }));
  }
  await change((decks, media) => {
    decks.put(mine);
    for (const [id, bytes] of added) media.put(bytes, id);
  });
  remember(mine.game, { deck: mine.id });
}

/** A deck from a file. One that is here already is not kept twice. @param {string} game @param {Deck} deck @param {Media} [media] */
export async function adoptDeck(game, deck, media) {
  const same = (await myDecks(game)).find((it) => JSON.stringify(it.deck) === JSON.stringify(deck));
  await keepDeck({ id: same?.id ?? newId(), game, deck }, media);
}

/** @param {MyDeck} mine */
export const deleteDeck = (mine) => change((decks) => decks.delete(mine.id));

/** @param {string} id @returns {Promise<ArrayBuffer | undefined>} */
export const storedMedia = (id) =>
  transact("readonly", (_, media) => answerTo(media.get(id))).catch(() => undefined);

/** @returns {Promise<Draft | null>} */
export const storedDraft = () =>
  transact("readonly", (_, __, bench) => answerTo(bench.get(DRAFT))).then(
    (draft) => draft ?? null,
    () => null,
  );

/** Null clears the bench. A device that can store nothing is told so when it keeps the card. @param {Draft | null} draft */
export const storeDraft = (draft) =>
  transact("readwrite", (_, __, bench) => answerTo(bench.put(draft, DRAFT))).catch(() => {});
