import { el, face, icon } from "../kit/dom.js";
import { WORDS } from "./words.js";

/** @typedef {import("../table/types.js").Seat} Seat */

/** @param {Seat} seat */
function describe(seat) {
  if (seat.bot) return WORDS.levelName(seat.bot);
  if (seat.away) return WORDS.away;
  if (seat.mine) return WORDS.here;
  return seat.host ? WORDS.host : WORDS.elsewhere;
}

/** The seats in playing order. A tile outlives updates, so that none eats a tap or the focus. */
export class SeatTiles {
  element = el("div", { class: "tiles" });
  /** @type {Map<string, {tile: HTMLButtonElement, drawn: string}>} */
  #tiles = new Map();
  #onPress;

  /** @param {(player: string) => void} onPress */
  constructor(onPress) {
    this.#onPress = onPress;
  }

  /** @param {import("../table/types.js").Table} table */
  show({ seats, you }) {
    for (const [player, { tile }] of this.#tiles) {
      if (seats.some((seat) => seat.player === player)) continue;
      tile.remove();
      this.#tiles.delete(player);
    }
    seats.forEach((seat, index) => {
      const kept = this.#tiles.get(seat.player) ?? this.#add(seat.player);
      const { tile } = kept;
      const there = this.element.children[index] ?? null;
      if (there !== tile) this.element.insertBefore(tile, there);
      const drawn = JSON.stringify([seat, index, you.host]);
      if (drawn === kept.drawn) return;
      kept.drawn = drawn;
      tile.disabled = !you.host && !seat.mine;
      tile.classList.toggle("bot", Boolean(seat.bot));
      tile.replaceChildren(
        el("b", null, String(index + 1)),
        face(seat.face),
        el("bdi", { "data-test": "seat-name" }, seat.name),
        el("small", null, describe(seat)),
        el(
          "span",
          { class: "marks" },
          !tile.disabled && mark("pencil", WORDS.change),
          seat.relaxed && mark("tortoise", WORDS.relaxed),
        ),
      );
    });
  }

  /** @param {string} player */
  #add(player) {
    const tile = el("button", { type: "button", class: "btn tile", "data-test": "seat" });
    tile.addEventListener("click", () => this.#onPress(player));
    const kept = { tile, drawn: "" };
    this.#tiles.set(player, kept);
    return kept;
  }
}

/** @param {string} name @param {string} meaning */
function mark(name, meaning) {
  return Object.assign(icon(name), { alt: meaning });
}
