// Apart from words.js, which every first load fetches.

import { isolate } from "./words.js";

export const WINNER_WORDS = {
  replay: "Replay",
  download: "Download",
  tally: "Games won",
  /** @param {string} name @param {number} wins */
  gamesWon: (name, wins) => `${isolate(name)}: ${wins} ${wins === 1 ? "game" : "games"} won`,
};
