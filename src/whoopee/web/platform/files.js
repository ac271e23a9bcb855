/** The client's own data files. They are not the transport's affair: any host has them. */

import { asset } from "./addresses.js";
import { reloadIfReplaced } from "./bundles.js";

/** @param {string} path in `web/` */
export async function loadJson(path) {
  const response = await fetch(asset(path));
  if (response.status === 404) await reloadIfReplaced();
  if (!response.ok) throw new Error(`Could not load ${path}: ${response.status}`);
  return response.json();
}
