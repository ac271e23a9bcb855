// The players round the table, clockwise in seat order from the one in front.

import { say } from "../../platform/words.js";
import { noticeChanges } from "../../ui/changes.js";
import { el, icon } from "../../ui/dom.js";
import { SeatBadge } from "../../ui/seat.js";
import { cardBack } from "./card.js";

/** @typedef {import("./types.js").Scene} Scene */

/** An upright screen has room for this many along its top; the rest go down the sides. */
const MOST_ACROSS_UPRIGHT = 3;
const STILL_SAYING_MS = 2000;

/** @param {string} className @param {string} label @param {Node | string} content */
const chip = (className, label, content) =>
  el("span", { class: `fart-chip ${className}`, role: "img", "aria-label": label }, content);

/** @param {{score: number | null, owesTurn: boolean, called: boolean, forgot: boolean}} standing */
const chips = ({ score, owesTurn, called, forgot }) =>
  el(
    "span",
    { class: "fart-chips" },
    score !== null && chip("score", say("fart.board.points", { count: score }), String(score)),
    owesTurn && chip("", say("fart.board.owes-turn"), icon("no")),
    called && chip("", say("fart.board.has-called"), icon("shout")),
    forgot && chip("", say("fart.board.forgot"), icon("gotcha")),
  );

/**
 * How many sit at the near edge and at each side. The rest are at the far edge.
 * @param {number} count @param {boolean} watching @param {boolean} upright
 */
function seatingPlan(count, watching, upright) {
  if (watching && !upright) {
    // A big screen has width to spare, and the cards want its height.
    const side = count > 3 ? 2 : 1;
    return { near: Math.floor(count / 2) - side, side };
  }
  const side = count > 3 ? 1 : 0;
  const near = watching ? Math.floor(count / 2) - side : 1;
  const crowded = upright && count - near - 2 * side > MOST_ACROSS_UPRIGHT;
  return { near, side: crowded ? side + 1 : side };
}

export class Seats {
  near = el("div", { class: "fart-seats near" });
  left = el("div", { class: "fart-seats left" });
  far = el("div", { class: "fart-seats far" });
  right = el("div", { class: "fart-seats right" });
  /** @type {SeatBadge[]} */
  badges = [];
  #planChanged = noticeChanges();
  /** One for each badge. @type {ReturnType<typeof noticeChanges>[]} */
  #chipsChanged = [];
  /** @type {{seat: number, content: string | Node, at: number} | null} */
  #said = null;

  /** @param {number} seat @param {string | Node} content */
  say(seat, content) {
    this.#said = { seat, content, at: performance.now() };
    this.badges[seat]?.say(content);
  }

  /** @param {Scene} scene @param {boolean} upright */
  show({ table, view, play, front, shared }, upright) {
    table.seats.forEach((seat, index) => {
      this.badges[index] ??= new SeatBadge();
      const badge = this.badges[index];
      badge.show({
        seat,
        index,
        cards: view.hand_counts[index],
        back: cardBack,
        active: view.turn === index && view.phase !== "scored",
        // A ring for the time to call LAST FART would be a reminder, and remembering is the game.
        waits: play.waits.filter((wait) => wait.seat === index && wait.move !== "last-fart"),
      });
      const standing = {
        score: view.rounds.length ? view.scores[index] : null,
        owesTurn: view.owes_turn[index],
        called: view.calls[index] === "called",
        // On a device of one's own, the Gotcha! button has their face.
        forgot: (front === null || shared) && view.calls[index] === "missed",
      };
      this.#chipsChanged[index] ??= noticeChanges();
      if (this.#chipsChanged[index](standing)) badge.extras.replaceChildren(chips(standing));
    });
    this.#arrange(front, upright);
  }

  /** @param {number | null} front @param {boolean} upright */
  #arrange(front, upright) {
    const count = this.badges.length;
    if (!this.#planChanged(count, front, upright)) return;
    const order = [...this.badges.slice(front ?? 0), ...this.badges.slice(0, front ?? 0)];
    const { near, side } = seatingPlan(count, front === null, upright);
    this.near.replaceChildren(...order.splice(0, near));
    this.left.replaceChildren(...order.splice(0, side));
    this.right.replaceChildren(...order.splice(order.length - side));
    this.far.replaceChildren(...order);
    this.far.toggleAttribute("data-crowded", order.length > 2);
    for (const edge of [this.left, this.right]) edge.toggleAttribute("data-crowded", side > 1);
    // A bubble is fitted to where its seat was, and might now hang off the screen.
    const said = this.#said;
    if (said && performance.now() - said.at < STILL_SAYING_MS) {
      this.badges[said.seat]?.say(said.content);
    }
  }
}
