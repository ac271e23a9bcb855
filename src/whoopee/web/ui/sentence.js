import { phrase, say } from "../platform/words.js";

/**
 * A sentence with elements in one of its gaps, wherever the language has put that gap.
 * @param {string | ReturnType<typeof phrase>} sentence a key, or a phrase that fills the other gaps
 * @param {string} gap
 * @param {...Node} filling
 * @returns {(Node | string)[]}
 */
export function sayAround(sentence, gap, ...filling) {
  const { key, values } = typeof sentence === "string" ? phrase(sentence) : sentence;
  const mark = `{{${gap}}}`;
  const [before, after = ""] = say(key, { ...values, [gap]: mark }).split(
    new RegExp(`\u2068?\\{\\{${gap}\\}\\}\u2069?`),
  );
  return [before, ...filling, after];
}
