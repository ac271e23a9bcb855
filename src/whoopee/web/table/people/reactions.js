/** The reactions: a tray to send one from, and their floating up from a seat. */

import { playEffect } from "../../platform/sound.js";
import { phrase, say } from "../../platform/words.js";
import { button, drawing, el } from "../../ui/dom.js";
import { reducedMotion } from "../../ui/motion.js";

/** The protocol's, each with a drawing in `art/reactions/`. */
const REACTIONS = ["laugh", "stinky", "wow", "clap", "oops", "heart"];
const FLOAT_MS = 2400;
/** The server passes on one a second, and the sender should see only what the others do. */
const REST_MS = 1000;
/** In sizes of the reaction itself. */
const HIGHEST_RISE = 1.1;
const MOST_FLOATING = 12;

/** @param {string} name */
const picture = (name) => drawing(`art/reactions/${name}.svg`);

export class Reactions {
  #opener = button({
    label: say("people.react"),
    icon: "smile",
    hideLabel: true,
    className: "round plain",
    test: "react",
    onPress: () => this.#open(Boolean(this.#tray.hidden)),
  });
  #tray = el("div", { class: "reaction-tray", role: "group", "aria-label": say("people.react") });
  #controls = el("div", { class: "reaction-controls", hidden: true }, this.#opener, this.#tray);
  #sky = el("div", { class: "reaction-sky", "aria-hidden": "true" });
  #spoken = el("div", { class: "visually-hidden", "aria-live": "polite", "data-test": "reacted" });
  element = el("div", null, this.#controls, this.#sky, this.#spoken);
  #onPick;

  /** @param {(reaction: string) => void} onPick @param {AbortSignal} until */
  constructor(onPick, until) {
    this.#onPick = onPick;
    this.#open(false);
    const options = { signal: until, capture: true };
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#open(false), options);
    addEventListener(
      "pointerdown",
      (event) => event.composedPath().includes(this.#controls) || this.#open(false),
      options,
    );
  }

  /** @param {import("../../platform/protocol.js").Table} table */
  show({ phase, you }) {
    this.#controls.hidden = phase !== "playing" || you.screen;
    if (this.#controls.hidden) this.#open(false);
  }

  /** @param {string} reaction @param {Element | null} place where it starts @param {string | null} [name] none for a watcher, and null to say nothing */
  float(reaction, place, name) {
    if (!REACTIONS.includes(reaction) || document.hidden) return;
    if (this.#sky.childElementCount >= MOST_FLOATING) return;
    const words = phrase(`people.reactions.${reaction}`);
    const line = name
      ? say("people.reacted", { name, words })
      : say("people.watcher-reacted", { words });
    const said = this.#spoken.appendChild(el("p", null, name !== null && line));
    const bubble = this.#sky.appendChild(picture(reaction));
    Object.assign(bubble.dataset, { test: "floating", reaction });
    const from = place?.getBoundingClientRect();
    if (from?.width) {
      const size = Math.min(from.width, from.height) * 1.15;
      Object.assign(bubble.style, {
        width: `${size}px`,
        height: `${size}px`,
        left: `${from.left + (from.width - size) / 2}px`,
        top: `${from.top + (from.height - size) / 2}px`,
      });
    }
    if (!reducedMotion()) rise(bubble);
    playEffect("pop");
    setTimeout(() => {
      bubble.remove();
      said.remove();
    }, FLOAT_MS);
  }

  /** @param {boolean} open */
  #open(open) {
    if (open && !this.#tray.firstChild) this.#fillTray();
    if (!open && this.#tray.contains(document.activeElement)) this.#opener.focus();
    this.#tray.hidden = !open;
    this.#opener.setAttribute("aria-expanded", String(open));
  }

  #fillTray() {
    const choices = REACTIONS.map((value) => {
      const label = say(`people.reactions.${value}`);
      const attributes = { type: "button", value, "aria-label": label, "data-test": "reaction" };
      const choice = el("button", attributes, picture(value));
      choice.addEventListener("click", () => {
        this.#open(false);
        this.#onPick(value);
        for (const each of choices) each.disabled = true;
        setTimeout(() => {
          for (const each of choices) each.disabled = false;
        }, REST_MS);
      });
      return choice;
    });
    this.#tray.append(...choices);
  }
}

/** Floats up, stopping short of any button and of the screen's edge. @param {HTMLElement} bubble */
function rise(bubble) {
  const { left, right, top, height } = bubble.getBoundingClientRect();
  const ceilings = Array.from(document.querySelectorAll("button"))
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.right > left && box.left < right && box.top < top)
    .map((box) => box.bottom);
  const room = Math.max(0, Math.min(top - Math.max(0, ...ceilings), height * HIGHEST_RISE));
  /** @param {number} share @param {number} scale @param {number} angle */
  const at = (share, scale, angle) =>
    `translateY(${-room * share}px) scale(${scale}) rotate(${angle}deg)`;
  bubble.animate(
    [
      { transform: at(0, 0.2, 0), opacity: 1 },
      { transform: at(0.15, 1.25, -10), offset: 0.1 },
      { transform: at(0.45, 1.05, 10), offset: 0.3 },
      { transform: at(0.7, 1.1, -8), offset: 0.55 },
      { transform: at(0.9, 1, 6), opacity: 1, offset: 0.85 },
      { transform: at(1, 0.9, 0), opacity: 0 },
    ],
    { duration: FLOAT_MS, fill: "forwards" },
  );
}
