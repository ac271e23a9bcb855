// Gassy Gus as the table sees it: see GameModule in table/contract.js.

import { GusBoard } from "./board.js";

export { feelings } from "./feelings.js";
export { hints } from "./hint.js";
export { house } from "./house-words.js";
export { deviceSwitches, options } from "./options.js";
export { awardLooks, teller } from "./replay.js";
export { result } from "./result.js";
export { rulesPage } from "./rules.js";
export { needsHand } from "./secrecy.js";
export { stickers } from "./stickers.js";
export { tutorial } from "./tutorial.js";

/** @import { GusEvent, View } from "./types.js" */
/** @typedef {import("../../table/contract.js").Checked<View, GusEvent, GusBoard, typeof import("./game.js")>} Game */

export const createBoard = () => new GusBoard();

/** @param {GusBoard} board */
export const firstCard = (board) => board.hand.querySelector("button");

/** @param {GusBoard} board @param {number} seat */
export const faceAt = (board, seat) => board.querySelector(`seat-badge[data-seat="${seat}"] .face`);

/** @param {GusBoard} board */
export async function farewell(board) {
  await board.effects.close();
}
