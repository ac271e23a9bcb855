/** On the hosting computer alone: the requests that nobody at their table can answer. */

import { answerSeatRequest, seatRequests } from "../../platform/api.js";
import { asRefusal } from "../../platform/refusal.js";
import { playEffect } from "../../platform/sound.js";
import { phrase, say } from "../../platform/words.js";
import { readAloud } from "../../ui/announce.js";
import { button, el, face, icon, linkStyles } from "../../ui/dom.js";
import { sayAround } from "../../ui/sentence.js";
import { refusalLine } from "../../ui/trouble.js";

linkStyles("pages/front/seat-requests.css");

const LOOK_EVERY_MS = 1000;
/** A tap that was meant for what was there before must not give a hand away. */
const UNTOUCHABLE_MS = 500;

/** @typedef {import("../../platform/api.js").SeatRequest} SeatRequest */

/** One question at a time, for as long as `page` is shown. */
export class SeatRequests {
  #element = el("div", { class: "seat-requests", "aria-live": "polite", tabindex: -1 });
  /** @type {string | undefined} */
  #shown;
  /** A list that was already on its way may still have these. @type {Set<string>} */
  #answered = new Set();

  /** @param {HTMLElement} page */
  constructor(page) {
    page.prepend(this.#element);
    this.#look();
  }

  async #look() {
    if (!this.#element.isConnected) return;
    // With the server out of reach, nobody is asking.
    const waiting = await seatRequests().catch(() => []);
    this.#show(waiting.filter(({ id }) => !this.#answered.has(id)));
    setTimeout(() => this.#look(), LOOK_EVERY_MS);
  }

  /** A question stays until it is settled. @param {SeatRequest[]} waiting */
  #show(waiting) {
    if (waiting.some(({ id }) => id === this.#shown)) return;
    const [next] = waiting;
    this.#shown = next?.id;
    if (this.#element.matches(":focus-within")) this.#element.focus();
    this.#element.replaceChildren(next ? this.#question(next) : "");
  }

  /** @param {SeatRequest} request */
  #question(request) {
    const refusal = refusalLine();
    /** @param {boolean} yes */
    const answer = (yes) => async () => {
      this.#element.focus();
      enable(false);
      const refused = await answerSeatRequest(request, yes).then(() => null, asRefusal);
      refusal.tell(refused);
      enable(Boolean(refused));
      if (refused) return;
      this.#answered.add(request.id);
      if (this.#shown === request.id) this.#show([]);
    };
    const buttons = [
      button({
        label: say("front-request.yes"),
        icon: "tick",
        className: "go",
        test: "yes",
        onPress: answer(true),
      }),
      button({
        label: say("front-request.no"),
        icon: "no",
        className: "plain",
        test: "no",
        onPress: answer(false),
      }),
    ];
    /** @param {boolean} on */
    function enable(on) {
      for (const each of buttons) each.disabled = !on;
    }
    enable(false);
    setTimeout(() => enable(true), UNTOUCHABLE_MS);
    const text = wording(request);
    playEffect("pop");
    readAloud(text);
    const where = phrase("front-request.where", { game: phrase(`${request.game}.title`) });
    const code = el("span", { translate: "no" }, request.code);
    return el(
      "div",
      { class: "panel", "data-test": "seat-request" },
      request.face ? face(request.face) : icon(request.screen ? "tv" : "door"),
      el(
        "p",
        null,
        text,
        el("small", null, ...sayAround(where, "code", code)),
        request.removed && el("small", null, say("front-request.removed")),
      ),
      refusal.element,
      el("div", { class: "row" }, ...buttons),
    );
  }
}

/** @param {SeatRequest} request */
function wording({ what, name, screen }) {
  if (what === "door") return screen ? say("front-request.tv-knocks") : say("front-request.knocks");
  if (name === null) return say("front-request.someone-sits");
  return what === "seat"
    ? say("front-request.seat", { name })
    : say("front-request.sits", { name });
}
