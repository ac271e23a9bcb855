// What the hand, the seat badge and the rulebook say.

export const WORDS = {
  cards: (/** @type {number} */ count) => (count === 1 ? "1 card" : `${count} cards`),
  playable: "can be played",
  inTurn: "playing now",
  away: "away",
  standIn: "a bot is standing in",
  clock: "the clock is running",
  isAway: (/** @type {string} */ who) => `${who} is away`,
  botPlaysFor: (/** @type {string} */ who) => `A bot plays for ${who}`,
  ruling: "Our ruling",
  rulingMeans: "marks what we decided where the box’s rulebook is silent or unclear.",
};
