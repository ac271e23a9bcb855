// The Gassy Gus table: draws each scene, and turns taps on cards and sodas into moves.

import { prefs } from "../../platform/prefs.js";
import { playEffect } from "../../platform/sound.js";
import { say, sayPhrase } from "../../platform/words.js";
import { announce } from "../../ui/announce.js";
import { noticeChanges } from "../../ui/changes.js";
import { el, linkStyles } from "../../ui/dom.js";
import { CardHand } from "../../ui/hand.js";
import { PromptLine } from "../../ui/prompt.js";
import { cardBack } from "./card.js";
import { Effects } from "./effects.js";
import { handCards } from "./hand.js";
import { lostRace, prompt, refusalPicture } from "./narration.js";
import { described, happened } from "./news.js";
import { Pumping } from "./pumping.js";
import { Seats } from "./seats.js";
import { SodaBar } from "./sodas.js";
import { Stage, showNumber } from "./stage.js";
import { Standings } from "./standings.js";

// In the order of the cascade: the shared parts, and then what the game makes of them.
linkStyles(
  "ui/hand.css",
  "ui/prompt.css",
  "ui/seat.css",
  "games/gus/card.css",
  "games/gus/puppet/puppet.css",
  "games/gus/board.css",
  "games/gus/stage.css",
  "ui/round-pad.css",
  "games/gus/standings.css",
);

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("../../table/contract.js").Actions} Actions */
/** @typedef {import("../../platform/protocol.js").Refusal} Refusal */

const MOST_IN_A_ROW = 7;

export class GusBoard extends HTMLElement {
  stage = new Stage();
  seats = new Seats();
  hand = new CardHand();
  sodas = new SodaBar((seat) => this.#addSoda(seat));
  #pileCount = el("b", { "data-test": "pile" });
  pile = el("div", { class: "gus-pile", role: "img" }, cardBack(), this.#pileCount);
  effects = new Effects(this);
  #line = new PromptLine();
  #handArea = el("div", { class: "gus-hand" }, this.hand);
  #table = el(
    "div",
    { class: "gus-table" },
    this.#line,
    this.#handArea,
    this.pile,
    this.sodas.node,
  );
  #pumping = new Pumping(this.stage.puppet, {
    moved: () => {
      this.#line.clearRefusal();
      this.#drawPumping();
    },
    draw: () => this.draw(),
    refuse: (refusal, sound) => this.#refuse(refusal, sound),
  });
  /** @type {Actions | undefined} */
  #actions;
  /** @type {Scene | undefined} */
  #scene;
  /** The card that was tapped, until the table answers. @type {string | null} */
  #picked = null;
  #servedByKeyboard = false;
  #unwatch = () => {};
  /** @type {Standings | undefined} */
  #standings;
  #turnChanged = noticeChanges();

  connectedCallback() {
    this.#unwatch = prefs.watch(() => this.draw());
    document.addEventListener("keydown", this.#onKey, true);
    if (this.firstChild) return;
    this.dataset.test = "gus-board";
    this.hand.setAttribute("aria-label", say("gus.board.your-cards"));
    this.append(this.stage.node, this.seats.node, this.#table);
    this.#listen();
  }

  disconnectedCallback() {
    this.#unwatch();
    document.removeEventListener("keydown", this.#onKey, true);
  }

  /** Any key skips a ceremony, and the up arrow finds the head. @param {KeyboardEvent} event */
  #onKey = (event) => {
    this.effects.skip();
    const { head } = this.stage;
    const here = event.target === document.body || this.matches(":focus-within");
    if (event.key !== "ArrowUp" || !here || event.target === head || !this.#pumping.due) return;
    head?.focus();
    head?.onkeydown?.(event);
  };

  /** @param {Actions} actions */
  attach(actions) {
    this.#actions = actions;
    this.#pumping.actions = actions;
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#scene;
    const { view, play, front } = scene;
    const pumpedHere = this.#pumping.ahead.count > 0;
    this.#scene = scene;
    this.#pumping.follow(scene);
    if (!before && play.step === 0) this.effects.open(scene, true);
    else if (scene.fresh) this.effects.arriving = [];
    for (const event of before && !scene.fresh ? scene.events : []) {
      if (event.type !== "pumped") this.effects.perform(scene, event);
      else if (!pumpedHere) {
        this.#pumping.remoteHead.pump();
        playEffect("chomp");
      }
    }
    if (this.#turnChanged(view.turn_number, view.phase)) {
      this.#line.clearRefusal();
      this.#picked = null;
      const blasted = scene.events.some((event) => event.type === "blasted");
      const mine = front !== null && view.turn === front && view.phase === "choose";
      if (before && mine && !blasted) playEffect("turn");
    }
    if (before?.table.paused && !scene.table.paused) this.#line.clearRefusal();
    this.#line.happened(...happened(scene));
    for (const line of scene.fresh ? [] : described(scene)) announce(line);
    if (this.stage.showBalloon(scene.table)) {
      announce(say(`gus.spare-balloon.changed.${this.stage.balloon.colour}`));
    }
    if (scene.cover.parentNode !== this.#handArea) this.#handArea.append(scene.cover);
    this.draw();
    if (scene.table.rules.best_of === 1 || !this.#actions) return;
    this.#standings ??= new Standings(this, this.#actions);
    this.#standings.show(scene);
  }

  /** @param {import("../../platform/protocol.js").Signal} signal */
  signal({ name, value }) {
    if (name === "lift") this.#pumping.remoteHead.lift(Number(value));
  }

  /** Draws the latest scene, with what has happened on this screen since. */
  draw() {
    const scene = this.#scene;
    if (!scene) return;
    const { view, front } = scene;
    const { arriving } = this.effects;
    const inFlight = (/** @type {number | null} */ seat) =>
      arriving.filter((arrival) => arrival.seat === seat).map(({ card }) => card);
    this.toggleAttribute("data-watching", front === null);
    this.dataset.phase = view.phase;
    this.dataset.step = String(scene.play.step);
    this.seats.show(scene, (seat) => Math.max(0, view.hand_counts[seat] - inFlight(seat).length));
    this.sodas.show(scene);
    const cards = handCards(scene, inFlight(front), this.#picked);
    this.#table.toggleAttribute("data-many-cards", cards.length > MOST_IN_A_ROW);
    this.#table.toggleAttribute("data-many-people", scene.sights.length > 2);
    this.hand.show(cards);
    showNumber(this.#pileCount, view.draw_count);
    this.pile.setAttribute("aria-label", say("gus.board.pile", { count: view.draw_count }));
    this.pile.classList.toggle("gus-empty", !view.draw_count);
    this.#drawPumping();
  }

  /** All that a pull can change before the table answers. */
  #drawPumping() {
    if (!this.#scene) return;
    this.stage.show(this.#scene, this.#pumping.ahead.count, this.effects.serving > 0);
    this.#drawPrompt(this.#scene);
  }

  /** @param {Scene} scene */
  #drawPrompt(scene) {
    const { text, picture, control } = prompt(scene, this.#pumping.drawHead());
    this.#line.prompt(text, picture);
    let target = null;
    if (control === "card" && !this.#picked && !this.effects.arriving.length) {
      target = this.hand.children[Math.floor(this.hand.childElementCount / 2)];
    } else if (control === "head" && this.#pumping.unpractised) {
      target = this.stage.head;
    }
    this.#line.pointAt(target ?? null);
    this.#leadFocus(control);
  }

  /**
   * Takes a keyboard player from the hand to the head and back, as their turn goes on.
   * @param {string | undefined} control
   */
  #leadFocus(control) {
    const { head } = this.stage;
    const card = this.hand.querySelector("button");
    if (control === "head" && this.#servedByKeyboard) {
      this.#servedByKeyboard = false;
      head?.focus();
    } else if (control === "card" && head?.matches(":focus-visible")) card?.focus();
  }

  #listen() {
    const { balloon } = this.stage;
    this.hand.addEventListener("pick", (event) => {
      if (event instanceof CustomEvent) this.#pick(event.detail);
    });
    balloon.button.addEventListener("click", async () => {
      const refusal = await this.#actions?.command("set", { options: { balloon: balloon.next } });
      if (refusal) this.#refuse(refusal);
    });
    this.addEventListener("pointerdown", (event) => {
      if (this.stage.touchesHead(event)) this.#pumping.tug();
      this.effects.skip();
    });
  }

  /** @param {string} card */
  async #pick(card) {
    const { front = null, view } = this.#scene ?? {};
    if (front === null || this.#picked) return;
    // A face-down card stands for any card: the table's answer says why none can be played.
    const move = `play ${view?.hand.includes(card) ? card : view?.hand[0]}`;
    const legal = view?.hand.includes(card) && view.legal_moves.includes(move);
    if (legal) {
      this.#picked = card;
      this.#servedByKeyboard = Boolean(this.hand.querySelector(":focus-visible"));
    }
    this.draw();
    const refusal = await this.#actions?.move(front, move, legal ? undefined : "");
    if (legal) this.#picked = null;
    this.draw();
    if (!refusal) return;
    this.hand.shake(card);
    this.#refuse(refusal);
  }

  /** @param {number} seat */
  async #addSoda(seat) {
    const button = this.sodas.buttonOf(seat);
    const sight = this.#scene?.sights.find(({ view }) => view.seat === seat);
    button?.toggleAttribute("data-sent", true);
    const refusal = await this.#actions?.move(seat, "soda");
    button?.toggleAttribute("data-sent", false);
    if (!refusal) return;
    this.sodas.shake(seat);
    // A soda that is pressed a moment after another has landed has lost the same race.
    const raced = sight?.view.legal_moves.includes("soda") || refusal.reason === "soda-taken";
    const news = raced && this.#scene && lostRace(this.#scene, refusal.reason);
    if (!news) return this.#refuse(refusal);
    playEffect("nope");
    this.#line.refuse(...news);
  }

  /** @param {Pick<Refusal, "reason" | "phrase">} refusal */
  #refuse(refusal, sound = "nope") {
    // Once the game is won, the line has better news to give.
    if (!this.#scene || this.#scene.view.turn === null) return;
    playEffect(sound);
    this.#line.refuse(sayPhrase(refusal.phrase), refusalPicture(this.#scene, refusal.reason));
  }
}

customElements.define("gus-board", GusBoard);
