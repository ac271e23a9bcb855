// Words that scale with their box, as a picture does.

/** How far Fredoka One's baseline is below the middle of a line, in ems. */
const BASELINE = 0.37;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * One line with its middle at a point, running whichever way its own letters do.
 * @param {string} words
 * @param {{x: number, y: number, size: number}} place in the units of its viewBox
 */
export function centredText(words, { x, y, size }) {
  const place = { x, y: y + BASELINE * size, "font-size": size, "text-anchor": "middle" };
  const text = svg("text", place, words);
  text.style.unicodeBidi = "plaintext";
  // Or its letters would be spaced for the size at which it was first drawn.
  text.style.textRendering = "geometricPrecision";
  return text;
}
