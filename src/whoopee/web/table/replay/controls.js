/** The ways of moving through a story: buttons, keys, a slider that lies over the graph, and play. */

import { say } from "../../platform/words.js";
import { wasSteeredTo } from "../../ui/arrows.js";
import { noticeChanges } from "../../ui/changes.js";
import { button, el, icon } from "../../ui/dom.js";
import { measured } from "../../ui/measured.js";
import { graph } from "./graph.js";
import { dealBefore, endAfter } from "./story.js";

export class Controls {
  at = 0;
  #timer = 0;
  #story;
  #teller;
  #show;
  #slider;
  #timeline;
  #play;
  #playChanged = noticeChanges();
  buttons;

  /** @type {Record<string, () => void>} */
  #keys = {
    PageUp: () => this.seek(dealBefore(this.#story, this.at)),
    ArrowLeft: () => this.seek(this.at - 1),
    ArrowRight: () => this.seek(this.at + 1, true),
    PageDown: () => this.seek(endAfter(this.#story, this.at)),
    Home: () => this.seek(0),
    End: () => this.seek(this.#last),
    " ": () => this.#toggle(),
  };

  /**
   * @param {import("./types.js").Story} story
   * @param {import("./types.js").Teller} teller
   * @param {(at: number, live: boolean) => void} show
   */
  constructor(story, teller, show) {
    this.#story = story;
    this.#teller = teller;
    this.#show = show;
    const range = { type: "range", min: 0, max: this.#last, value: 0 };
    this.#slider = el("input", {
      ...range,
      "aria-label": say("replay.slider"),
      "data-test": "slider",
    });
    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
    this.#timeline = el(
      "div",
      { class: "panel replay-timeline" },
      graph(story, teller.chart),
      el("i", { class: "replay-track" }, el("i")),
      this.#slider,
    );
    measured(this.#timeline, "timeline");
    /** @param {string} test @param {string} label @param {string} key */
    const control = (test, label, key) =>
      button({
        label,
        icon: `replay-${test}`,
        hideLabel: true,
        className: "plain",
        test,
        onPress: this.#keys[key],
      });
    this.#play = button({ label: say("replay.play"), test: "play", onPress: () => this.#toggle() });
    this.buttons = el(
      "div",
      { class: "replay-buttons", role: "group", "aria-label": say("replay.controls") },
      control("previous-round", say("replay.previous-round"), "PageUp"),
      control("previous", say("replay.previous"), "ArrowLeft"),
      this.#play,
      control("next", say("replay.next"), "ArrowRight"),
      control("next-round", say("replay.next-round"), "PageDown"),
    );
  }

  get timeline() {
    return this.#timeline;
  }

  get playing() {
    return this.#timer !== 0;
  }

  get #last() {
    return this.#story.moments.length - 1;
  }

  /** Stops playing, and goes there. @param {number} to @param {boolean} [live] */
  seek(to, live = false) {
    this.stop();
    this.#go(to, live && to <= this.#last);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#label();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const act = this.#keys[event.key];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === " " && event.target instanceof HTMLButtonElement) return;
    // A remote has no other way along the buttons.
    const steers = event.key.startsWith("Arrow") && event.target !== this.#slider;
    if (steers && wasSteeredTo(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }

  #toggle() {
    if (this.playing) this.stop();
    else this.#playFrom(this.at === this.#last ? 0 : this.at + 1);
  }

  /** @param {number} at */
  #playFrom(at) {
    const ms = this.#teller.lingers(this.#story.moments[at]);
    this.#timer = at < this.#last ? setTimeout(() => this.#playFrom(at + 1), ms) : 0;
    this.#label();
    this.#go(at, true);
  }

  #label() {
    const [name, label] = this.playing
      ? ["pause", say("replay.pause")]
      : ["play", say("replay.play")];
    if (!this.#playChanged(name, label)) return;
    this.#play.setAttribute("aria-label", label);
    this.#play.replaceChildren(icon(name));
  }

  /** @param {number} to @param {boolean} live */
  #go(to, live) {
    this.at = Math.max(0, Math.min(to, this.#last));
    this.#slider.value = String(this.at);
    this.#slider.setAttribute(
      "aria-valuetext",
      say("replay.place", { step: this.at + 1, steps: this.#last + 1 }),
    );
    this.#timeline.style.setProperty("--way", String(this.at / this.#last));
    this.#show(this.at, live);
  }
}
