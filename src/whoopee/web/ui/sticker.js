/** A sticker: a drawing on a die-cut shape, which makes its noise when it is pressed. */

import { playKind } from "../platform/sound.js";
import { readAloud } from "./announce.js";
import { drawing, el, icon, linkStyles } from "./dom.js";
import { pop } from "./motion.js";

linkStyles("ui/sticker.css");

/**
 * One that is yet to be earned is only an outline, with how to earn it.
 * @param {{title: string, how: string, picture: string, emblem: string, noise: string}} look
 * @param {string} id
 * @param {boolean} earned
 */
export function sticker({ title, how, picture, emblem, noise }, id, earned) {
  const shape = el("span", { class: "sticker-shape" }, drawing(picture), icon(emblem));
  const element = el(
    "button",
    {
      type: "button",
      class: "book-sticker",
      value: id,
      "data-test": "sticker",
      "data-earned": earned,
    },
    shape,
    earned && el("b", null, title),
    el("small", null, how),
  );
  element.addEventListener("click", () => {
    pop(shape);
    if (earned) playKind(noise);
    else readAloud(how, { interrupt: true });
  });
  return element;
}
