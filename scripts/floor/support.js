/** What browser-compat-data says of the oldest browsers that package.json names. */

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export const data = require("@mdn/browser-compat-data");

/** From browserslist's names to browser-compat-data's. */
const NAMES = { chrome: "chrome", firefox: "firefox", safari: "safari", ios_saf: "safari_ios" };

const FLOOR = require("../../package.json").browserslist.map((query) => {
  const [name, version] = query.split(" >= ");
  return { browser: NAMES[name], version };
});

const reached = (version, release) =>
  typeof release === "string" &&
  release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;

/** A partial implementation counts, since most are whole but for a corner. */
function has({ browser, version }, feature, spellings) {
  return [feature.__compat.support[browser] ?? []]
    .flat()
    .some(
      (support) =>
        !support.flags &&
        spellings.includes(support.prefix ?? support.alternative_name ?? "") &&
        reached(version, support.version_added) &&
        !reached(version, support.version_removed),
    );
}

/**
 * The browsers of the floor that lack a feature: none, if the data does not know it.
 * `spellings` are the prefixes and other names that the code uses, with "" for the standard name.
 */
export function lacking(feature, spellings = [""]) {
  if (!feature?.__compat) return [];
  return FLOOR.filter((oldest) => !has(oldest, feature, spellings)).map(
    ({ browser, version }) => `${data.browsers[browser].name} ${version}`,
  );
}

/** The data's entry at a path such as "api.Element.animate", if it has one. */
export const entry = (path) =>
  path.split(".").reduce((at, key) => (at && Object.hasOwn(at, key) ? at[key] : undefined), data);

/** An entry's members or values, as [name, entry]. */
export const parts = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");
