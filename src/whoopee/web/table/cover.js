/** The "pass to" cover between one person and the next. */

import { say } from "../platform/words.js";
import { announce, readAloud } from "../ui/announce.js";
import { noticeChanges } from "../ui/changes.js";
import { el, face, icon } from "../ui/dom.js";
import { measureName } from "../ui/lettering.js";
import { measured } from "../ui/measured.js";
import { sayAround } from "../ui/sentence.js";

/** The cover comes up under a finger that has just played, and may tap again. */
const DEAF_MS = 450;

export class Cover {
  element = el("button", { type: "button", class: "cover", "data-test": "cover", hidden: true });
  #changed = noticeChanges();
  #timer = 0;

  /** @param {(byKeyboard: boolean) => void} onLift */
  constructor(onLift) {
    measured(this.element, "cover");
    this.element.addEventListener("click", ({ detail }) => onLift(detail === 0));
  }

  /** @param {import("../platform/protocol.js").Seat | null} seat who it waits for; `null` takes it down */
  show(seat) {
    const { element } = this;
    if (!this.#changed(seat && [seat.player, seat.name, seat.face])) return;
    element.hidden = !seat;
    clearTimeout(this.#timer);
    if (!seat) return;
    const name = el("bdi", { "data-test": "cover-name" }, seat.name);
    const [before, , after] = sayAround("table-page.pass-to", "name", name);
    element.replaceChildren(
      face(seat.face),
      el(
        "span",
        null,
        el("small", null, before),
        name,
        after && el("small", null, after),
        el("small", null, ` ${say("table-page.tap-to-look")}`),
      ),
      icon("point"),
    );
    measureName(element, seat.name);
    element.disabled = true;
    this.#timer = setTimeout(() => {
      element.disabled = false;
      const words = say("table-page.pass-to", { name: seat.name });
      readAloud(words);
      // Taken from a button that is in use, the focus would have the next key show the hand.
      if (document.activeElement === document.body) element.focus({ preventScroll: true });
      else announce(words);
    }, DEAF_MS);
  }
}
