/** Tells what did not arrive from a fault of ours, which must not be blamed on the Wi-Fi. */

import { Refused } from "./refusal.js";
import { phrase } from "./words.js";

/**
 * A failed `fetch` or `import` is a TypeError like many a mistake of ours, and only its message
 * tells. These are Chromium's, Firefox's and Safari's, and then that of our own loaders.
 */
const DID_NOT_ARRIVE = [
  /^(Failed to fetch|network error)/,
  /^(NetworkError when|error loading dynamically imported module)/,
  /^(Load failed|Importing a module script failed|The (Internet|network) connection)/,
  /^Could not load /,
];

/** @param {unknown} error */
export const didNotArrive = (error) =>
  error instanceof Error && DID_NOT_ARRIVE.some((words) => words.test(error.message));

/** No answer, or a proxy's page in place of one: to a player these are the same. */
export const unreachable = () => new Refused("unreachable", phrase("common.unreachable"));

export const broken = () => new Refused("broken", phrase("cannot-start.broken"));
