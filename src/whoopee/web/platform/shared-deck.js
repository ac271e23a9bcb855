/** The one file that a deck travels in. docs/workshop.md describes it. */

import { mediaOf, storedMedia } from "./my-decks.js";
import { Refused } from "./refusal.js";
import { requestJson } from "./request.js";
import { phrase } from "./words.js";

const FORMAT = "whoopee-deck";
const VERSION = 1;
const MAX_MEGABYTES = 16;
const TIMEOUT_MS = 60_000;

/** @typedef {import("./my-decks.js").MyDeck} MyDeck */

/** @param {ArrayBuffer} bytes */
const toBase64 = (bytes) =>
  btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer;

/** @param {Omit<MyDeck, "id">} mine @param {string[]} [ids] those of its media to include */
export async function fileOf({ game, deck }, ids = mediaOf(deck)) {
  /** @type {Record<string, string>} */
  const media = {};
  for (const id of ids) {
    const bytes = await storedMedia(id);
    if (bytes) media[id] = toBase64(bytes);
  }
  const text = JSON.stringify({ format: FORMAT, version: VERSION, game, deck, media });
  return new Blob([text], { type: "application/json" });
}

/** It goes by the start of the file, since one that is passed on may lose its name. @param {Blob} file */
export const isSharedDeck = async (file) => (await file.slice(0, 200).text()).includes(FORMAT);

/** The rules check its cards, and its pictures and noises stay here. @param {Blob} file */
export async function openSharedDeck(file) {
  if (file.size > MAX_MEGABYTES * 1024 ** 2) {
    throw new Refused("too-big", phrase("own-media.file-too-big", { megabytes: MAX_MEGABYTES }));
  }
  const { game, deck, media } = unpacked(await file.text());
  const body = await fileOf({ game, deck }, []);
  const path = `api/shared-decks/${encodeURIComponent(game)}`;
  const checked = /** @type {MyDeck["deck"]} */ (
    await requestJson(path, { body, timeoutMs: TIMEOUT_MS })
  );
  return { game, deck: checked, media };
}

/** @param {string} text @returns {Omit<MyDeck, "id"> & {media: import("./my-decks.js").Media}} */
function unpacked(text) {
  try {
    const { version, game, deck, media } = JSON.parse(text);
    if (version > VERSION) throw new Refused("newer", phrase("own-media.newer"));
    const entries = Object.entries(media).map(([id, it]) => [id, fromBase64(it)]);
    return { game, deck, media: new Map(/** @type {[string, ArrayBuffer][]} */ (entries)) };
  } catch (error) {
    throw error instanceof Refused
      ? error
      : new Refused("bad-deck", phrase("own-media.not-a-deck"));
  }
}
