/** Every player with their cards face up. */

import { say } from "../../platform/words.js";
import { noticeChanges } from "../../ui/changes.js";
import { el, face, icon } from "../../ui/dom.js";
import { measured } from "../../ui/measured.js";
import { fly } from "../../ui/motion.js";

export class OpenHands {
  #teller;
  #rows;
  element;

  /** @param {import("./types.js").Story} story @param {import("./types.js").Teller} teller */
  constructor({ players }, teller) {
    this.#teller = teller;
    this.#rows = players.map((player, seat) => {
      const standing = el("span", { class: "replay-standing", "data-test": "standing" });
      const cards = el("div", { class: "replay-cards" });
      const crown = el("span", { role: "img", "aria-label": say("replay.winner") }, icon("crown"));
      const name = el("h2", { dir: "auto" }, player.name);
      const who = el("div", { class: "replay-who" }, face(player.face), crown, name, standing);
      const element = el("li", { "data-test": "open-hand", "data-colour": seat }, who, cards);
      return { element, standing, cards, crown, changed: noticeChanges() };
    });
    const list = el(
      "ol",
      { class: "replay-hands", tabindex: 0, "aria-label": say("replay.hands") },
      ...this.#rows.map((row) => row.element),
    );
    list.dataset.many = String(players.length > 4);
    list.style.setProperty("--seats", String(players.length));
    this.element = measured(el("div", { class: "replay-hands-room" }, list), "hands");
  }

  /** @param {import("./types.js").Frame} frame @param {boolean} live */
  show(frame, live) {
    const { seat: mover, other, card, cards: drawn = [], winners = [] } = frame.moment;
    const teller = this.#teller;
    if (live && card && typeof mover === "number") this.#throw(mover, card);
    this.#rows.forEach((row, seat) => {
      const active = seat === mover || winners.includes(seat);
      row.element.toggleAttribute("data-active", active || seat === other);
      row.crown.hidden = !winners.includes(seat);
      row.standing.replaceChildren(...teller.standing(frame, seat));
      const hand = frame.hands[seat];
      const firstNew = hand.length - (seat === mover ? drawn.length : 0);
      const sorted = hand
        .map((card, at) => ({ card, fresh: at >= firstNew }))
        .sort((a, b) => teller.rank(a.card) - teller.rank(b.card));
      if (row.changed(sorted.map(({ card }) => card))) {
        const slots = sorted.map(({ card }) =>
          el("span", { "data-card": card }, teller.card(card)),
        );
        row.cards.replaceChildren(
          ...(slots.length ? slots : [el("p", null, say("replay.no-cards"))]),
        );
        row.element.style.setProperty("--count", String(slots.length));
      }
      for (const [at, { fresh }] of sorted.entries()) {
        row.cards.children[at].toggleAttribute("data-fresh", fresh);
      }
    });
    const inFocus = this.#rows[mover ?? winners[0]]?.element;
    inFocus?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} seat @param {string} card */
  #throw(seat, card) {
    const from = this.#rows[seat].cards.querySelector(`[data-card="${CSS.escape(card)}"] > *`);
    const to = this.#teller.pile.getBoundingClientRect();
    if (from && to.width) fly(this.#teller.card(card), from.getBoundingClientRect(), to);
  }
}
