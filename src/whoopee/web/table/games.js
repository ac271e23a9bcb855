/** Loads a game's folder by its id. Nothing else that the games share reaches up to them. */

import { fetchAhead } from "../platform/bundles.js";
import { shelf } from "../platform/shelf.js";
import { say } from "../platform/words.js";
import { drawing, withStyles } from "../ui/dom.js";

/** @import { BoxArt, GameModule } from "./contract.js" */

/** @type {Map<string, GameModule>} */
const loaded = new Map();

/**
 * Every game that there is, with how its box looks.
 * @returns {Promise<(import("../platform/shelf.js").Shelved & BoxArt)[]>}
 */
export function loadBoxes() {
  return Promise.all(
    shelf().map(async (box) => ({ ...box, ...(await import(`../games/${box.id}/box.js`)).BOX })),
  );
}

/** @param {string} id */
export const gameTitle = (id) => say(`${id}.title`);

/** @param {string} id */
export function gameLogo(id) {
  return drawing(`games/${id}/art/logo.svg`, "game-logo");
}

/** For a game that is likely to be played. @param {string} id */
export const fetchGameAhead = (id) => fetchAhead(`games/${id}/game.js`);

/** A game's code, once its styles apply. @param {string} id @returns {Promise<GameModule>} */
export async function loadGame(id) {
  const game = loaded.get(id) ?? (await withStyles(import(`../games/${id}/game.js`)));
  loaded.set(id, game);
  return game;
}

/** The code of a table's game. A table is shown only after `loadGame`. @param {{game: string}} table */
export function gameAt({ game }) {
  const code = loaded.get(game);
  if (!code) throw new Error(`The game ${game} has not been loaded`);
  return code;
}

/** @param {string} id @returns {Promise<import("./contract.js").Maker>} */
export const loadMaker = (id) => withStyles(import(`../games/${id}/maker.js`));
