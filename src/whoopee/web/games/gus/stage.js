// The living room: Gus in his chair, his belly count, the food on his tray and the pumps owed.

import { say } from "../../platform/words.js";
import { noticeChanges } from "../../ui/changes.js";
import { drawing, el, icon } from "../../ui/dom.js";
import { measured } from "../../ui/measured.js";
import { pop, reducedMotion } from "../../ui/motion.js";
import { SpareBalloon } from "./balloon.js";
import { fullness, looks } from "./belly.js";
import { artUrl } from "./card.js";
import { cardOf, foodOf } from "./foods.js";
import { GusPuppet } from "./puppet/puppet.js";
import { can, Drain, sodaChance } from "./sodas.js";
import { centredText, svg } from "./svg-text.js";

/** @typedef {import("./types.js").Scene} Scene */

const FURNITURE = ["window", "painting", "lamp", "plant", "rug"];

const BANG_MS = 1700;
const RUMBLE_MS = 700;
/** The most puffs that are drawn at full size, and at the next size down. */
const PUFFS = { few: 6, some: 12 };

export const puff = () => drawing(artUrl("puff"), "gus-puff");

/**
 * Writes a number, and makes its holder jump if it has changed.
 * @param {HTMLElement} numeral @param {number} value @param {HTMLElement} [holder]
 */
export function showNumber(numeral, value, holder = numeral) {
  const before = numeral.textContent;
  if (before === String(value)) return;
  numeral.textContent = String(value);
  if (before) pop(holder, { hasNoTransform: true });
}

export class Stage {
  puppet = new GusPuppet();
  balloon = new SpareBalloon();
  #bellyCount = el("b", { "data-test": "belly" });
  #belly = el("div", { class: "gus-belly", role: "img" }, puff(), this.#bellyCount);
  #owedCount = el("b", { "data-test": "owed" });
  #puffs = el("span", { class: "gus-puffs" });
  #drain = new Drain();
  #sodaTime = el(
    "span",
    { class: "gus-soda-time", "data-test": "soda-time" },
    can(),
    el("span", {}, this.#drain.node),
  );
  #owed = el(
    "div",
    { class: "gus-owed", role: "img" },
    el("span", { class: "gus-owed-count" }, icon("pump"), this.#owedCount),
    this.#puffs,
    this.#sodaTime,
  );
  #tray = el("div", { class: "gus-tray", "data-test": "tray" });
  #foodChanged = noticeChanges();
  #bang = el(
    "div",
    { class: "gus-bang", "aria-hidden": "true" },
    svg(
      "svg",
      { viewBox: "0 0 100 17" },
      centredText(say("gus.board.bang"), { x: 50, y: 8.5, size: 17 }),
    ),
  );
  #haze = el("div", { class: "gus-haze" });
  #furniture = FURNITURE.map((name) =>
    drawing(`games/gus/room/${name}.svg`, `gus-furniture gus-${name}`),
  );
  #square = el(
    "div",
    { class: "gus-square" },
    ...this.#furniture,
    this.#haze,
    this.balloon.node,
    this.puppet,
    this.#tray,
    this.#belly,
    this.#owed,
    this.#bang,
  );
  node = measured(el("div", { class: "gus-stage" }, this.#square), "stage");

  /**
   * @param {Scene} scene
   * @param {number} ahead Pumps made here that the view does not hold yet.
   * @param {boolean} serving Whether the newest food is still on its way to the tray.
   */
  show(scene, ahead, serving) {
    const { view, table } = scene;
    const belly = view.belly + ahead;
    this.puppet.belly = fullness(belly, table.rules);
    const { hide_count: isHidden } = table.rules;
    this.#belly.classList.toggle("visually-hidden", Boolean(isHidden));
    if (!isHidden) showNumber(this.#bellyCount, belly, this.#belly);
    const label = isHidden
      ? looks(belly, table.rules)
      : say("gus.board.in-belly", { count: belly });
    this.#belly.setAttribute("aria-label", label);

    const food = view.discard[serving ? 1 : 0] ?? "";
    if (this.#foodChanged(food)) {
      this.#tray.dataset.card = food;
      this.#tray.replaceChildren(food && cardOf(table, food));
    }
    this.#tray.classList.toggle("gus-eaten", serving || !view.food);

    this.#owed.hidden = view.phase !== "pump";
    const owed = view.owed - ahead;
    showNumber(this.#owedCount, owed);
    this.#owed.setAttribute("aria-label", say("gus.board.owed", { count: owed }));
    const forFood = view.food ? foodOf(table, view.food).pumps : 0;
    this.#showPuffs(view.pumped + ahead, view.pumped + view.owed, forFood);
    const chance = sodaChance(scene);
    this.#sodaTime.hidden = !chance;
    this.#drain.show(chance);
  }

  /** @param {Scene["table"]} table @returns {boolean} whether the belly has just been swapped */
  showBalloon(table) {
    const swapped = this.balloon.show(table);
    this.puppet.balloon = this.balloon.colour;
    if (swapped) this.puppet.peek();
    return swapped;
  }

  /** A soda lands: he gulps, and the count jumps. */
  fizz() {
    this.puppet.fizz();
    pop(this.#owed);
  }

  /** The room's part in a blast: the noise in writing, a green haze and rattling furniture. */
  bang() {
    const opacity = [0, 1, 1, 1, 1, 1, 1, 0];
    for (const layer of [this.#bang, this.#haze]) layer.animate({ opacity }, BANG_MS);
    // The count is already 0, which would give the ending away.
    this.#belly.animate({ opacity: [0, 0, 0, 0, 0, 0, 0, 1] }, BANG_MS);
    if (reducedMotion()) return;
    const sizes = [0.2, 1.15, 0.95, 1.05, 1, 1, 1.05, 1.2];
    this.#bang.animate({ transform: sizes.map((size) => `scale(${size})`) }, BANG_MS);
    const transform = [0, -6, 5, -4, 3, -1, 0].map((angle) => `rotate(${angle}deg)`);
    for (const piece of [...this.#furniture.slice(1, -1), this.balloon.node]) {
      piece.animate({ transform }, RUMBLE_MS);
    }
  }

  get head() {
    return this.puppet.querySelector("button");
  }

  /** Whether a press is on Gus's head, outside the opening and the farewell. */
  touchesHead(/** @type {PointerEvent} */ { clientX: x, clientY: y }) {
    const head = this.head?.getBoundingClientRect();
    if (!head || this.node.hasAttribute("data-ceremony")) return false;
    return x > head.left && x < head.right && y > head.top && y < head.bottom;
  }

  trayBox() {
    return this.#tray.getBoundingClientRect();
  }

  /** Where a soda is poured. */
  mouthBox() {
    const { left, top, width } = this.#square.getBoundingClientRect();
    return new DOMRect(left + width * 0.36, top + width * 0.34, width * 0.16, width * 0.22);
  }

  /** A puff for each pump of this turn: those done fade, and a soda's stand out. */
  #showPuffs(/** @type {number} */ done, /** @type {number} */ all, /** @type {number} */ forFood) {
    const puffs = this.#puffs;
    while (puffs.childElementCount > all) puffs.lastElementChild?.remove();
    while (puffs.childElementCount < all) puffs.append(puff());
    puffs.dataset.crowd = all > PUFFS.some ? "many" : all > PUFFS.few ? "some" : "few";

    [...puffs.children].forEach((one, at) => {
      one.classList.toggle("gus-done", at < done);
      one.classList.toggle("gus-fizzy", at >= forFood);
    });
  }
}
