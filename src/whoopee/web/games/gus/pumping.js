// Gus's head at a table: turns pulls and taps into pumps, and shows those made at other screens.

import { prefs } from "../../platform/prefs.js";
import { playEffect } from "../../platform/sound.js";
import { phrase, say } from "../../platform/words.js";
import { RemoteHead, throttleLift } from "./lift.js";
import { PumpsAhead } from "./pumps.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("../../table/contract.js").Actions} Actions */
/** @typedef {Pick<import("../../platform/protocol.js").Refusal, "reason" | "phrase">} Refusal */

/**
 * What the board does for the head.
 * @typedef {object} Board
 * @property {() => void} moved draws all that a pull can change before the table answers
 * @property {() => void} draw
 * @property {(refusal: Refusal, sound?: string) => void} refuse
 */

/** A pull this soon after a pump is a pump too many in the heat of the moment, not a mistake. */
const OVERRUN_MS = 1500;

export class Pumping {
  ahead = new PumpsAhead();
  remoteHead;
  /** @type {Actions | undefined} */
  actions;
  /** @type {Scene | undefined} */
  #scene;
  #topped = false;
  #pumpedAt = -Infinity;
  /** The seats that have pumped here, and need the pointing hand no more. @type {Set<number>} */
  #practised = new Set();
  #puppet;
  #board;

  /** @param {import("./puppet/puppet.js").GusPuppet} puppet @param {Board} board */
  constructor(puppet, board) {
    this.#puppet = puppet;
    this.#board = board;
    this.remoteHead = new RemoteHead(puppet);
    /** @param {Event} event */
    const detail = (event) => /** @type {CustomEvent} */ (event).detail;
    const share = throttleLift((height) => {
      const { view, sights = [] } = this.#scene ?? {};
      const seat = sights.find((sight) => sight.view.seat === view?.turn)?.view.seat ?? null;
      if (seat !== null) this.actions?.signal("lift", height, seat);
    });
    puppet.addEventListener("lift", (event) => share(detail(event)));
    puppet.addEventListener("pump", () => this.#pump());
    puppet.addEventListener("top", () => {
      playEffect("lift");
      this.#topped = true;
      board.moved();
    });
    puppet.addEventListener("half-pump", (event) => {
      const reason = detail(event);
      this.#topped = false;
      this.#practised.clear();
      board.draw();
      board.refuse({ reason, phrase: phrase(`gus.half-pumps.${reason}`) }, "spring");
    });
  }

  /** @param {Scene} scene */
  follow(scene) {
    this.#scene = scene;
    this.ahead.follow(scene.view);
  }

  /** Whether someone at this device has a pump to make now. */
  get due() {
    return this.#pumper() !== null && this.ahead.owed > 0;
  }

  /** Whether they have yet to show that they know how. */
  get unpractised() {
    const seat = this.#pumper();
    return seat !== null && !this.#practised.has(seat);
  }

  /** Lets the head be moved, or not. Gives what the prompt must know of that. */
  drawHead() {
    const oneTap = prefs.get("oneTapPump");
    const grip = !this.due ? "none" : oneTap ? "tap" : "drag";
    if (grip !== "drag") this.#topped = false;
    this.#puppet.grip = grip;
    this.#puppet.hint = grip === "drag";
    this.#puppet.label = say(oneTap ? "gus.board.tap-head" : "gus.board.drag-head");
    return { owed: this.ahead.owed, grip, topped: this.#topped };
  }

  /** Someone grabbed the head when it will not move. The table knows why not. */
  async tug() {
    const { front = null } = this.#scene ?? {};
    const overrun = performance.now() - this.#pumpedAt < OVERRUN_MS;
    if (front === null || overrun || this.#pumper() !== null) return;
    const refusal = await this.actions?.move(front, "pump", "");
    if (refusal) this.#board.refuse(refusal);
  }

  /** The seat on this device that may pump now. */
  #pumper() {
    if (this.#scene?.table.paused) return null;
    return (
      this.#scene?.sights.find(({ view }) => view.legal_moves.includes("pump"))?.view.seat ?? null
    );
  }

  async #pump() {
    const seat = this.#pumper();
    const pump = seat !== null && this.ahead.next();
    if (!pump) return;
    playEffect("chomp");
    this.#topped = false;
    this.#pumpedAt = performance.now();
    this.#practised.add(seat);
    // This frame is for his head to land. His belly, the counts and the prompt follow in the next.
    setTimeout(this.#board.moved);
    const refusal = await this.actions?.move(seat, "pump", pump.cue);
    if (!refusal || !pump.undo()) return;
    this.#board.draw();
    this.#board.refuse(refusal);
  }
}
