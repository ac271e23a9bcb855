// What has happened, in words: the line on the board, and what only a screen reader is told.

import { say } from "../../platform/words.js";
import { looks } from "./belly.js";
import { nameOf } from "./foods.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").GusEvent} GusEvent */

/**
 * The ending of the key for a sentence about a seat, and the name to put in it. Nobody is "you"
 * on a screen that several share.
 * @param {Scene} scene
 * @param {number} seat
 */
export const about = ({ table, front, shared }, seat) => ({
  who: seat === front && !shared ? "you" : "name",
  name: table.seats[seat].name,
});

/**
 * What this scene's events came to, a line each. With none, the last line still stands.
 * @param {Scene} scene
 * @returns {string[]}
 */
export function happened(scene) {
  const { view, play, events, fresh } = scene;
  /** @param {GusEvent[]} told */
  const lines = (...told) => told.flatMap((event) => line(scene, event) ?? []);
  const { turn, food, soda_by, owed } = view;
  if (fresh && view.phase === "over") return [say("gus.news.over")];
  if (play.step === 0 && turn !== null) return lines({ type: "dealt", first: turn });
  if (!fresh) return lines(...events);
  if (food === null || turn === null) return [""];
  if (soda_by !== null) return lines({ type: "soda", seat: soda_by, onto: turn, owed });
  return lines({ type: "played", seat: turn, card: food, owed });
}

/** @param {Scene} scene @param {GusEvent} event @returns {string | null} */
function line(scene, event) {
  if (event.type === "game-over") return say("gus.news.over");
  if (event.type === "reshuffled") return null;
  const seat = "first" in event ? event.first : "out" in event ? event.out : event.seat;
  const { who, name } = about(scene, seat);
  switch (event.type) {
    case "dealt":
      return say(`gus.news.dealt.${who}`, { name });
    case "played":
      return say(`gus.news.played.${who}`, { name, food: nameOf(scene.table, event.card) });
    case "soda":
      return say(`gus.news.soda.${who}`, { name });
    case "blasted": {
      const { belly } = event;
      const drew = scene.events.find((other) => other.type === "drew");
      return drew
        ? say(`gus.news.blasted-and-drew.${who}`, { name, belly, count: drew.count })
        : say(`gus.news.blasted.${who}`, { name, belly });
    }
    case "done":
      return say(`gus.news.done.${who}`, { name });
    case "last-lap":
      return say("gus.news.last-lap", { name });
    case "round-over":
      return say(`gus.news.won-round.${who}`, { name });
    default:
      return null;
  }
}

/**
 * What the eye gets from these events and the lines leave out.
 * @param {Scene} scene
 * @returns {string[]}
 */
export function described({ table, events, shared }) {
  // A blast's own line gives the belly, and nothing is owed after it.
  const blasted = events.some((event) => event.type === "blasted");
  return events.flatMap((event) => {
    if (event.type === "reshuffled") return say("gus.described.reshuffled");
    if (event.type === "drew" && event.cards?.length && !shared) {
      return say("gus.described.drew", { foods: event.cards.map((card) => nameOf(table, card)) });
    }
    if (blasted) return [];
    if (event.type === "pumped" && table.rules.hide_count) {
      return [say("gus.board.owed", { count: event.owed }), looks(event.belly, table.rules)];
    }
    if (event.type === "pumped") {
      return say("gus.described.pumped", { belly: event.belly, owed: event.owed });
    }
    const owing = event.type === "played" || event.type === "soda";
    return owing ? say("gus.board.owed", { count: event.owed }) : [];
  });
}
