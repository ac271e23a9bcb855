// The three bellies, and how big Gus looks with each.

/** The least and the most that each holds (games/gus/house_rules.py; a test holds them together). */
export const LIMITS = { touchy: [4, 14], normal: [6, 18], iron: [10, 30] };

/** @typedef {keyof typeof LIMITS} Belly */

/**
 * Makes a puppet, which is drawn for a normal belly, swell and worry at this belly's pace. His look
 * still follows only the count that everyone sees, so it gives nothing away.
 * @param {import("./puppet/puppet.js").GusPuppet} puppet
 * @param {Belly} belly
 */
export function fitBelly(puppet, belly) {
  const scale = LIMITS.normal[1] / LIMITS[belly][1];
  const drawn = Object.getPrototypeOf(puppet);
  Object.defineProperty(puppet, "belly", {
    get: () => Reflect.get(drawn, "belly", puppet) / scale,
    set: (pumps) => Reflect.set(drawn, "belly", pumps * scale, puppet),
  });
}
