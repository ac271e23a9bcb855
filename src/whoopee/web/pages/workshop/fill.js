/** The paint pot. */

/** How far a pixel's channels may be from those of the one that was tapped, added up. */
const TOLERANCE = 60;
const CLEAR_BELOW = 128;

/**
 * Colours the patch that a point is in.
 * @param {{data: Uint8ClampedArray, width: number}} image
 * @param {number} x @param {number} y
 * @param {number[]} colour red, green and blue
 */
export function flood({ data, width }, x, y, colour) {
  const start = Math.floor(y) * width + Math.floor(x);
  const [red, green, blue, alpha] = data.slice(start * 4, start * 4 + 4);
  /** @param {number} at the index of its red */
  function belongs(at) {
    const isClear = data[at + 3] < CLEAR_BELOW;
    if (isClear || alpha < CLEAR_BELOW) return isClear && alpha < CLEAR_BELOW;
    const apart =
      Math.abs(data[at] - red) + Math.abs(data[at + 1] - green) + Math.abs(data[at + 2] - blue);
    return apart < TOLERANCE;
  }
  const seen = new Uint8Array(data.length / 4);
  const waiting = [start];
  for (let pixel = waiting.pop(); pixel !== undefined; pixel = waiting.pop()) {
    if (seen[pixel] !== 0) continue;
    seen[pixel] = 1;
    const isInside = belongs(pixel * 4);
    // The soft edge of a line is made solid too, so that no pale seam is left.
    if (isInside || data[pixel * 4 + 3] >= CLEAR_BELOW) data[pixel * 4 + 3] = 255;
    if (!isInside) continue;
    data.set(colour, pixel * 4);
    waiting.push(pixel - width, pixel + width);
    if (pixel % width > 0) waiting.push(pixel - 1);
    if (pixel % width < width - 1) waiting.push(pixel + 1);
  }
}
