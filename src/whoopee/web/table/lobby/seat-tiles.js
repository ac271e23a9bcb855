import { othersCanJoin } from "../../platform/edition.js";
import { say } from "../../platform/words.js";
import { noticeChanges } from "../../ui/changes.js";
import { el, face, icon } from "../../ui/dom.js";
import { measured } from "../../ui/measured.js";
import { seatSwitchesAt } from "../seat-switches.js";

/** @typedef {import("../../platform/protocol.js").Seat} Seat */

/** A longer name is set smaller, on two lines. */
const SHORT_NAME = 8;
/** On a big screen. */
const IN_A_ROW = 4;

/** @param {Seat} seat @param {Seat | undefined} host the first seat on the host's device */
function describe(seat, host) {
  if (seat.bot) return say(`lobby.levels.${seat.bot}`);
  if (seat.program && !seat.away) return say("lobby.guest-bot");
  if (!othersCanJoin) return "";
  if (seat.away) return say("lobby.away");
  if (seat.mine) return say("lobby.here");
  if (seat === host) return seat.real_host ? say("lobby.host") : say("host-role.for-now");
  return seat.host ? say("lobby.with-host") : say("lobby.elsewhere");
}

/** The seats in playing order. A tile outlives updates, so that none eats a tap or the focus. */
export class SeatTiles {
  element = measured(el("div", { class: "tiles" }), "tiles");
  /** @type {Map<string, {tile: HTMLButtonElement, changed: ReturnType<typeof noticeChanges>}>} */
  #tiles = new Map();
  #onPress;

  /** @param {(player: string) => void} onPress */
  constructor(onPress) {
    this.#onPress = onPress;
  }

  /** @param {import("../../platform/protocol.js").Table} table */
  show({ game, seats, youngest, asks_youngest }) {
    for (const [player, { tile }] of this.#tiles) {
      if (seats.some((seat) => seat.player === player)) continue;
      tile.remove();
      this.#tiles.delete(player);
    }
    this.element.classList.toggle("many", seats.length > IN_A_ROW);
    const host = othersCanJoin ? seats.find((seat) => seat.host) : undefined;
    seats.forEach((seat, index) => {
      const kept = this.#tiles.get(seat.player) ?? this.#add(seat.player);
      const { tile } = kept;
      const there = this.element.children[index] ?? null;
      if (there !== tile) this.element.insertBefore(tile, there);
      const starts = asks_youngest && seat.player === youngest;
      if (!kept.changed(game, seat, index, starts, seat === host)) return;
      tile.disabled = !seat.can.includes("edit");
      tile.classList.toggle("bot", Boolean(seat.bot) || seat.program);
      tile.classList.toggle("away", seat.away);
      tile.classList.toggle("long-name", seat.name.length > SHORT_NAME);
      tile.replaceChildren(
        el("b", null, String(index + 1)),
        el(
          "span",
          { class: "head" },
          face(seat.face),
          seat === host && mark("crown", say("lobby.host")),
        ),
        el("bdi", { "data-test": "seat-name" }, seat.name),
        el("small", null, describe(seat, host)),
        el(
          "span",
          { class: "marks" },
          !tile.disabled && mark("pencil", say("lobby.change")),
          seat.away && icon("zzz"),
          starts && mark("baby", say("lobby.goes-first")),
          ...seatSwitchesAt({ game }).map((its) => seat[its.key] && mark(its.picture, its.label)),
        ),
      );
    });
  }

  /** @param {string} player */
  #add(player) {
    const tile = el("button", { type: "button", class: "btn tile", "data-test": "seat" });
    tile.addEventListener("click", () => this.#onPress(player));
    const kept = { tile, changed: noticeChanges() };
    this.#tiles.set(player, kept);
    return kept;
  }
}

/** @param {string} name @param {string} meaning */
function mark(name, meaning) {
  return Object.assign(icon(name), { alt: meaning });
}
