/** What the toy does (G3, G5 to G8). A test plays it against the rules in games/gus. */

import { isCount } from "../real-cards/counts.js";

/** @typedef {import("../real-cards/numbers.js").GusNumbers} Numbers */
/**
 * @typedef {object} Moment
 * @property {number} belly
 * @property {number} limit never shown
 * @property {string | null} food on the tray; none when he is new or has just blasted
 * @property {number} owed
 * @property {number} pumped for this food
 * @property {boolean} soda whether this food has had its one
 * @property {number | null} blasted the belly at a blast, until the next food
 */
/**
 * `before` is what Undo goes back to, the latest last: how he was before each food and new game
 * since the last pump.
 * @typedef {Moment & {balloon: string, before: Moment[]}} Toy
 */
/** The toy after a move, or why there is no such move. @typedef {Toy | "pump-first" | "no-food" | "one-soda"} Outcome */

export const UNDO_STEPS = 20;

const NO_FOOD = { food: null, owed: 0, pumped: 0, soda: false, blasted: null };

/** @param {Numbers} numbers @param {string} balloon @param {() => number} [random] @returns {Toy} */
export function emptyGus({ limit: { from, to } }, balloon, random = Math.random) {
  const limit = from + Math.floor(random() * (to - from + 1));
  return { ...NO_FOOD, belly: 0, limit, balloon, before: [] };
}

/** What Undo can go back to, once this moment has been left. @param {Toy} toy */
const remembered = ({ balloon, before, ...moment }) => [...before, moment].slice(-UNDO_STEPS);

/** @param {Toy} toy @param {Numbers} numbers @returns {Toy} */
export function newGame(toy, numbers) {
  const untouched = !toy.belly && !toy.food && !toy.blasted;
  return untouched ? toy : { ...emptyGus(numbers, toy.balloon), before: remembered(toy) };
}

/**
 * The next food ends the turn before. Until it is touched, a wrong card can be changed.
 * @param {Toy} toy @param {import("../../games/gus/card.js").Food} food @returns {Outcome}
 */
export function feed(toy, food) {
  if (toy.owed && (toy.pumped || toy.soda)) return "pump-first";
  if (toy.owed && toy.food === food.id) return toy;
  return { ...toy, ...NO_FOOD, food: food.id, owed: food.pumps, before: remembered(toy) };
}

/** @param {Toy} toy @param {Numbers} numbers @returns {Outcome} */
export function addSoda(toy, numbers) {
  if (!toy.food) return "no-food";
  return toy.soda ? "one-soda" : { ...toy, soda: true, owed: toy.owed + numbers.soda_pumps };
}

/** @param {Toy} toy @param {Numbers} numbers @param {() => number} [random] @returns {Outcome} */
export function pump(toy, numbers, random) {
  if (!toy.owed) return "no-food";
  const belly = toy.belly + 1;
  if (belly >= toy.limit) return { ...emptyGus(numbers, toy.balloon, random), blasted: belly };
  return { ...toy, belly, owed: toy.owed - 1, pumped: toy.pumped + 1, before: [] };
}

/**
 * Takes back the last soda, food or new game, if none of it has been pumped. A pump is never taken
 * back, since it tells something of his limit.
 * @param {Toy} toy @param {Numbers} numbers @returns {Toy | null}
 */
export function takeBack(toy, { soda_pumps }) {
  const { soda, owed, before } = toy;
  if (soda) return owed >= soda_pumps ? { ...toy, soda: false, owed: owed - soda_pumps } : null;
  return before.length
    ? { ...toy, ...before[before.length - 1], before: before.slice(0, -1) }
    : null;
}

/** Version 1 kept no turn before, so Undo of its food leaves an empty tray. @param {Omit<Toy, "before">} toy @returns {Toy} */
function fromVersion1(toy) {
  const { belly, limit, food, pumped } = toy;
  return { ...toy, before: food && !pumped ? [{ ...NO_FOOD, belly, limit }] : [] };
}

/** The deck may have been changed since, so its food need not be in it. @param {Moment} moment */
function isMoment({ belly, limit, food, owed, pumped, soda, blasted }) {
  return (
    [limit, owed, pumped, blasted ?? 0].every((count) => isCount(count)) &&
    isCount(belly, limit - 1) &&
    typeof soda === "boolean" &&
    (food === null ? !soda && owed + pumped === 0 : typeof food === "string")
  );
}

/** How he is stored. @param {Numbers} numbers @returns {import("../../platform/saved.js").Format<Toy>} */
export const toyFormat = (numbers) => ({
  key: "whoopee.gus-alone",
  version: 2,
  migrations: { 1: fromVersion1 },
  fresh: () => emptyGus(numbers, "plain"),
  isValid: (toy) =>
    typeof toy.balloon === "string" &&
    isMoment(toy) &&
    toy.before.every((moment) => isMoment(moment)),
});
