/** Gus's own living room from the game, with the food and the soda to tap in front of it. */

import { foodCard, sodaCard } from "../../games/gus/card.js";
import { options as tableOptions } from "../../games/gus/options.js";
import { can } from "../../games/gus/sodas.js";
import { Stage } from "../../games/gus/stage.js";
import { prefs } from "../../platform/prefs.js";
import { playCard, playEffect, playKind } from "../../platform/sound.js";
import { say } from "../../platform/words.js";
import { announce } from "../../ui/announce.js";
import { button, el } from "../../ui/dom.js";
import { ignoreDoubleTaps } from "../../ui/double-tap.js";
import { fly, shake } from "../../ui/motion.js";
import { PromptLine } from "../../ui/prompt.js";
import { StorageNotice } from "../real-cards/notice.js";
import { happened, prompt, REFUSAL_PICTURES } from "./prompts.js";
import { addSoda, feed, newGame, pump, takeBack } from "./toy.js";

/** @typedef {import("./toy.js").Toy} Toy */

/** A pull this soon after a pump is a pump too many in the heat of the moment, not a mistake. */
const OVERRUN_MS = 1500;

export class Room {
  stage = new Stage();
  notice = new StorageNotice();
  table;
  #line = new PromptLine();
  #foods;
  #soda = el(
    "button",
    { type: "button", class: "btn", "data-test": "soda" },
    can(),
    say("gus.board.soda"),
  );
  #undo;
  #saved;
  #numbers;
  #topped = false;
  #serving = 0;
  #pumpedAt = -Infinity;
  #practised = false;

  /** @param {import("../../platform/saved.js").Saved<Toy>} saved @param {import("./toy.js").Numbers} numbers */
  constructor(saved, numbers) {
    this.#saved = saved;
    this.#numbers = numbers;
    this.#foods = numbers.cards.map((food) => {
      const attributes = { type: "button", value: food.id, "data-test": "food" };
      const key = el("button", attributes, foodCard(food));
      key.onclick = (event) => this.#serve(food, key, event.detail === 0);
      return key;
    });
    this.#soda.onclick = () => this.#pour();
    ignoreDoubleTaps(this.#soda);
    this.#undo = button({
      label: say("real-cards.undo"),
      icon: "pad-undo",
      className: "plain",
      test: "undo",
      onPress: () => this.#takeBack(),
    });
    ignoreDoubleTaps(this.#undo);
    const foods = { class: "alone-foods", role: "group", "aria-label": say("gus-alone.foods") };
    this.table = el(
      "div",
      { class: "alone-table" },
      this.#line,
      el("div", foods, ...this.#foods),
      el("div", { class: "alone-buttons" }, this.#soda, this.#undo),
    );
    this.#listen();
  }

  startAgain() {
    if (this.#change(newGame(this.#saved.state, this.#numbers), "snap")) {
      this.stage.puppet.unfold();
    }
  }

  draw() {
    const toy = this.#saved.state;
    const { stage } = this;
    const scene = sceneOf(toy, this.#numbers);
    stage.show(scene, 0, this.#serving > 0);
    if (stage.showBalloon(scene.table))
      announce(say(`gus.spare-balloon.changed.${stage.balloon.colour}`));
    const oneTap = prefs.get("oneTapPump");
    const grip = toy.owed ? (oneTap ? "tap" : "drag") : "none";
    if (grip !== "drag") this.#topped = false;
    const label = oneTap ? say("gus.board.tap-head") : say("gus.board.drag-head");
    Object.assign(stage.puppet, { grip, hint: grip === "drag", label });
    this.#line.happened(happened(toy, this.#numbers));
    this.#line.prompt(...prompt(toy, this.#numbers, grip, this.#topped));
    this.#line.pointAt(toy.owed && !this.#practised && !this.#topped ? stage.head : null);
    this.#soda.dataset.playable = String(Boolean(toy.food) && !toy.soda);
    this.#undo.disabled = !takeBack(toy, this.#numbers);
    this.notice.show(this.#saved);
  }

  #listen() {
    const { stage } = this;
    stage.puppet.addEventListener("pump", () => this.#pump());
    stage.puppet.addEventListener("top", () => {
      playEffect("lift");
      this.#topped = true;
      this.#line.clearRefusal();
      this.draw();
    });
    stage.puppet.addEventListener("half-pump", (event) => {
      /** @type {"not-up" | "not-down"} */
      const reason = Object(event).detail;
      this.#topped = this.#practised = false;
      this.draw();
      playEffect("spring");
      this.#line.refuse(say(`gus.half-pumps.${reason}`), REFUSAL_PICTURES[reason]());
    });
    stage.node.addEventListener("pointerdown", (event) => {
      const overrun = performance.now() - this.#pumpedAt < OVERRUN_MS;
      if (!this.#saved.state.owed && !overrun && stage.touchesHead(event)) this.#change("no-food");
    });
    stage.balloon.button.onclick = () =>
      this.#change({ ...this.#saved.state, balloon: stage.balloon.next }, "pop");
  }

  /** Saves and shows a move, or says why not. @param {import("./toy.js").Outcome} outcome @param {string} [sound] */
  #change(outcome, sound = "") {
    const refused = typeof outcome === "string";
    const made = !refused && this.#saved.keep(outcome);
    this.#line.clearRefusal();
    this.draw();
    playEffect(made ? sound : "nope");
    if (refused)
      this.#line.refuse(say(`gus-alone.refusals.${outcome}`), REFUSAL_PICTURES[outcome]());
    else if (!made) this.#line.refuse(say("real-cards.other-tab"), null);
    return made;
  }

  /** @param {import("../../games/gus/card.js").Food} food @param {HTMLElement} key @param {boolean} byKeyboard */
  async #serve(food, key, byKeyboard) {
    const { puppet, head } = this.stage;
    const outcome = feed(this.#saved.state, food);
    const flying = Number(typeof outcome !== "string");
    this.#serving += flying;
    if (this.#change(outcome, "card")) {
      playCard(food);
      announce(say("gus.board.owed", { count: food.pumps }));
      if (byKeyboard && food.pumps) head?.focus();
      await fly(foodCard(food), key.getBoundingClientRect(), this.stage.trayBox(), { spin: 20 });
      puppet.feed();
    } else shake(key);
    this.#serving -= flying;
    this.draw();
  }

  async #pour() {
    if (!this.#change(addSoda(this.#saved.state, this.#numbers), "fizz")) return shake(this.#soda);
    announce(say("gus.board.owed", { count: this.#saved.state.owed }));
    const from = (this.#soda.firstElementChild ?? this.#soda).getBoundingClientRect();
    await fly(sodaCard(), from, this.stage.mouthBox(), { spin: 360 });
    this.stage.fizz();
  }

  #takeBack() {
    const byKeyboard = this.#undo.matches(":focus-visible");
    const toy = takeBack(this.#saved.state, this.#numbers);
    if (!toy || !this.#change(toy, "draw")) return;
    announce(say("gus-alone.undone"));
    if (byKeyboard && this.#undo.disabled) this.#foods[0].focus();
  }

  #pump() {
    const { puppet, head } = this.stage;
    this.#topped = false;
    this.#practised = true;
    this.#pumpedAt = performance.now();
    if (!this.#change(pump(this.#saved.state, this.#numbers), "chomp")) return;
    const { belly, owed, blasted } = this.#saved.state;
    if (blasted) {
      puppet.belly = blasted;
      puppet.blast();
      this.stage.bang();
      playKind("blast");
    } else announce(say("gus.described.pumped", { belly, owed }));
    if (!owed && head?.matches(":focus-visible")) this.#foods[0].focus();
  }
}

/**
 * As much of a table's scene as the stage looks at.
 * @param {Toy} toy @param {import("./toy.js").Numbers} numbers
 * @returns {import("../../games/gus/types.js").Scene}
 */
function sceneOf({ belly, food, owed, pumped, balloon }, { cards }) {
  const phase = food ? "pump" : "choose";
  const shown = cards.filter(({ id }) => id === food).map(({ id }) => id);
  const colours = tableOptions().find(({ key }) => key === "balloon")?.choices;
  const options = colours?.some(({ value }) => value === balloon) ? { balloon } : {};
  return Object({
    view: { belly, food: shown[0] ?? null, owed, pumped, phase, discard: shown },
    table: { deck: { cards }, rules: { belly: "normal" }, options, you: { host: true } },
    play: { waits: [] },
  });
}
