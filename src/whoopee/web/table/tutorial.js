/** A first game teaches itself: each tip is shown once on a device, when it first matters. */

import { prefs } from "../platform/prefs.js";
import { announce, readAloud } from "../ui/announce.js";
import { el, icon, linkStyles } from "../ui/dom.js";
import { clearSpot } from "./tutorial-spot.js";

linkStyles("table/tutorial.css");

/** Cards slide and buttons come and go between scenes, so a tip keeps looking. */
const LOOK_MS = 300;
const SHOWN_MS = 8000;

/** @typedef {import("./contract.js").Scene} Scene */
/** @typedef {import("./contract.js").Tip} Tip */

/** The setting lists `GAME/TIP` for each tip seen, and `GAME` once they all are. */
const seen = () => prefs.get("hintsSeen").split(" ").filter(Boolean);

/** @param {string} game */
export const isTaught = (game) => seen().includes(game);

export class Tutorial {
  /** @type {{tip: Tip, bubble: HTMLElement, until: number} | null} */
  #showing = null;
  /** @type {Scene | null} */
  #scene = null;
  #timer = 0;
  #life = new AbortController();
  #game;
  #plan;
  #board;

  /**
   * @param {string} game
   * @param {import("./contract.js").TutorialPlan} plan
   * @param {import("./contract.js").Board} board
   */
  constructor(game, plan, board) {
    this.#game = game;
    this.#plan = plan;
    this.#board = board;
    const options = { capture: true, signal: this.#life.signal };
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => this.#hide(), options);
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    if (this.#showing) this.#look();
    else this.#timer ||= setTimeout(() => this.#look(), LOOK_MS);
  }

  close() {
    this.#life.abort();
    clearTimeout(this.#timer);
    this.#hide();
  }

  /** @param {Scene} scene */
  #due(scene) {
    if (scene.front === null || scene.covered || scene.table.paused) return [];
    const done = seen();
    const isNew = (/** @type {Tip} */ tip) => !done.includes(`${this.#game}/${tip.id}`);
    return this.#plan.tips.filter(
      (tip) => (tip === this.#showing?.tip || isNew(tip)) && tip.due(scene),
    );
  }

  #look() {
    const scene = this.#scene;
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!scene || this.#life.signal.aborted) return;
    const due = this.#due(scene);
    if (this.#showing) {
      const { tip, bubble, until } = this.#showing;
      const stays = due.includes(tip) && performance.now() < until && this.#place(tip, bubble);
      if (!stays) this.#hide();
    } else if (due.length) this.#open(due[0], scene);
    if (due.length) this.#timer = setTimeout(() => this.#look(), LOOK_MS);
  }

  /** @param {Tip} tip @param {Scene} scene */
  #open(tip, scene) {
    if (document.hidden) return;
    const text = tip.text(scene);
    const bubble = el(
      "div",
      { class: "tip", "aria-hidden": "true", "data-test": "hint", "data-hint": tip.id },
      el("span", { class: "tip-pictures" }, ...tip.pictures(scene)),
      el("p", null, text),
      el("span", { class: "tip-hand" }, icon("point")),
    );
    this.#board.parentElement?.append(bubble);
    if (!this.#place(tip, bubble)) return bubble.remove();
    this.#showing = { tip, bubble, until: performance.now() + SHOWN_MS };
    announce(text);
    readAloud(text);
    const done = [...seen(), `${this.#game}/${tip.id}`];
    if (this.#plan.tips.every(({ id }) => done.includes(`${this.#game}/${id}`)))
      done.push(this.#game);
    prefs.set("hintsSeen", done.join(" "));
  }

  /** Says whether there was room. @param {Tip} tip @param {HTMLElement} bubble */
  #place(tip, bubble) {
    const target = tip.about(this.#board)?.getBoundingClientRect();
    if (!target?.width || document.querySelector("dialog[open]")) return false;
    const spot = clearSpot(bubble.offsetWidth, bubble.offsetHeight, target, {
      neverCovered: this.#plan.neverCovered(this.#board),
      betterSeen: this.#plan.betterSeen(this.#board),
    });
    if (!spot) return false;
    const hand = /** @type {HTMLElement} */ (bubble.lastElementChild);
    const across = target.x + target.width / 2 - (spot.x + hand.offsetLeft + hand.offsetWidth / 2);
    const down = target.y + target.height / 2 - (spot.y + spot.height / 2);
    Object.assign(bubble.style, { left: `${spot.x}px`, top: `${spot.y}px` });
    hand.style.transform = `rotate(${Math.atan2(across, -down)}rad)`;
    return true;
  }

  #hide() {
    this.#showing?.bubble.remove();
    this.#showing = null;
  }
}
