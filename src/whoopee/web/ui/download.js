import { el } from "./dom.js";

/** Long enough for a browser that asks before it saves. */
const KEPT_MS = 120_000;

/** Puts a file in the device's downloads. @param {Blob} file @param {string} name */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** A family's words as a name that any system takes. @param {string} words @param {string} ending */
export const fileName = (words, ending) =>
  `${words.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "whoopee"}.${ending}`;
