// The small moves of each pump. Starting a CSS animation afresh would restyle the page at once.

import { reducedMotion } from "../../../ui/motion.js";

const BREATH = { transform: ["none", "scale(1.025)"], easing: "ease-in-out" };
const WOBBLE = {
  transform: ["none", "scale(1.12, 0.92)", "scale(0.96, 1.06)", "scale(1.03, 0.98)", "none"],
  offset: [0, 0.2, 0.45, 0.7, 1],
  easing: "ease",
};
const PING = [
  { transform: "none", opacity: 1, easing: "ease-out" },
  { opacity: 1, offset: 0.8, easing: "ease-out" },
  { transform: "translate(-42%, -45%) rotate(400deg) scale(1.8)", opacity: 0 },
];

/** @type {Record<string, [Keyframe[] | PropertyIndexedKeyframes, KeyframeAnimationOptions]>} */
const TWITCHES = {
  breathe: [BREATH, { duration: 1200, iterations: 2, direction: "alternate" }],
  pant: [BREATH, { duration: 300, iterations: 8, direction: "alternate" }],
  wobble: [WOBBLE, { duration: 600 }],
  chomp: [WOBBLE, { duration: 350, delay: 50 }],
  ping: [PING, { duration: 700 }],
};

/** @type {WeakMap<Element, Animation>} */
const latest = new WeakMap();

/** @param {Element | undefined} layer @param {string} name */
export function twitch(layer, name) {
  if (!layer || reducedMotion()) return;
  latest.get(layer)?.cancel();
  latest.set(layer, layer.animate(...TWITCHES[name]));
}
