// Turns events into flights, noises and Gus's acts. Nothing here holds up a player's next move.

import { playCard, playEffect, playKind } from "../../platform/sound.js";
import { say } from "../../platform/words.js";
import { icon } from "../../ui/dom.js";
import { fly, shake } from "../../ui/motion.js";
import { fullness } from "./belly.js";
import { cardBack, sodaCard } from "./card.js";
import { cardOf, foodOf } from "./foods.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").GusEvent} GusEvent */
/** @typedef {{seat: number, card: string | undefined}} Arrival */

const DEAL = { delay: 450, gap: 110, heard: false };
const PENALTY = { delay: 1200, gap: 220, heard: true };
/** Long enough to see who has won before Gus goes. */
const BOW_MS = 1100;

export class Effects {
  /** Cards that a hand does not show yet, because they are still in the air. @type {Arrival[]} */
  arriving = [];
  /** How many foods are on their way to the tray. */
  serving = 0;
  #board;
  #skip = () => {};

  /** @param {import("./board.js").GusBoard} board */
  constructor(board) {
    this.#board = board;
  }

  /**
   * Starts an event's show. Call it before the scene is drawn, while cards are where they were.
   * @param {Scene} scene
   * @param {GusEvent} event
   */
  perform(scene, event) {
    const { stage, seats, pile } = this.#board;
    if (event.type === "played") {
      playCard(foodOf(scene.table, event.card));
      this.#serve(scene, event.seat, event.card);
    } else if (event.type === "soda") this.#pour(event.seat);
    else if (event.type === "blasted") {
      playKind("blast");
      stage.puppet.belly = fullness(event.belly, scene.table.rules);
      stage.puppet.blast();
      stage.bang();
      seats.badges[event.seat].say(say("gus.bubbles.blasted"));
    } else if (event.type === "drew") {
      const cards = Array.from({ length: event.count }, (_, at) => event.cards?.[at]);
      this.#deliver(scene, event.seat, cards, () => pile.getBoundingClientRect(), PENALTY);
    } else if (event.type === "reshuffled") {
      playEffect("shuffle");
      fly(cardBack(), stage.trayBox(), pile.getBoundingClientRect());
      shake(pile);
    } else if (event.type === "dealt") this.open(scene);
    else if (event.type === "round-over") playEffect("pop");
    else if (event.type === "game-over") {
      for (const seat of event.winners) seats.badges[seat].say(icon("crown"));
    }
  }

  /**
   * Gus snaps upright, and the cards come out of his tray.
   * @param {Scene} scene
   * @param {boolean} [isFirst] someone who has only just arrived finds their own hand waiting
   */
  async open(scene, isFirst = false) {
    const { stage } = this.#board;
    const { hand, hand_counts: counts, seat: viewer } = scene.view;
    counts.forEach((count, seat) => {
      if (isFirst && seat === viewer) return;
      const cards = seat === viewer ? hand : Array.from({ length: count }, () => undefined);
      this.#deliver(scene, seat, cards, () => stage.trayBox(), DEAL);
    });
    playEffect("snap");
    await this.#ceremony(stage.puppet.unfold());
  }

  /** Gus waits a moment for the winner, then folds away. */
  async close() {
    const { stage } = this.#board;
    const skipped = await this.#ceremony(new Promise((done) => setTimeout(done, BOW_MS)));
    stage.node.classList.add("gus-away");
    playEffect("snap");
    const folding = stage.puppet.foldAway();
    if (skipped) stage.puppet.skip();
    else await this.#ceremony(folding);
  }

  /** Cuts short the opening or the farewell, if one is on. */
  skip() {
    this.#skip();
  }

  /** @param {Promise<unknown>} show @returns {Promise<boolean>} whether it was skipped */
  async #ceremony(show) {
    const { stage } = this.#board;
    let skipped = false;
    stage.node.toggleAttribute("data-ceremony", true);
    await new Promise((done) => {
      show.then(done);
      this.#skip = () => {
        skipped = true;
        this.arriving = [];
        stage.puppet.skip();
        this.#board.draw();
        done(null);
      };
    });
    this.#skip = () => {};
    stage.node.toggleAttribute("data-ceremony", false);
    return skipped;
  }

  /** @param {Scene} scene @param {number} seat @param {string} card */
  async #serve({ table, front }, seat, card) {
    const { stage, hand, seats } = this.#board;
    playEffect("card");
    const from = seat === front ? hand.rectOf(card) : seats.badges[seat].rect();
    this.serving++;
    await fly(cardOf(table, card), from, stage.trayBox(), { spin: 20 });
    this.serving--;
    stage.puppet.feed();
    this.#board.draw();
  }

  /** @param {number} seat */
  async #pour(seat) {
    const { stage, sodas, seats } = this.#board;
    playEffect("fizz");
    const from = (sodas.buttonOf(seat) ?? seats.badges[seat]).querySelector(".gus-can");
    const box = from?.getBoundingClientRect() ?? seats.badges[seat].rect();
    seats.badges[seat].say(say("gus.bubbles.soda"));
    await fly(sodaCard(), box, stage.mouthBox(), { spin: 360 });
    stage.fizz();
  }

  /**
   * Flies cards to a seat one by one, face down, since others may be looking.
   * @param {Scene} scene
   * @param {number} seat
   * @param {(string | undefined)[]} cards
   * @param {() => DOMRect} from
   * @param {{delay: number, gap: number, heard: boolean}} pace
   */
  #deliver({ front, shared }, seat, cards, from, { delay, gap, heard }) {
    const { hand, seats } = this.#board;
    /** @param {string} [card] */
    const to = (card = "") =>
      seat === front && !shared ? hand.rectOf(card) : seats.badges[seat].rect();
    cards.forEach((card, at) => {
      const arrival = { seat, card };
      this.arriving.push(arrival);
      const send = async () => {
        if (!this.arriving.includes(arrival) || !this.#board.isConnected) return;
        if (heard || seat === front) playEffect("draw");
        await fly(cardBack(), from(), to(card), { spin: -25 });
        this.arriving = this.arriving.filter((other) => other !== arrival);
        this.#board.draw();
      };
      setTimeout(send, delay + at * gap);
    });
  }
}
