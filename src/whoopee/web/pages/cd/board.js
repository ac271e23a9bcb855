/** The soundboard: a sleeve for each kind, with its drawing and its tracks. */

import { say } from "../../platform/words.js";
import { drawing, el } from "../../ui/dom.js";
import { nameOf, pictureOf, puffOf } from "./kinds.js";

/** @typedef {import("../../platform/sound.js").Track} Track */

export class Soundboard {
  element = el("div", { class: "cd-board" });
  /** @type {Map<Track, HTMLElement>} */
  #buttons = new Map();
  /** @type {HTMLElement | null} */
  #puff = null;

  /** @param {Track[]} album @param {(track: Track) => void} play */
  constructor(album, play) {
    for (const kind of new Set(album.map((track) => track.kind))) {
      const takes = album.filter((track) => track.kind === kind);
      let presses = 0;
      const star = el(
        "button",
        { type: "button", "data-test": "kind", "data-kind": kind },
        drawing(pictureOf(kind), "cd-star"),
        el("span", null, nameOf(kind)),
      );
      star.addEventListener("click", () => play(takes[presses++ % takes.length]));
      const list = el("ol", null, ...takes.map((track) => el("li", null, this.#row(track, play))));
      this.element.append(
        el("section", { class: `cd-sleeve ${kind}` }, el("h2", null, star), list),
      );
    }
  }

  /** @param {Track} track @param {(track: Track) => void} play */
  #row(track, play) {
    const row = el(
      "button",
      { type: "button", class: "cd-track", "data-test": "track" },
      el("b", null, String(track.number)),
      " ",
      el("span", null, say(`cd.tracks.${track.number}`)),
    );
    row.addEventListener("click", () => play(track));
    this.#buttons.set(track, row);
    return row;
  }

  /** @param {Track | null} track @param {boolean} follow whether to bring it into view */
  show(track, follow) {
    this.element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.#puff?.parentElement?.classList.remove("playing");
    this.#puff?.remove();
    const row = track && this.#buttons.get(track);
    if (!track || !row) return;
    row.setAttribute("aria-current", "true");
    this.#puff = puffOf(track.kind);
    this.#puff.setAttribute("aria-hidden", "true");
    const sleeve = row.closest("section");
    sleeve?.append(this.#puff);
    sleeve?.classList.add("playing");
    if (!follow) return;
    sleeve?.scrollIntoView({ block: "nearest" });
    row.scrollIntoView({ block: "nearest" });
  }
}
