/** The unfinished games that this device has put out of sight. The server knows nothing of it. */

import { Saved } from "../../platform/saved.js";

/** @typedef {import("../../platform/api.js").Unfinished} Unfinished */

/** A table's next game is not put away. @param {Unfinished} table */
const nameOf = ({ code, game_number }) => `${code}/${game_number}`;

/** @type {import("../../platform/saved.js").Format<string[]>} */
const FORMAT = {
  key: "whoopee.put-away",
  version: 1,
  fresh: () => [],
  isValid: (names) => names.every((name) => typeof name === "string"),
};

const saved = new Saved(FORMAT);

/** @param {Unfinished} table */
export const isPutAway = (table) => saved.state.includes(nameOf(table));

/** @param {Unfinished} table @param {boolean} away */
export function setPutAway(table, away) {
  const changed = () => {
    const others = saved.state.filter((name) => name !== nameOf(table));
    return away ? [...others, nameOf(table)] : others;
  };
  // If another tab changed the list first, the second try starts from that tab's.
  if (!saved.keep(changed())) saved.keep(changed());
}
