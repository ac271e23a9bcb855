/** The light bulb: it asks the table for a good move, points at it, and says why. */

import { playEffect } from "../platform/sound.js";
import { say, sayPhrase } from "../platform/words.js";
import { noticeChanges } from "../ui/changes.js";
import { button, el, icon, linkStyles } from "../ui/dom.js";

linkStyles("table/hint.css");

const KEY = "H";
/** The hand follows its control for as long as that may still be sliding into place. */
const FOLLOW_MS = 600;
/** How far the fingertip keeps from a card that lies over this one. */
const CLEAR_PX = 12;
/** Cards overlap, so the part of one that shows is seldom its middle. */
const SPOTS = [0.5, 0.25, 0.12].flatMap((down) => [0.5, 0.3, 0.12].map((across) => [across, down]));

/** @typedef {import("./contract.js").Scene} Scene */

export class HintBulb {
  #bulb = button({
    label: say("table-page.hint"),
    icon: "bulb",
    hideLabel: true,
    className: "round plain hint-bulb",
    test: "advice",
    onPress: () => this.#ask(this.#bulb.matches(":focus-visible")),
  });
  #hand = el("span", { class: "hint-hand", "data-test": "advice-hand" }, icon("point"));
  /** @type {Scene | null} */
  #scene = null;
  #newDecision = noticeChanges();
  /** Goes up whenever there is something new to decide, or nothing any more. */
  #decisions = 0;
  /** @type {string | null} */
  #move = null;
  /** @type {HTMLElement | null} */
  #target = null;
  /** Kept, since a card that is played leaves its hand. @type {HTMLElement | null} */
  #holder = null;
  #byKeyboard = false;
  #frame = 0;
  #life = new AbortController();
  #guide;
  #needsHand;
  #board;
  #link;

  /**
   * @param {import("./contract.js").HintGuide} guide
   * @param {(view: Scene["view"]) => boolean} needsHand
   * @param {import("./contract.js").Board} board
   * @param {import("../platform/link.js").Link} link
   */
  constructor(guide, needsHand, board, link) {
    this.#guide = guide;
    this.#needsHand = needsHand;
    this.#board = board;
    this.#link = link;
    this.#bulb.hidden = this.#hand.hidden = true;
    this.#bulb.setAttribute("aria-keyshortcuts", KEY);
    board.after(this.#bulb, this.#hand);
    const options = { signal: this.#life.signal };
    addEventListener("keydown", (event) => this.#onKey(event), options);
    // A chooser opens, and cards move, with no new scene.
    for (const type of ["click", "keyup", "resize"]) {
      addEventListener(type, () => this.#follow(), options);
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    const { table, view, front, covered } = scene;
    const choosing = front !== null && view.turn === front && this.#needsHand(view);
    const offered = choosing && table.hints && !covered && !table.paused;
    const moved = this.#newDecision(offered && [front, view.turn_number, view.phase]);
    const stale = this.#move !== null && !view.legal_moves.includes(this.#move);
    this.#scene = scene;
    this.#bulb.hidden = !offered;
    if (moved || stale) {
      if (this.#move) this.#line?.clearRefusal();
      this.#move = null;
    }
    if (moved) this.#decisions++;
    this.#follow();
  }

  close() {
    this.#life.abort();
  }

  get #line() {
    return this.#guide.line(this.#board);
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, repeat, ctrlKey, metaKey, altKey, target }) {
    const elsewhere = target instanceof Element && target.closest("input, dialog");
    if (repeat || ctrlKey || metaKey || altKey || elsewhere) return;
    if (key.toUpperCase() === KEY && !this.#bulb.hidden) this.#ask(true);
  }

  /** @param {boolean} byKeyboard */
  async #ask(byKeyboard) {
    const [seat, decision] = [this.#scene?.front ?? null, this.#decisions];
    if (seat === null || this.#bulb.hasAttribute("data-sent")) return;
    this.#byKeyboard = byKeyboard;
    this.#bulb.toggleAttribute("data-sent", true);
    const refusal = await this.#link.command("hint", { seat });
    this.#bulb.toggleAttribute("data-sent", false);
    if (refusal && decision === this.#decisions)
      this.#line?.refuse(sayPhrase(refusal.phrase), icon("no"));
  }

  /** @param {import("../platform/protocol.js").Hint} hint */
  hear({ seat, step, move, phrase }) {
    const scene = this.#scene;
    // By now the device may be in other hands.
    if (!scene || this.#bulb.hidden || seat !== scene.front || step !== scene.play.step) return;
    this.#move = move;
    playEffect("pop");
    this.#line?.suggest(
      sayPhrase(phrase),
      icon("bulb"),
      move ? this.#guide.spell(scene, move) : "",
    );
    this.#follow();
    if (this.#byKeyboard) this.#target?.focus({ preventScroll: true });
  }

  #follow(until = performance.now() + FOLLOW_MS) {
    cancelAnimationFrame(this.#frame);
    this.#point();
    if (!this.#move || performance.now() > until) return;
    this.#frame = requestAnimationFrame(() => this.#follow(until));
  }

  #point() {
    const [scene, move] = [this.#scene, this.#move];
    const controls = scene && move ? this.#guide.controlsFor(this.#board, scene, move) : [];
    const target = controls.find((control) => control?.offsetParent) ?? null;
    if (target !== this.#target) {
      if (this.#target?.matches(":focus-visible")) target?.focus({ preventScroll: true });
      this.#target?.removeAttribute("data-hinted");
      this.#holder?.removeAttribute("data-holds-hint");
      this.#holder = target?.parentElement ?? null;
      this.#holder?.toggleAttribute("data-holds-hint", true);
      this.#target = target;
      this.#hand.hidden = !target;
      this.#board.parentElement?.toggleAttribute("data-hinting", Boolean(target));
    }
    if (!target) return;
    target.toggleAttribute("data-hinted", true);
    const { x, y, width, height } = target.getBoundingClientRect();
    const spots = SPOTS.map(([across, down]) => [x + width * across, y + height * down]);
    /** @param {number[]} spot */
    const shows = ([across, down]) =>
      target.contains(document.elementFromPoint(across + CLEAR_PX, down + CLEAR_PX));
    const [left, top] = spots.find(shows) ?? spots[0];
    this.#hand.style.transform = `translate(${left}px, ${top}px)`;
  }
}
