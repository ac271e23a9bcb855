// The panel between rounds: how things stand, who is ready, and "finish here". Needs round-pad.css.

import { say } from "../platform/words.js";
import { noticeChanges } from "./changes.js";
import { button, el, face } from "./dom.js";
import { sayAround } from "./sentence.js";

/**
 * As much of a board's scene as the pad looks at.
 * @typedef {object} Scene
 * @property {import("../platform/protocol.js").Table} table
 * @property {import("../platform/protocol.js").Play} play
 * @property {{phase: string, turn_number: number}} view
 */
/**
 * Each `li` of the sheet has a `data-seat`, and is given `data-unready` until that seat is ready.
 * A sheet with `data-many` is given more of a big screen.
 * @typedef {{news: string, goal: string, sheet: HTMLElement}} Standings
 */

/** A greater crowd is shown by its faces alone. */
const MOST_NAMED = 3;

/** @template {Scene} S */
export class RoundPad {
  #heading = el("header");
  #sheet = el("div", { class: "round-pad-sheet", tabindex: 0 });
  #waiting = el("p", { class: "round-pad-waiting", "data-test": "unready" });
  #refusal = el("p", { class: "round-pad-refusal", role: "status", "data-test": "pad-refusal" });
  #next;
  #finish;
  #choices;
  #confirm;
  element;
  #changed = noticeChanges();
  #paused = false;
  #standings;

  /**
   * @param {(scene: S) => Standings} standings
   * @param {(command: "ready" | "finish", control: HTMLElement) => void} send
   */
  constructor(standings, send) {
    this.#standings = standings;
    /** @param {string} label @param {string} icon @param {string} test @param {() => void} onPress */
    const control = (label, icon, test, onPress, className = "plain small") =>
      button({ label, icon, test, onPress, className });
    this.#next = control(
      say("round-pad.next"),
      "play",
      "next-round",
      () => send("ready", this.#next),
      "go",
    );
    this.#finish = control(say("round-pad.finish"), "moon", "finish", () => this.#ask(true));
    this.#choices = el("footer", {}, this.#waiting, this.#finish, this.#next);
    this.#confirm = el(
      "footer",
      { hidden: true },
      el("p", { class: "round-pad-question" }, say("round-pad.sure")),
      control(say("round-pad.no"), "back", "finish-no", () => this.#ask(false)),
      control(
        say("round-pad.yes"),
        "moon",
        "finish-yes",
        () => send("finish", this.#confirm),
        "small",
      ),
    );
    this.element = el(
      "section",
      {
        class: "round-pad",
        "aria-labelledby": "round-pad-title",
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

  /** @param {S} scene */
  show(scene) {
    const { table, view, play } = scene;
    const open = view.phase === "scored" && table.phase === "playing";
    const opening = open && this.element.hidden;
    this.element.hidden = !open;
    if (!open) {
      this.#refusal.replaceChildren();
      return this.#sheet.replaceChildren();
    }
    if (opening) this.#ask(false);
    if (this.#paused && !table.paused) this.#refusal.replaceChildren();
    this.#paused = table.paused;
    const people = table.seats.map(({ name, face }) => [name, face]);
    if (this.#changed(view.turn_number, people) || opening) {
      const { news, goal, sheet } = this.#standings(scene);
      this.#heading.replaceChildren(el("h2", { id: "round-pad-title" }, news), el("p", {}, goal));
      this.#sheet.replaceChildren(sheet);
      this.element.toggleAttribute("data-many", sheet.hasAttribute("data-many"));
    }
    const others = play.unready.map((seat) => table.seats[seat]).filter((seat) => !seat.mine);
    this.#next.hidden = others.length === play.unready.length;
    this.#finish.hidden = !table.you.host;
    this.#waiting.hidden = others.length === 0 || !this.#next.hidden;
    for (const line of this.#sheet.querySelectorAll("li")) {
      line.toggleAttribute("data-unready", play.unready.includes(Number(line.dataset.seat)));
    }
    const naming = { class: others.length > MOST_NAMED && "visually-hidden" };
    const awaited = others.map((seat) =>
      el("span", {}, face(seat.face), el("bdi", naming, seat.name)),
    );
    this.#waiting.replaceChildren(...sayAround("round-pad.waiting", "players", ...awaited));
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
