/** A photo on its way to a card. Only the pixels that are drawn from it are ever kept. */

import { Refused } from "../../platform/refusal.js";
import { phrase } from "../../platform/words.js";

const MAX_MEGABYTES = 30;
const MAX_MEGAPIXELS = 52;
/** Its frame's margin, corners and line, as shares of the picture's side. */
const FRAME = { margin: 0.05, corner: 0.14, line: 0.03 };

export class Photo {
  zoom = 1;
  /** Its middle, from the picture's, in the picture's sides. */
  #shift = [0, 0];
  #image;

  /** @param {HTMLImageElement} image */
  constructor(image) {
    this.#image = image;
  }

  /** The browser turns it the right way up. @param {File} file */
  static async open(file) {
    const limits = { megabytes: MAX_MEGABYTES, megapixels: MAX_MEGAPIXELS };
    const tooBig = new Refused("too-big", phrase("workshop.photo-too-big", limits));
    if (file.size > MAX_MEGABYTES * 1024 ** 2) throw tooBig;
    const image = new Image();
    const loaded = new Promise((resolve) => {
      image.onload = image.onerror = resolve;
    });
    image.src = URL.createObjectURL(file);
    await loaded;
    URL.revokeObjectURL(image.src);
    if (!image.naturalWidth) throw new Refused("unreadable", phrase("workshop.not-a-photo"));
    if (image.naturalWidth * image.naturalHeight > MAX_MEGAPIXELS * 1e6) throw tooBig;
    return new Photo(image);
  }

  /** In the picture's sides. @param {number} across @param {number} down */
  move(across, down) {
    this.#shift = [this.#shift[0] + across, this.#shift[1] + down];
  }

  /** @param {CanvasRenderingContext2D} pen @param {string} ink */
  draw(pen, ink) {
    const side = pen.canvas.width;
    const { naturalWidth: width, naturalHeight: height } = this.#image;
    const size = [width, height].map((it) => (it * this.zoom) / Math.min(width, height));
    this.#shift = this.#shift.map((by, axis) => {
      const spare = (size[axis] - 1) / 2;
      return Math.max(-spare, Math.min(spare, by));
    });
    const [left, top] = this.#shift.map((by, axis) => (0.5 + by - size[axis] / 2) * side);
    const [near, far] = [FRAME.margin * side, (1 - FRAME.margin) * side];
    const corners = [
      [far, near],
      [far, far],
      [near, far],
      [near, near],
      [far, near],
    ];
    pen.clearRect(0, 0, side, side);
    pen.save();
    pen.beginPath();
    pen.moveTo(side / 2, near);
    for (const [at, [x, y]] of corners.slice(0, -1).entries()) {
      pen.arcTo(x, y, corners[at + 1][0], corners[at + 1][1], FRAME.corner * side);
    }
    pen.closePath();
    pen.clip();
    pen.drawImage(this.#image, left, top, size[0] * side, size[1] * side);
    pen.restore();
    pen.strokeStyle = ink;
    pen.lineWidth = FRAME.line * side;
    pen.stroke();
  }
}
