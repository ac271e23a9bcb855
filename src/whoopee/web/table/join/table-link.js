/** A table's link, as a picture and as words. Only the picture has the guests' key, if there is one. */

import { address } from "../../platform/addresses.js";
import { el } from "../../ui/dom.js";

/**
 * Its address names the link's, so that it is fetched again when the computer changes network.
 * @param {string} code
 * @param {string} link
 */
export const qrAddress = (code, link) =>
  address(`t/${code}/qr.svg?${new URLSearchParams({ at: link.split("/t/")[0] })}`);

/** @param {string} code @param {string} link @param {import("../../ui/dom.js").Attributes} more */
export const qrPicture = (code, link, more) =>
  el("img", { class: "qr", src: qrAddress(code, link), ...more });

/** As someone would type it. @param {string} link */
export const readable = (link) => link.replace(/^https?:\/\/|#.*/g, "");

/**
 * A long one breaks at a slash, where it can.
 * @param {string} link
 * @param {string} test
 * @param {string} [ending]
 */
export function typedAddress(link, test, ending = "") {
  const attributes = { class: "address", translate: "no", dir: "ltr", "data-test": test };
  const [host, ...parts] = (readable(link) + ending).split("/");
  return el("span", attributes, host, ...parts.flatMap((part) => [el("wbr"), `/${part}`]));
}
