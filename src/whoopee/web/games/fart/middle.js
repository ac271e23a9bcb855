// The middle of the table: the two piles, the colour to follow, the direction and any penalty.

import { say } from "../../platform/words.js";
import { noticeChanges } from "../../ui/changes.js";
import { drawing, el, icon } from "../../ui/dom.js";
import { measured } from "../../ui/measured.js";
import { pop } from "../../ui/motion.js";
import { cardBack, colourUrl } from "./card.js";
import { faceOf } from "./deck.js";
import { colourInSentence } from "./news.js";

/** @typedef {import("./types.js").Scene} Scene */

const DISCARDS_SHOWN = 4;
const TILTS = [-9, 6, -4, 11, -13, 3];
/** The arrows are three, so a third of a circle each turn leaves them looking the same. */
const DEGREES_A_TURN = 120;

export class Middle {
  #left = el("span", { class: "fart-pile-count" });
  #topBack = el("span", { class: "fart-pile-top" }, cardBack());
  pile = el(
    "button",
    { type: "button", class: "fart-pile", "aria-keyshortcuts": "D", "data-test": "draw" },
    this.#topBack,
    el("span", { class: "fart-pile-label" }, say("fart.board.draw")),
    " ",
    this.#left,
  );
  discard = el("div", { class: "fart-discard", "data-test": "discard" });
  #penalty = el("span", { class: "fart-penalty", role: "img", "data-test": "penalty" });
  #arrows = drawing("games/fart/scenery/arrows.svg");
  #shape = el("img", { class: "fart-shape", alt: "" });
  compass = el(
    "div",
    { class: "fart-compass", role: "img", "data-test": "compass" },
    el("span", { class: "fart-arrows" }, this.#arrows),
    this.#shape,
  );
  element = measured(
    el(
      "div",
      { class: "fart-middle" },
      el("div", {}, this.pile, el("div", {}, this.discard, this.#penalty), this.compass),
    ),
    "middle",
  );
  /** @type {Map<string, HTMLElement>} */
  #discards = new Map();
  #colourChanged = noticeChanges();
  #penaltyChanged = noticeChanges();

  /**
   * @param {Scene} scene
   * @param {{mayDraw: boolean, drawing: boolean}} pile
   */
  show(scene, { mayDraw, drawing }) {
    const { view, front } = scene;
    this.pile.disabled = front === null;
    this.pile.dataset.playable = String(mayDraw);
    this.pile.classList.toggle("lifted", drawing);
    this.pile.classList.toggle("empty", view.draw_count === 0);
    this.pile.setAttribute("aria-label", say("fart.board.draw-pile", { count: view.draw_count }));
    this.#left.textContent = String(view.draw_count);
    this.#showDiscards(scene);
    this.#showCompass(scene);
    this.#showPenalty(scene);
  }

  /** @param {Scene} scene */
  #showDiscards({ table, view }) {
    const before = this.#discards;
    const cards = view.discard.slice(0, DISCARDS_SHOWN).map((card, depth) => {
      const height = view.discard.length - depth;
      const key = `${height} ${card}`;
      const node = before.get(key) ?? el("span", { "data-card": card }, faceOf(table, card));
      node.style.setProperty("--tilt", `${depth ? TILTS[height % TILTS.length] : 0}deg`);
      node.setAttribute("aria-hidden", String(depth > 0));
      return /** @type {const} */ ([key, node]);
    });
    this.#discards = new Map(cards.reverse());
    for (const [key, node] of before) if (!this.#discards.has(key)) node.remove();
    cards.forEach(([, node], at) => {
      const there = this.discard.children[at] ?? null;
      if (there !== node) this.discard.insertBefore(node, there);
    });
  }

  /** @param {Scene} scene */
  #showCompass({ view, fresh }) {
    const { dataset } = this.element;
    if (this.#colourChanged(view.colour)) {
      dataset.colour = view.colour;
      this.#shape.src = colourUrl(view.colour);
      if (!fresh) pop(this.#shape);
    }
    dataset.direction = String(view.direction);
    this.#arrows.style.setProperty("transform", `rotate(${view.turn_number * DEGREES_A_TURN}deg)`);
    const way = view.direction > 0 ? "left" : "right";
    const label = say(`fart.board.compass.${way}`, { colour: colourInSentence(view.colour) });
    this.compass.setAttribute("aria-label", label);
  }

  /** @param {Scene} scene */
  #showPenalty({ view: { facing } }) {
    this.#penalty.hidden = !facing;
    if (!this.#penaltyChanged(facing?.cards) || !facing) return;
    const key = facing.cards ? "fart.board.penalty" : "fart.board.missed-turn-waiting";
    this.#penalty.setAttribute("aria-label", say(key, { count: facing.cards }));
    this.#penalty.replaceChildren(facing.cards ? `+${facing.cards}` : icon("no"));
    pop(this.#penalty);
  }
}
