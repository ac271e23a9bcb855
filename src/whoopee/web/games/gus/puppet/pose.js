// Where Gus's layers stand. Each is styled directly: an inherited variable would restyle them all.

/** @typedef {(name: string) => HTMLElement | undefined} Layers */

/** How far each layer moves in a whole pull, and from where, in % of the stage. */
const LIFTED = { head: [-6, 0], skull: [-11, 0], gape: [5.5, -0.5] };
/** Whether each is part of the open mouth or of the shut one. */
const MOUTH = { lips: false, tongue: false, teeth: true, gape: true };
/** The lift at which his mouth is open. */
const OPEN_AT = 1 / 9;
/** The mouth opens at once, and shuts as the head lands. */
const SHUT_AFTER_MS = 70;
/** Which way each limb is pushed by his belly, and how far it drops. */
const LIMBS = {
  "fork-arm": [1, 0],
  "spoon-arm": [-1, 0],
  "left-leg": [1, 6],
  "right-leg": [-1, 6],
};

/** @param {Layers} layer @param {number} lift from 0 to 1 */
export function poseHead(layer, lift) {
  for (const [name, [travel, rest]] of Object.entries(LIFTED)) {
    layer(name)?.style.setProperty("transform", `translateY(${rest + lift * travel}%)`);
  }
  const open = Math.min(1, lift / OPEN_AT);
  for (const [name, whenOpen] of Object.entries(MOUTH)) {
    layer(name)?.style.setProperty("opacity", String(whenOpen ? open : 1 - open));
    layer(name)?.style.setProperty("transition-delay", `0s, ${(1 - open) * SHUT_AFTER_MS}ms`);
  }
}

/** @param {Layers} layer @param {number} swell 0 when he is empty, and 1 when he is full */
export function poseBody(layer, swell) {
  const belly = layer("belly")?.querySelector("svg");
  const size = `scale(${0.96 + swell * 0.86}, ${1 + swell * 0.5})`;
  belly?.style.setProperty("transform", `translateY(${swell * 2}%) ${size}`);
  belly?.style.setProperty("stroke-width", `${4 - swell * 1.4}px`);
  for (const [name, [side, drop]] of Object.entries(LIMBS)) {
    const shift = `translate(${swell * side * -6}%, ${swell * drop}%)`;
    layer(name)?.style.setProperty("transform", `${shift} rotate(${swell * side * 36}deg)`);
  }
}
