// Fart! as the table sees it: see GameModule in table/contract.js.

import { FartBoard } from "./board.js";

export { feelings } from "./feelings.js";
export { hints } from "./hint.js";
export { house } from "./house-words.js";
export { options, seatSwitches } from "./options.js";
export { awardLooks, teller } from "./replay.js";
export { rulesPage } from "./rules.js";
export { scoreSheet as result } from "./score-pad.js";
export { delaysCover, needsHand } from "./secrecy.js";
export { stickers } from "./stickers.js";
export { tutorial } from "./tutorial.js";

/** @import { FartEvent, FartView } from "./types.js" */
/** @typedef {import("../../table/contract.js").Checked<FartView, FartEvent, FartBoard, typeof import("./game.js")>} Game */

/** Long enough to see the last card land, and hear it out. */
const FAREWELL_MS = 1200;

export const createBoard = () => new FartBoard();

/** @param {FartBoard} board @returns {HTMLElement | null} */
export const firstCard = (board) => board.querySelector(".hand-card");

/** @param {FartBoard} board @param {number} seat */
export const faceAt = (board, seat) => board.querySelector(`seat-badge[data-seat="${seat}"] .face`);

/** @returns {Promise<void>} */
export const farewell = () => new Promise((done) => setTimeout(done, FAREWELL_MS));
