/** Keeping the score of Fart! (F2, F23, F25). A test plays it against the rules in games/fart. */

import { isCount } from "../real-cards/counts.js";

/** @typedef {import("../real-cards/numbers.js").FartNumbers} Numbers */
/** @typedef {{name: string, face: string}} Player */
/** What a hand came to, and the kinds of card that were tapped for it; none if it was typed. @typedef {{points: number, cards: string[]}} Hand */
/** `dealer` dealt the first round. @typedef {{players: Player[], dealer: number, rounds: Hand[][]}} Game */
/** A round that is being counted or corrected. @typedef {{round: number, seat: number, hands: Hand[]}} Count */
/**
 * @typedef {object} Pad
 * @property {Game} game
 * @property {Game[]} before what Undo goes back to, the latest last
 * @property {Game | null} naming the players as they are being edited
 * @property {Count | null} count
 */

export const MOST_POINTS = 999;
export const UNDO_STEPS = 20;

/**
 * A correction can end the game at an earlier round. Those after it are kept, but do not count.
 * @param {Game} game
 * @param {number} target
 */
export function standing({ players, dealer, rounds }, target) {
  let totals = players.map(() => 0);
  /** The totals after each round that counts. @type {number[][]} */
  const running = [];
  for (const hands of rounds) {
    if (Math.max(...totals) >= target) break;
    totals = totals.map((total, seat) => total + hands[seat].points);
    running.push(totals);
  }
  const leaders = [...players.keys()].filter((seat) => totals[seat] === Math.min(...totals));
  const over = Math.max(...totals) >= target;
  return {
    totals,
    running,
    leaders,
    winners: over ? leaders : [],
    nextDealer: over ? null : (dealer + running.length) % players.length,
  };
}

/**
 * A hand that is counted by its cards is worth just those, whatever was typed for it before.
 * @param {string[]} cards @param {Numbers} numbers @returns {Hand}
 */
function counted(cards, { cards: kinds }) {
  const worth = cards.map((card) => kinds.find(({ id }) => id === card)?.points ?? 0);
  return { points: worth.reduce((sum, points) => sum + points, 0), cards };
}

/** @param {Hand} hand @param {string} card @param {Numbers} numbers */
export const withCard = ({ cards }, card, numbers) => counted([...cards, card], numbers);

/** @param {Hand} hand @param {string} card @param {Numbers} numbers */
export function withoutCard({ cards }, card, numbers) {
  const rest = cards.filter((_, at) => at !== cards.lastIndexOf(card));
  return counted(rest, numbers);
}

/** Typed points, in digits of any width. @param {string} text @returns {number | null} */
export function readPoints(text) {
  const digits = text.normalize("NFKC").trim();
  return /^\d*$/.test(digits) && Number(digits) <= MOST_POINTS ? Number(digits) : null;
}

/** The seats with nothing to count. Only one can go out; none does in a blocked round (F7). @param {Hand[]} hands */
export const emptySeats = (hands) => [...hands.keys()].filter((seat) => !hands[seat].points);

/** The pad after a change that Undo can take back. @param {Pad} pad @param {Game} game @returns {Pad} */
export function written(pad, game) {
  const same = JSON.stringify(game) === JSON.stringify(pad.game);
  const before = same || !pad.game.players.length ? pad.before : [...pad.before, pad.game];
  return { game, before: before.slice(-UNDO_STEPS), naming: null, count: null };
}

/** @param {Pad} pad @returns {Pad} */
export const undone = (pad) => ({
  ...pad,
  game: pad.before.at(-1) ?? pad.game,
  before: pad.before.slice(0, -1),
});

/** Whether stored data is a pad. It may throw instead of saying no. @param {Pad} pad @param {Numbers} numbers */
export function isValid({ game, before, naming, count }, { players: { from, to } }) {
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  /** @param {Hand[]} hands @param {Game} of */
  const isRound = (hands, of) =>
    hands.length === of.players.length &&
    hands.every(({ points, cards }) => isCount(points, MOST_POINTS) && cards.every(isText));
  /** @param {Game} each */
  const isGame = (each) =>
    each.players.length >= from &&
    each.players.length <= to &&
    each.players.every(({ name, face }) => isText(name) && /^[a-z]+$/.test(face) && isText(face)) &&
    isCount(each.dealer, each.players.length - 1) &&
    each.rounds.every((hands) => isRound(hands, each));
  const unnamed = naming !== null && game.players.length === 0 && game.rounds.length === 0;
  return (
    (unnamed || isGame(game)) &&
    before.every(isGame) &&
    (naming === null || isGame(naming)) &&
    (count === null ||
      (isCount(count.round, game.rounds.length) &&
        isCount(count.seat, game.players.length - 1) &&
        isRound(count.hands, game)))
  );
}
