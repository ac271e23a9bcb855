// A player's own cards: a fan that wraps into rows. It fills the box that its board gives it.

import { say } from "../platform/words.js";
import { noticeChanges } from "./changes.js";
import { el } from "./dom.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { shake } from "./motion.js";

/**
 * @typedef {object} HandCard
 * @property {string} key Cards that look alike share a key.
 * @property {() => HTMLElement} node
 * @property {string} label
 * @property {boolean} playable
 * @property {boolean} [lifted]
 * @property {boolean} [arriving] It has its place, unseen, so that its landing moves no other card.
 */

// Lengths are in card widths unless they say pixels.
const CARD_HEIGHT = 88 / 63;
const HEADROOM = 0.16;
const WIDEST_STEP = 0.94;
const CORNER = { across: 0.36, down: 0.56 };
const FINGER_PX = 44;
const MOST_ROWS = 6;
const FAN_DEGREES = 5;
const FAN_OVERHANG = 0.24;
const FAN_DROP = 0.07;

/**
 * The largest cards that each leave a finger's width showing, or else the nearest to that.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
function bestGrid(count, width, height) {
  let best = { size: FINGER_PX, rows: 1, columns: count, across: 0, down: 0, ease: -Infinity };
  const largest = Math.min(height / (CARD_HEIGHT + HEADROOM + FAN_DROP), width / 3);
  for (let size = Math.max(Math.floor(largest), FINGER_PX); size >= FINGER_PX; size--) {
    for (let rows = 1; rows <= Math.min(MOST_ROWS, count); rows++) {
      const columns = Math.ceil(count / rows);
      const spareWidth = width - size * (rows > 1 ? 1 : 1 + FAN_OVERHANG);
      const spareHeight = height - size * (CARD_HEIGHT + HEADROOM / 2);
      const widest = Math.max(size * WIDEST_STEP, Math.min(size, FINGER_PX));
      const across = columns > 1 ? Math.min(widest, spareWidth / (columns - 1)) : size;
      const down = rows > 1 ? Math.min(size, spareHeight / (rows - 1)) : size;
      const ease = Math.min(
        1,
        across / Math.max(FINGER_PX, size * CORNER.across),
        down / Math.max(FINGER_PX, size * CORNER.down),
      );
      if (ease > best.ease) best = { size, rows, columns, across, down, ease };
    }
  }
  return best;
}

export class CardHand extends HTMLElement {
  /** @type {HTMLButtonElement[]} */
  #cards = [];
  /** Of two cards alike, the one last tapped is the one that shakes or leaves. */
  #tapped = /** @type {HTMLButtonElement | null} */ (null);
  /** Kept, since measuring lays the whole page out. @type {[number, number]} */
  #size = [0, 0];
  #changed = noticeChanges();
  #resizes = new ResizeObserver(() => {
    this.#size = [this.clientWidth, this.clientHeight];
    this.#arrange(...this.#size);
  });

  constructor() {
    super();
    ignoreDoubleTaps(this);
    this.addEventListener("keydown", (event) => this.#step(event));
  }

  connectedCallback() {
    this.setAttribute("role", "group");
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {HandCard[]} cards */
  show(cards) {
    if (!this.#changed(cards)) return;
    // Measured first: a card laid out before it has a place would slide in from the corner.
    if (!this.#size[0]) this.#size = [this.clientWidth, this.clientHeight];
    const focusAt = this.#cards.findIndex((card) => card.matches(":focus"));
    const spare = [...this.#cards];
    const tapped = this.#tapped;
    const alike = (/** @type {string | undefined} */ key) => key === tapped?.dataset.card;
    const before = spare.filter((card) => alike(card.dataset.card)).length;
    if (tapped && cards.filter((card) => alike(card.key)).length < before) {
      spare.push(...spare.splice(spare.indexOf(tapped), 1));
    }
    this.#cards = cards.map((card) => {
      const at = spare.findIndex((old) => old.dataset.card === card.key);
      const button = at < 0 ? this.#create(card) : spare.splice(at, 1)[0];
      button.firstElementChild?.setAttribute("aria-label", card.label);
      button.setAttribute("aria-description", card.playable ? say("common.playable") : "");
      button.dataset.playable = String(card.playable);
      button.classList.toggle("arriving", Boolean(card.arriving));
      return button;
    });
    for (const gone of spare) gone.remove();
    if (!this.#cards.some((card) => card === tapped)) this.#tapped = null;
    // Moving a node drops its focus and its transition, so only those out of place are moved.
    this.#cards.forEach((card, at) => {
      const { key, lifted } = cards[at];
      card.classList.toggle("lifted", Boolean(lifted) && card === this.cardOf(key));
      if (this.children[at] !== card) this.insertBefore(card, this.children[at] ?? null);
    });
    this.classList.toggle(
      "some-playable",
      cards.some((card) => card.playable),
    );
    this.#arrange(...this.#size);
    if (focusAt >= 0 && !this.matches(":focus-within")) {
      this.#cards[Math.min(focusAt, cards.length - 1)]?.focus({ preventScroll: true });
    }
  }

  /** @param {string} key */
  cardOf(key) {
    if (this.#tapped?.dataset.card === key) return this.#tapped;
    return this.#cards.filter((card) => card.dataset.card === key).pop() ?? null;
  }

  /**
   * Where a card is; for one that is not here, a card's place in the middle of the hand.
   * @param {string} key
   * @returns {DOMRect}
   */
  rectOf(key) {
    const card = this.cardOf(key)?.firstElementChild;
    if (card) return card.getBoundingClientRect();
    const box = this.getBoundingClientRect();
    const { size } = bestGrid(Math.max(1, this.#cards.length), box.width, box.height);
    const height = size * CARD_HEIGHT;
    return new DOMRect(box.x + (box.width - size) / 2, box.bottom - height, size, height);
  }

  /** @param {string} key */
  shake(key) {
    const card = this.cardOf(key)?.querySelector(".hand-face > *");
    if (card instanceof HTMLElement) shake(card);
  }

  /** Left, right, Home and End go along the hand. @param {KeyboardEvent} event */
  #step(event) {
    const at = this.#cards.findIndex((card) => card.matches(":focus"));
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    const count = this.#cards.length;
    this.#cards[(to + count) % count]?.focus({ preventScroll: true });
  }

  /** @param {HandCard} card */
  #create({ key, node }) {
    const picture = node();
    picture.setAttribute("aria-hidden", "true");
    const button = el(
      "button",
      { type: "button", class: "hand-card", "data-test": "card", "data-card": key },
      el("span", { class: "hand-face", role: "img" }, picture),
    );
    button.addEventListener("click", () => {
      this.#tapped = button;
      this.dispatchEvent(new CustomEvent("pick", { detail: key }));
    });
    return button;
  }

  /** @param {number} width @param {number} height */
  #arrange(width, height) {
    const count = this.#cards.length;
    if (!count) return;
    const { size, rows, columns, across, down } = bestGrid(count, width, height);
    const fanned = rows === 1;
    const top = height - size * (CARD_HEIGHT + (fanned ? FAN_DROP : 0)) - down * (rows - 1);
    this.classList.toggle("in-rows", !fanned);
    this.style.setProperty("--card-width", `${size}px`);
    this.#cards.forEach((card, at) => {
      const row = Math.floor(at / columns);
      const inRow = Math.min(columns, count - row * columns);
      const fromMiddle = (at % columns) - (inRow - 1) / 2;
      const lean = fanned ? fromMiddle / Math.max(2, (inRow - 1) / 2) : 0;
      const x = (width - size) / 2 + fromMiddle * across;
      const y = top + row * down + (lean * lean - 0.4) * FAN_DROP * size * Number(fanned);
      card.style.setProperty(
        "transform",
        `translate(${x}px, ${y}px) rotate(${lean * FAN_DEGREES}deg)`,
      );
    });
  }
}

customElements.define("card-hand", CardHand);
