// The moment of a hearing: which noise is wanted, from whom, and how it is being judged.

import { cardName } from "../../../platform/shelf.js";
import { canSay, say } from "../../../platform/words.js";
import { noticeChanges } from "../../../ui/changes.js";
import { el, face, icon } from "../../../ui/dom.js";
import { pop, reducedMotion } from "../../../ui/motion.js";
import { faceOf, kindOf } from "../deck.js";
import { noiseWord } from "../noise-word.js";
import { Judging } from "./judging.js";
import { tellVerdict, verdictOf } from "./verdict.js";

/** @typedef {import("../types.js").Scene} Scene */
/** @typedef {import("../../../platform/protocol.js").Hearing} Hearing */

const LEVEL_STEPS = 12;

export class Spotlight {
  #act = el("div", { class: "noise-act" });
  #stamp = el("b", { class: "noise-stamp", "data-test": "stamp" });
  #tally = el("span", { class: "noise-tally", role: "img" });
  #ear = el("span", { class: "noise-ear" }, icon("microphone"));
  #time = el("i");
  element = el(
    "div",
    { class: "noise-spotlight panel", "data-test": "hearing", hidden: true },
    this.#act,
    el("span", { class: "noise-time" }, this.#time),
    this.#stamp,
  );
  #actChanged = noticeChanges();
  #verdictChanged = noticeChanges();
  #levelChanged = noticeChanges();
  #judging;

  /** @param {import("../../../table/contract.js").Actions["command"]} command */
  constructor(command) {
    this.#judging = new Judging(command);
    this.#act.after(this.#judging.element);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { table, view, play } = scene;
    const { hearing } = play;
    this.element.hidden = !hearing || table.paused;
    if (!hearing || table.paused) {
      this.#actChanged(null);
      return;
    }
    if (this.#actChanged(view.round, view.turn_number, hearing.seat)) this.#showAct(scene, hearing);
    this.#judging.show(scene, hearing);
    this.element.toggleAttribute("data-judging", !this.#judging.element.hidden);
    this.#showVerdict(hearing, table.rules.noise_penalty);
    this.#showTime(play.waits.find(({ what }) => what === "hearing"));
  }

  /** How loud the room is, from 0 to 1. @param {number} level */
  level(level) {
    const stepped = this.element.hidden ? 0 : Math.floor(level * LEVEL_STEPS) / LEVEL_STEPS;
    if (!this.#levelChanged(stepped)) return;
    this.#ear.style.setProperty("--level", String(stepped));
  }

  /** @param {Scene} scene @param {Hearing} hearing */
  #showAct({ table, view }, { seat, by }) {
    const [card] = view.discard;
    const kind = kindOf(table, card);
    const name = say("fart.hearing.card-name", { card: cardName("fart", kind) });
    const how = `fart.hearing.how.${kind.sound}`;
    const player = table.seats[seat];
    const judge = by === "microphone" ? this.#ear : icon(player.bashful ? "bashful" : "raspberry");
    this.#act.replaceChildren(
      faceOf(table, card),
      el(
        "div",
        null,
        el("span", { class: "noise-who" }, face(player.face), judge, this.#tally),
        el("strong", null, player.bashful ? name : noiseWord(kind.sound)),
        el("small", null, !player.bashful && canSay(how) && say(how)),
      ),
    );
  }

  /** @param {Hearing} hearing @param {boolean | undefined} costs whether silence costs cards */
  #showVerdict(hearing, costs) {
    const { votes, needed } = hearing;
    this.#tally.hidden = votes.length === 0;
    this.#tally.setAttribute(
      "aria-label",
      say("fart.hearing.votes", { votes: votes.length, count: needed }),
    );
    this.#tally.replaceChildren(...votes.map(() => icon("no")));
    const verdict = verdictOf(hearing, costs);
    this.#stamp.hidden = !verdict;
    if (!this.#verdictChanged(verdict)) return;
    this.element.dataset.verdict = verdict;
    if (!verdict) return;
    const [text, picture] = tellVerdict(verdict);
    this.#stamp.replaceChildren(picture, text);
    pop(this.#stamp);
  }

  /** @param {import("../../../platform/protocol.js").Wait | undefined} wait */
  #showTime(wait) {
    for (const running of this.#time.getAnimations()) running.cancel();
    if (!wait) return;
    const timing = { duration: wait.of, delay: wait.ms - wait.of };
    const easing = reducedMotion() ? "steps(3)" : "linear";
    this.#time.animate({ transform: ["scaleX(1)", "scaleX(0)"] }, { ...timing, easing });
  }
}
