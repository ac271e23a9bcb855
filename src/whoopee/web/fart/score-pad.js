// The score pad: the hands as they were counted, the totals, and what to do next.

import { button, el, face, icon } from "../kit/dom.js";
import { measureName } from "../parts/lettering.js";
import { faceOf } from "./deck.js";
import { NEWS, PAD, WORDS } from "./words.js";

/** @typedef {import("./types.js").Scene} Scene */

/** @param {string} name @param {string} label */
const mark = (name, label) =>
  el("span", { class: `fart-score-${name}`, role: "img", "aria-label": label }, icon(name));

/** One line a player, the leader first. @param {Scene} scene */
export function scoreSheet({ table, view }) {
  const best = Math.min(...view.scores);
  const points = view.rounds.at(-1) ?? [];
  const order = [...table.seats.keys()].sort((a, b) => view.scores[a] - view.scores[b]);
  const lines = order.map((seat) => {
    const total = view.scores[seat];
    const cards = (view.counted?.[seat] ?? []).map((card) => el("span", {}, faceOf(table, card)));
    const line = el(
      "li",
      { "data-test": "score", "data-seat": seat, "data-leads": total === best },
      face(table.seats[seat].face),
      total === best && mark("crown", PAD.leads),
      mark("wait", PAD.unready),
      el("span", { class: "fart-score-name" }, el("bdi", {}, table.seats[seat].name)),
      el("span", { class: "fart-score-cards" }, ...(cards.length ? cards : [PAD.out])),
      el("span", { class: "fart-score-points", "data-test": "points" }, `+${points[seat] ?? 0}`),
      el(
        "span",
        { class: "fart-score-total", role: "img", "aria-label": WORDS.points(total) },
        el("span", { "data-test": "total" }, String(total)),
      ),
      el("span", { class: "fart-score-way" }, el("i")),
    );
    line.style.setProperty("--way", String(Math.min(1, total / (table.rules.target ?? total))));
    measureName(line, table.seats[seat].name);
    return line;
  });
  return el("ol", { class: "fart-scores", "data-many": lines.length > 4 }, ...lines);
}

export class ScorePad {
  #heading = el("header");
  #sheet = el("div", { class: "fart-pad-sheet", tabindex: 0 });
  #waiting = el("p", { class: "fart-pad-waiting", "data-test": "unready" });
  #refusal = el("p", { class: "fart-pad-refusal", role: "status", "data-test": "pad-refusal" });
  #next;
  #finish;
  #choices;
  #confirm;
  element;
  #shown = "";
  #paused = false;

  /** @param {(command: string, control: HTMLElement) => void} send */
  constructor(send) {
    /** @param {string} label @param {string} icon @param {string} test @param {() => void} onPress */
    const control = (label, icon, test, onPress, className = "plain small") =>
      button({ label, icon, test, onPress, className });
    this.#next = control(PAD.next, "play", "next-round", () => send("ready", this.#next), "go");
    this.#finish = control(PAD.finish, "moon", "finish", () => this.#ask(true));
    this.#choices = el("footer", {}, this.#waiting, this.#finish, this.#next);
    this.#confirm = el(
      "footer",
      { hidden: true },
      el("p", { class: "fart-pad-question" }, PAD.sure),
      control(PAD.no, "back", "finish-no", () => this.#ask(false)),
      control(PAD.yes, "moon", "finish-yes", () => send("finish", this.#confirm), "small"),
    );
    this.element = el(
      "section",
      {
        class: "fart-pad",
        "aria-labelledby": "fart-pad-title",
        "data-test": "score-pad",
        hidden: true,
      },
      el(
        "div",
        { class: "panel" },
        this.#heading,
        this.#sheet,
        this.#refusal,
        this.#choices,
        this.#confirm,
      ),
    );
  }

  /** @param {Scene} scene */
  show(scene) {
    const { table, view, play } = scene;
    const open = view.phase === "scored" && table.phase === "playing";
    const opening = open && this.element.hidden;
    this.element.hidden = !open;
    if (!open) {
      this.#shown = "";
      this.#refusal.replaceChildren();
      return this.#sheet.replaceChildren();
    }
    if (opening) this.#ask(false);
    if (this.#paused && !table.paused) this.#refusal.replaceChildren();
    this.#paused = table.paused;
    const state = JSON.stringify([view.round, table.seats.map(({ name, face }) => [name, face])]);
    if (state !== this.#shown) {
      this.#shown = state;
      const out = table.seats.find((_, seat) => view.counted?.[seat].length === 0);
      const news = out ? NEWS.out(`\u2068${out.name}\u2069`) : NEWS.blocked;
      this.#heading.replaceChildren(
        el("h2", { id: "fart-pad-title" }, `${PAD.title(view.round)}: ${news}`),
        el("p", {}, PAD.goal(table.rules.target ?? 0)),
      );
      this.#sheet.replaceChildren(scoreSheet(scene));
    }
    const others = play.unready.map((seat) => table.seats[seat]).filter((seat) => !seat.mine);
    this.#next.hidden = others.length === play.unready.length;
    this.#finish.hidden = !table.you.host;
    this.#waiting.hidden = others.length === 0 || !this.#next.hidden;
    for (const line of this.#sheet.querySelectorAll("li")) {
      line.toggleAttribute("data-unready", play.unready.includes(Number(line.dataset.seat)));
    }
    this.#waiting.replaceChildren(
      PAD.waiting,
      ...others.map((seat) => el("span", {}, face(seat.face), el("bdi", {}, seat.name))),
    );
    if (opening) this.#next.focus({ preventScroll: true });
  }

  /** Adds a button to those at the foot. @param {HTMLElement} control */
  offer(control) {
    this.#finish.before(control);
  }

  /**
   * The pad covers the prompt, so it says why not itself.
   * @param {string} text
   * @param {Node | null} picture
   */
  refuse(text, picture) {
    this.#refusal.replaceChildren(picture ?? "", text);
  }

  /** @param {boolean} asking */
  #ask(asking) {
    const hadFocus = this.element.matches(":focus-within");
    this.#choices.hidden = asking;
    this.#confirm.hidden = !asking;
    if (hadFocus) (asking ? this.#confirm.querySelector("button") : this.#finish)?.focus();
  }
}
