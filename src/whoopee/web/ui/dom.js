/** Building elements. Text always goes in as text, never as markup. */

import { asset } from "../platform/addresses.js";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/**
 * An element. An attribute that is `true` is set empty, and one that is `false` or `null` is left
 * out, so pass ARIA states as strings.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined || value === false) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} src its path in `web/` @param {string} [className] */
export function drawing(src, className) {
  return el("img", { src: asset(src), class: className, alt: "", draggable: "false" });
}

/** @param {string} name */
export function icon(name) {
  const picture = drawing(`art/icons/${name}.svg`, "icon");
  picture.dataset.icon = name;
  return picture;
}

/** @param {string} id */
export function face(id) {
  return drawing(`art/faces/${encodeURIComponent(id)}.svg`, "face");
}

/**
 * A toy button. `className` is added to `btn`.
 * @param {{label: string, icon?: string, className?: string, test?: string, hideLabel?: boolean,
 *   onPress: (event: MouseEvent) => unknown}} options
 */
export function button({ label, icon: picture, className = "", test, hideLabel, onPress }) {
  const element = el(
    "button",
    { type: "button", class: `btn ${className}`.trim(), "data-test": test },
    picture && icon(picture),
    el("span", { class: hideLabel && "visually-hidden" }, label),
  );
  element.addEventListener("click", onPress);
  return element;
}

/** By path. @type {Map<string, {link: HTMLLinkElement, applies: Promise<boolean>}>} */
const stylesheets = new Map();

/** A second try takes the first one's place, as the order of sheets matters. @param {string} path */
function fetchSheet(path) {
  const link = el("link", { rel: "stylesheet", href: asset(path) });
  /** @type {Promise<boolean>} */
  const applies = new Promise((resolve) => {
    link.onload = () => resolve(true);
    link.onerror = () => {
      link.toggleAttribute("data-missing", true);
      resolve(false);
    };
  });
  const failed = stylesheets.get(path)?.link;
  if (failed) failed.replaceWith(link);
  else document.head.append(link);
  stylesheets.set(path, { link, applies });
}

/**
 * Links stylesheets, each once. Call it as a module loads: `withStyles` does the waiting.
 * @param {...string} paths in `web/`
 */
export function linkStyles(...paths) {
  for (const path of paths) if (!stylesheets.has(path)) fetchSheet(path);
}

/**
 * A module, once every stylesheet linked so far applies. One that failed before is tried again.
 * @template T
 * @param {Promise<T>} loading
 */
export async function withStyles(loading) {
  for (const [path, { link }] of stylesheets) {
    if (link.hasAttribute("data-missing")) fetchSheet(path);
  }
  const module = await loading;
  for (const [path, { applies }] of stylesheets) {
    if (!(await applies)) throw new Error(`Could not load ${path}`);
  }
  return module;
}
