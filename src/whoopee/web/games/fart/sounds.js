// The board's sounds. A microphone must not take them for a player's, so they pass through here.

import { playCard, playEffect } from "../../platform/sound.js";
import { holdReading } from "../../ui/announce.js";
import { shake } from "../../ui/motion.js";

/** The longest that each may still be heard, from any device in the room. */
const EFFECT_MS = 1000;
const TAKE_MS = 2400;
const OWN_NOISE_MS = 3400;

let soundingUntil = 0;
let listening = false;

/** @param {number} ms */
export function expectSound(ms = TAKE_MS) {
  soundingUntil = Math.max(soundingUntil, performance.now() + ms);
}

export const isSounding = () => performance.now() < soundingUntil;

/** Effects and reading aloud are left out while any microphone at the table listens. @param {boolean} on */
export function keepQuiet(on) {
  listening = on;
  holdReading(on);
}

/** @param {string} name @param {number} ms */
export function effect(name, ms = EFFECT_MS) {
  if (listening) return;
  expectSound(ms);
  playEffect(name);
}

/** @param {import("./types.js").Kind} kind */
export function take(kind) {
  expectSound(kind.own_noise || kind.track ? OWN_NOISE_MS : TAKE_MS);
  playCard(kind, kind.sound);
}

/** The sound and the shake of a control that will not do. @param {Element | null} control */
export function rebuff(control) {
  if (!control) return;
  shake(control);
  effect("nope");
}
