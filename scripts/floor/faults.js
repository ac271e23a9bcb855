/** A file's faults: what is too new in it, less what is supplied or excused. */

import { tooNewInScript } from "./scripts.js";
import { tooNewInStyles } from "./styles.js";

/** What platform/missing-features.js gives to a page. A worker has none of it. */
const SUPPLIED = ["replaceChildren", "at", "inert", "signal", "reportError", ":focus-visible"];
const WORKER = /[/\\]worker\.js$/;

/** It runs in browsers below the floor. */
const ES5 = /(cannot-start|first-words)\.js$/;

const EXCUSE = /floor-ignore (\S+): \w/;

function tooNew(path, text) {
  if (path.endsWith(".css")) return tooNewInStyles(text);
  const found = tooNewInScript(text, ES5.test(path) ? 5 : undefined);
  return WORKER.test(path) ? found : found.filter(({ name }) => !SUPPLIED.includes(name));
}

/** @returns {string[]} */
export function faultsOf(path, text) {
  const found = tooNew(path, text);
  const excuses = text.split("\n").flatMap((words, index) => {
    const name = words.match(EXCUSE)?.[1];
    return name ? [{ line: index + 1, name }] : [];
  });
  const covers = (excuse, use) =>
    excuse.name === use.name && [0, 1].includes(use.line - excuse.line);
  return [
    ...found
      .filter((use) => !excuses.some((excuse) => covers(excuse, use)))
      .map(
        ({ line, name, browsers }) => `${path}:${line}: ${name} is not in ${browsers.join(", ")}`,
      ),
    ...excuses
      .filter((excuse) => !found.some((use) => covers(excuse, use)))
      .map(({ line, name }) => `${path}:${line}: floor-ignore ${name} excuses nothing`),
  ];
}
