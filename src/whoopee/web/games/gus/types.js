/** Gassy Gus's cards, house rules, view and events (docs/views.md). Types only: no browser fetches this file. */

/** @typedef {import("./card.js").Food & {copies: number}} Kind */
/** @typedef {{name: string, cards: Kind[]}} Deck */

/**
 * See docs/house-rules.md.
 * @typedef {object} Rules
 * @property {"touchy" | "normal" | "iron" | "own"} belly
 * @property {number} hand_size
 * @property {number} sodas
 * @property {number} best_of
 * @property {boolean} fair_start
 * @property {boolean} hide_count
 * @property {number} own_lowest
 * @property {number} own_highest
 */

/** @typedef {{balloon: string}} Options */

/**
 * The protocol leaves a game's rules and options open, so to the type checker any may be missing.
 * @typedef {Omit<import("../../platform/protocol.js").Table, "rules" | "options">
 *   & {rules: Partial<Rules>, options: Partial<Options>}} Table
 */

/**
 * @typedef {import("../../platform/protocol.js").View & {
 *   belly: number,
 *   food: string | null,
 *   owed: number,
 *   pumped: number,
 *   soda_by: number | null,
 *   sodas: number[],
 *   blasts: number[],
 *   wins: number[],
 *   pumps_made: number[],
 * }} View
 */

/**
 * @typedef {{type: "dealt", first: number}
 *   | {type: "played", seat: number, card: string, owed: number}
 *   | {type: "pumped", seat: number, belly: number, owed: number}
 *   | {type: "soda", seat: number, onto: number, owed: number}
 *   | {type: "blasted", seat: number, belly: number}
 *   | {type: "drew", seat: number, count: number, cards?: string[]}
 *   | {type: "reshuffled", count: number}
 *   | {type: "done", seat: number}
 *   | {type: "last-lap", seat: number}
 *   | {type: "round-over", out: number}
 *   | {type: "game-over", winners: number[]}} GusEvent
 */

/**
 * @typedef {Omit<import("../../table/contract.js").Scene<View, GusEvent>, "table">
 *   & {table: Table}} Scene
 */

export {};
