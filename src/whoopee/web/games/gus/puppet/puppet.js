import { noticeChanges } from "../../../ui/changes.js";
import { reducedMotion } from "../../../ui/motion.js";
import { Grip } from "./grip.js";
import { poseBody, poseHead } from "./pose.js";
import { rig } from "./rig.js";
import { twitch } from "./twitches.js";

/** The belly at which each face and each state of the shirt begins. */
const FACES = { pleased: 0, bliss: 1, full: 4, unsure: 6, worried: 9, strain: 12, alarm: 15 };
const SHIRTS = { shirt0: 0, shirt1: 2, shirt2: 4, shirt3: 7, shirt4: 10, shirt5: 14 };
/** Past this he swells ever less, to stay in his chair. */
const FULL = 18;
const BLAST_LIFT = 0.55;
const RISE_MS = 200;
const BUZZ_MS = 25;
const BLAST_BUZZ_MS = [180, 40, 90, 40, 50];
const BLINK_EVERY_MS = 4000;
const BLINK_MS = 150;

/**
 * An act is a list of beats: milliseconds, a face, and the share of his air that he still holds.
 * puppet.css moves him to the same times.
 * @type {Record<string, [number, string, number?][]>}
 */
const ACTS = {
  blast: [
    [180, "strain", 1.1],
    [220, "blast", 0.7],
    [220, "blast", 0.4],
    [220, "blast", 0.15],
    [260, "hiccup", 0],
    [1100, "sheepish", 0],
  ],
  fizz: [
    [800, "gulp"],
    [500, "hiccup"],
  ],
  feed: [[1000, "lick"]],
  peek: [[1200, "unsure"]],
  unfold: [
    [500, "bliss", 0.5],
    [500, "hiccup", 0.5],
    [500, ""],
  ],
  fold: [[900, "bliss", 0]],
};

/** @param {Record<string, number>} stages @param {number} belly */
const stageAt = (stages, belly) =>
  Object.keys(stages)
    .filter((s) => stages[s] <= belly)
    .pop();

/** A browser complains of a buzz before the first tap. @param {VibratePattern} pattern */
function buzz(pattern) {
  // floor-ignore userActivation: without it, the worst is that complaint.
  if (navigator.userActivation?.hasBeenActive === false) return;
  // floor-ignore vibrate: an iPhone has no buzz to give.
  navigator.vibrate?.(pattern);
}

/** Gus in his armchair. Dispatches `lift`, `top`, `pump` and `half-pump`. */
export class GusPuppet extends HTMLElement {
  #stage = document.createElement("div");
  #head = document.createElement("button");
  #grip = new Grip(this.#head, this.#stage, (type, detail) => this.#gripped(type, detail));
  #belly = 0;
  #shown = 0;
  #air = FULL / 2;
  #hint = false;
  #act = "";
  #poseChanged = noticeChanges();
  #raised = 0;
  /** Empty until he is drawn. @type {Map<string, HTMLElement>} */
  #layers = new Map();
  #layer = (/** @type {string} */ name) => this.#layers.get(name);
  /** @type {(typeof ACTS)[string][0] | undefined} */
  #beat;
  #beatTimer = 0;
  #pumpTimer = 0;
  #blinkTimer = 0;
  #finish = () => {};
  /** Settles once he is drawn. @type {Promise<void> | undefined} */
  ready;

  connectedCallback() {
    this.#head.type = "button";
    this.#head.dataset.test = "gus-head";
    this.#stage.append(this.#head);
    this.append(this.#stage);
    this.grip = this.#grip.mode;
    this.ready ??= rig(this.#stage).then((layers) => {
      this.#layers = layers;
      this.#poseChanged = noticeChanges();
      this.#draw();
    });
    this.#blinkTimer = setInterval(() => this.#blink(), BLINK_EVERY_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#blinkTimer);
  }

  get belly() {
    return this.#belly;
  }

  set belly(pumps) {
    this.#belly = Math.max(0, pumps || 0);
    if (this.#act !== "blast") this.#air = this.#belly || this.#air;
    this.#draw();
  }

  /** @param {number} share */
  set lift(share) {
    if (!this.#grip.held && !this.#pumpTimer) this.#raise(share);
  }

  /** @param {"none" | "drag" | "tap" | string} mode */
  set grip(mode) {
    if (mode !== this.#grip.mode) this.#grip.release(true);
    this.#grip.mode = this.#head.dataset.grip = mode;
    // `disabled` would drop the keyboard's focus between turns.
    this.#head.setAttribute("aria-disabled", `${mode === "none"}`);
  }

  /** @param {string} words */
  set label(words) {
    this.#head.setAttribute("aria-label", words);
  }

  /** @param {boolean} on */
  set hint(on) {
    this.#hint = on;
    this.#draw();
  }

  /** @param {string} colour */
  set balloon(colour) {
    this.#stage.dataset.balloon = colour;
  }

  pump() {
    this.lift = 1;
    clearTimeout(this.#pumpTimer);
    this.#pumpTimer = setTimeout(() => this.chomp(), RISE_MS);
  }

  chomp() {
    clearTimeout(this.#pumpTimer);
    this.#pumpTimer = 0;
    this.lift = 0;
    twitch(this.#layer("chomp"), "chomp");
  }

  blast() {
    this.#belly = 0;
    buzz(BLAST_BUZZ_MS);
    return this.#play("blast");
  }

  fizz() {
    if (this.#act !== "blast") this.#play("fizz");
  }

  feed() {
    if (this.#act !== "blast") this.#play("feed");
  }

  /** Lifts his shirt to show a new belly, unless he is busy. */
  peek() {
    if (!this.#act || this.#act === "peek") this.#play("peek");
  }

  unfold() {
    return this.#play("unfold");
  }

  foldAway() {
    return this.#play("fold");
  }

  /** Jumps to the end of the act. */
  skip() {
    clearTimeout(this.#beatTimer);
    this.#act = this.#act.startsWith("fold") ? "folded" : "";
    this.#beat = undefined;
    this.#draw();
    this.#finish();
  }

  /** @param {string} type @param {number | string} [detail] */
  #gripped(type, detail) {
    if (type === "lift") this.#raise(Number(detail));
    if (type === "pump") {
      if (this.#grip.mode === "tap") this.pump();
      else this.chomp();
      buzz(BUZZ_MS);
    }
    if (type !== "lift" || !detail) this.#draw();
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  /** @param {number} share */
  #raise(share) {
    this.#stage.classList.toggle("puppet-held", this.#grip.held);
    this.#raised = Math.max(0, Math.min(1, share));
    this.#drawHead();
  }

  #drawHead() {
    poseHead(this.#layer, this.#beat?.[1] === "blast" ? BLAST_LIFT : this.#raised);
  }

  /** By a timer, as an endless animation would have the screen redrawn all the time. */
  #blink() {
    const lids = this.#layer("blink");
    if (!lids || reducedMotion()) return;
    lids.style.opacity = "1";
    setTimeout(() => lids.style.removeProperty("opacity"), BLINK_MS);
  }

  /** @param {string} act @returns {Promise<void>} */
  #play(act) {
    const repeated = act === this.#act;
    this.skip();
    // Reading the animations restarts them.
    if (repeated) this.#stage.getAnimations();
    this.#act = act;
    const beats = [...ACTS[act]];
    const next = () => {
      this.#beat = beats.shift();
      if (!this.#beat) return this.skip();
      this.#beatTimer = setTimeout(next, this.#beat[0]);
      this.#draw();
    };
    next();
    return new Promise((resolve) => {
      this.#finish = resolve;
    });
  }

  #draw() {
    const [, face, share] = this.#beat ?? [];
    const belly = share === undefined ? this.#belly : share * this.#air;
    const shirt = stageAt(SHIRTS, this.#act === "peek" ? Math.max(belly, SHIRTS.shirt4) : belly);
    const mood = face || stageAt(FACES, belly);
    if (belly !== this.#shown) {
      twitch(this.#layer("belly"), "wobble");
      // A pull restyles all that moves at every frame, and a calm breath is lost in the wobble.
      if (mood === "alarm") twitch(this.#layer("breath"), "pant");
      else if (this.#grip.mode !== "drag") twitch(this.#layer("breath"), "breathe");
    }
    if (belly > this.#shown && !this.#beat && belly >= SHIRTS.shirt2) {
      if (shirt !== stageAt(SHIRTS, this.#shown)) twitch(this.#layer("button"), "ping");
    }
    this.#shown = belly;
    const hint = this.#hint && (this.#grip.topped ? "hint-down" : "hint-up");
    const states = [mood, shirt, `${this.#act}-act`, hint];
    if (!this.#poseChanged(belly, states)) return;
    this.#drawHead();
    Object.assign(this.#stage.dataset, { act: this.#act, mood, hint });
    const swell = belly > FULL ? 1.2 - (0.2 * FULL) / belly : belly / FULL;
    poseBody(this.#layer, swell);
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (
      this.querySelectorAll("[data-show]")
    )) {
      const on = part.dataset.show?.split(" ").some((state) => states.includes(state));
      part.style.display = on ? "inline" : "none";
    }
  }
}

customElements.define("gus-puppet", GusPuppet);
