/** Every address comes from one base: the folder that `web/` is in. */

import { pagesInHash } from "./edition.js";

const BASE = new URL("../../", import.meta.url);

/** A route or a file, such as `api/tables`. @param {string} path */
export const address = (path) => BASE.pathname + path;

/** A file, by its path in `web/`. A whole address stays as it is. @param {string} path */
export const asset = (path) =>
  /^(\/|\w+:)/.test(path) ? path : new URL(`../${path}`, import.meta.url).href;

/** A page, such as `t/ABCD`. The front page is "". @param {string} path with its query, if any */
export const pageAddress = (path) => (pagesInHash ? `#/${path}` : address(path));

/** The page that is open, with its query, as `pageAddress` would take it. */
export const place = () =>
  pagesInHash
    ? location.hash.replace(/^#\/?/, "")
    : location.pathname.slice(BASE.pathname.length) + location.search;

/** The page that is open, without its query. */
export const here = () => place().split("?")[0];

/** The open page's query, from its "?" on. */
export const query = () => place().slice(here().length);

/** What follows the `#`, where that is not the page itself. */
export const fragment = () => (pagesInHash ? "" : location.hash);
