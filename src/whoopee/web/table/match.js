/** One game at a table: it turns messages into scenes for the board, and taps into commands. */

import { shelved } from "../platform/shelf.js";
import { el } from "../ui/dom.js";
import { pressWithEveryFinger } from "../ui/fingers.js";
import { closeSheet } from "../ui/sheet.js";
import { Cover } from "./cover.js";
import { asPlayed } from "./finished-scene.js";
import { nextFront, uncovered } from "./front.js";
import { HintBulb } from "./hint.js";
import { Hurry } from "./hurry.js";
import { isTaught, Tutorial } from "./tutorial.js";
import { WinnerPanel } from "./winner.js";

/** A board's last show is cut off here, so that the winner is always told. */
const LONGEST_FAREWELL_MS = 3500;
/** A move that waited this long for the board to load is not acted out. */
const OLD_NEWS_MS = 500;

/** @typedef {import("../platform/protocol.js").Table} Table */
/** @typedef {import("../platform/protocol.js").Play} Play */
/** @typedef {import("../platform/protocol.js").Refusal} Refusal */

export class Match {
  /** @type {{play: Play, arrived: number} | null} */
  #latest = null;
  /** @type {import("./front.js").Front | null} */
  #front = null;
  /** @type {Map<string, Promise<Refusal | null>>} */
  #unanswered = new Map();
  /** @type {WinnerPanel | null} */
  #panel = null;
  /** @type {Tutorial | null} */
  #tutorial = null;
  /** @type {HintBulb | null} */
  #bulb = null;
  #cover = new Cover((byKeyboard) => this.#uncover(byKeyboard));
  /** @type {"playing" | "ended" | "closed"} */
  #state = "playing";
  #life = new AbortController();
  #game;
  #table;
  #link;
  #go;
  #board;
  #hurry;

  /**
   * @param {import("./contract.js").GameModule} game
   * @param {Table} table
   * @param {number} number which of the table's games this is
   * @param {import("../platform/link.js").Link} link
   * @param {import("../ui/page.js").Go} go
   */
  constructor(game, table, number, link, go) {
    this.number = number;
    this.#game = game;
    this.#table = table;
    this.#link = link;
    this.#go = go;
    this.#board = game.createBoard();
    this.#board.attach({
      move: (seat, move, cue) => this.#move(seat, move, cue),
      command: (type, fields) => link.command(type, fields),
      signal: (name, value, seat) => link.signal({ name, value, seat }),
    });
    this.#hurry = new Hurry(this.#board, link);
    const attributes = { class: "match", "data-test": "match" };
    this.element = el("div", attributes, this.#board, this.#hurry.element);
    pressWithEveryFinger(this.element, this.#life.signal);
    if (game.tutorial && !isTaught(table.game)) {
      this.#tutorial = new Tutorial(table.game, game.tutorial, this.#board);
    }
    if (game.hints && shelved(table.game)?.hints) {
      this.#bulb = new HintBulb(game.hints, game.needsHand ?? (() => true), this.#board, link);
    }
  }

  /** The seat whose hand this device shows. */
  get front() {
    return this.#front?.seat ?? null;
  }

  /** @param {number} seat */
  faceAt(seat) {
    return this.#game.faceAt?.(this.#board, seat);
  }

  close() {
    this.#state = "closed";
    this.#life.abort();
    this.#tutorial?.close();
    this.#bulb?.close();
  }

  /** @param {import("../platform/protocol.js").Hint} hint */
  hearHint(hint) {
    this.#bulb?.hear(hint);
  }

  /** @param {Table} table */
  showTable(table) {
    // The next game's seats do not belong with this game's views.
    if (table.game_number !== this.number) return;
    this.#table = table;
    this.#draw(false);
  }

  /**
   * @param {Play} play @param {boolean} caughtUp @param {number} arrived
   * @returns {import("./contract.js").Feeling | undefined} a bot's, about what has happened
   */
  showPlay(play, caughtUp, arrived) {
    // What a hidden page animates would only pile up.
    const unseen = document.hidden || performance.now() - arrived > OLD_NEWS_MS;
    const fresh = caughtUp || !this.#latest || unseen;
    this.#front = nextFront(this.#front, play, this.#game);
    this.#latest = { play, arrived };
    const scene = this.#draw(fresh);
    if (scene?.view.turn === null && this.#state === "playing") this.#end(scene);
    if (!scene || fresh) return;
    return this.#game.feelings?.(scene).find(({ seat }) => scene.table.seats[seat].bot);
  }

  /** @param {import("../platform/protocol.js").Signal} signal */
  signal(signal) {
    this.#board.signal?.(signal);
  }

  /** @param {import("./contract.js").Scene} scene */
  async #end(scene) {
    this.#state = "ended";
    const farewell = !scene.fresh && this.#game.farewell?.(this.#board).catch(reportError);
    const cutOff = new Promise((resolve) => setTimeout(resolve, LONGEST_FAREWELL_MS));
    await Promise.race([farewell, cutOff]);
    if (this.#state !== "ended") return;
    closeSheet();
    this.#panel = new WinnerPanel(this.#game.result?.(scene) ?? null, this.#link, this.#go);
    // As an attribute, which the arrows heed even in a browser that does not.
    this.#board.toggleAttribute("inert", true);
    this.element.append(this.#panel.element);
    this.#panel.show(this.#table, scene.view.winners);
  }

  /** @param {boolean} byKeyboard */
  #uncover(byKeyboard) {
    if (this.#front) this.#front = uncovered(this.#front);
    this.#draw(false);
    if (byKeyboard) this.#game.firstCard?.(this.#board)?.focus();
  }

  /** @param {boolean} fresh */
  #draw(fresh) {
    if (!this.#latest || !this.#front) return null;
    const { seat, hand } = this.#front;
    const { table, front } = asPlayed(this.#table, seat);
    const covered = hand === "covered";
    const { play: sent, arrived } = this.#latest;
    const age = performance.now() - arrived;
    const waits = sent.waits.map((wait) => ({ ...wait, ms: Math.max(0, wait.ms - age) }));
    const { sights } = sent;
    const { view, events } = sights.find((sight) => sight.view.seat === seat) ?? sights[0];
    // Events are shown once, however often the same state is drawn.
    this.#latest.play = { ...sent, sights: sights.map((sight) => ({ ...sight, events: [] })) };
    this.#cover.show(covered && front !== null ? table.seats[front] : null);
    const scene = {
      table,
      play: { ...sent, waits },
      view,
      events,
      sights,
      front,
      shared: sights.length > 1,
      covered,
      faceUp: hand === "up",
      cover: this.#cover.element,
      fresh,
    };
    this.#board.show(scene);
    this.#tutorial?.show(scene);
    this.#bulb?.show(scene);
    this.#hurry.show(scene);
    this.#panel?.show(this.#table, view.winners);
    return scene;
  }

  /** @param {number} seat @param {string} move @param {string} [given] */
  #move(seat, move, given) {
    const sight = this.#latest?.play.sights.find(({ view }) => view.seat === seat);
    const cue = given ?? sight?.cues[move] ?? "";
    const key = JSON.stringify([seat, move, cue]);
    const answer =
      this.#unanswered.get(key) ??
      this.#link
        .command("move", { seat, move, cue, game_number: this.number })
        .finally(() => this.#unanswered.delete(key));
    this.#unanswered.set(key, answer);
    return answer;
  }
}
