/** Small animations, each of which gives way to the reduced-motion preference. */

import { el } from "./dom.js";

const FLIGHT_MS = 380;
const SHAKE_MS = 360;
const POP_MS = 320;

const preference = matchMedia("(prefers-reduced-motion: reduce)");
const flights = el("div", { class: "flights", "aria-hidden": "true" });

/** @typedef {{left: number, top: number, width: number, height: number}} Box */

export function reducedMotion() {
  return preference.matches;
}

/**
 * Flies a throw-away node from one box on the screen to another. The node is given the width of
 * the wider box and is scaled to each, centre to centre. It arrives upright after `spin` degrees.
 * @param {HTMLElement} node
 * @param {Box} from
 * @param {Box} to
 * @param {{ms?: number, delay?: number, spin?: number}} [options]
 * @returns {Promise<void>}
 */
export async function fly(node, from, to, { ms = FLIGHT_MS, delay = 0, spin = 0 } = {}) {
  const width = Math.max(from.width, to.width);
  // A hidden page does not finish its animations, and would keep the caller waiting.
  if (reducedMotion() || document.hidden || !width) return;
  /** @param {Box} box @param {number} angle */
  const at = (box, angle) =>
    `translate(${box.left + box.width / 2}px, ${box.top + box.height / 2}px) ` +
    `translate(-50%, -50%) rotate(${angle}deg) scale(${box.width / width})`;
  Object.assign(node.style, { position: "absolute", left: 0, top: 0, width: `${width}px` });
  // On a layer of its own it is painted once, and not again when its delay ends.
  Object.assign(node.style, { opacity: 0, willChange: "transform, opacity" });
  if (!flights.isConnected) document.body.append(flights);
  flights.append(node);
  const flight = node.animate(
    { transform: [at(from, -spin), at(to, 0)], opacity: [1, 1] },
    { duration: ms, delay, easing: "cubic-bezier(0.3, 0.1, 0.2, 1)", fill: "forwards" },
  );
  await Promise.allSettled([flight.finished]);
  node.remove();
}

/** @type {WeakMap<Element, Animation>} */
const gestures = new WeakMap();

/**
 * Moves an element about the transform that it has at rest.
 * @param {Element} element
 * @param {string[]} steps
 * @param {KeyframeAnimationOptions} timing
 * @param {boolean} [hasNone] it is known to have no transform. Finding out lays the page out.
 */
function gesture(element, steps, timing, hasNone = false) {
  if (reducedMotion()) return;
  gestures.get(element)?.cancel();
  const rest = hasNone ? "" : getComputedStyle(element).transform.replace("none", "");
  const transform = steps.map((step) => `${rest} ${step}`);
  gestures.set(element, element.animate({ transform }, timing));
}

/** Shakes its head. @param {Element} element */
export function shake(element) {
  const steps = [0, -0.4, 0.4, -0.25, 0.2, 0].map((x) => `translateX(${x}rem)`);
  gesture(element, steps, { duration: SHAKE_MS });
}

/** Swells for a moment. @param {Element} element @param {{hasNoTransform?: boolean}} [known] */
export function pop(element, { hasNoTransform } = {}) {
  const steps = [1, 1.22, 0.96, 1].map((size) => `scale(${size})`);
  gesture(element, steps, { duration: POP_MS, easing: "ease-out" }, hasNoTransform);
}
