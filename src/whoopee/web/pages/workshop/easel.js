/** Where a card's picture is made: a fat pen, paint pots, stick-on parts, a photo, and undo. */

import { asRefusal } from "../../platform/refusal.js";
import { playEffect } from "../../platform/sound.js";
import { say } from "../../platform/words.js";
import { button, drawing, el, icon } from "../../ui/dom.js";
import { fileButton } from "../../ui/file-button.js";
import { Picker } from "../../ui/picker.js";
import { flood } from "./fill.js";
import { Photo } from "./photo.js";

/** As service/media/decoding.py allows. */
const SIDE = 384;
const INK = "#2b1b3d";
const PEN_WIDTH = 13;
const UNDO_STEPS = 30;
const KEY_STEP = 16;
/** @type {Record<string, number[]>} */
const PAINTS = {
  red: [240, 80, 60],
  orange: [255, 148, 54],
  yellow: [255, 201, 51],
  green: [181, 217, 76],
  blue: [108, 184, 255],
  purple: [169, 133, 236],
  pink: [255, 143, 177],
  white: [255, 253, 246],
};
/** Each one's width. @type {Record<string, number>} */
const STAMPS = { cloud: SIDE, eyes: 130, wink: 130, cross: 130, grin: 110, tongue: 110, gasp: 100 };
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Easel {
  #canvas = el("canvas", {
    width: SIDE,
    height: SIDE,
    tabindex: 0,
    role: "application",
    "aria-label": say("workshop.canvas"),
    "data-test": "canvas",
  });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #cursor = el("i");
  #zoom = el("input", {
    type: "range",
    min: 1,
    max: 4,
    step: 0.1,
    hidden: true,
    "aria-label": say("workshop.zoom"),
    "data-test": "zoom",
  });
  #stamps = Object.fromEntries(
    Object.keys(STAMPS).map((name) => [name, drawing(`pages/workshop/stamps/${name}.svg`, "icon")]),
  );
  #tools = new Picker(say("workshop.tools"), "tool", (tool) => this.#take(tool));
  #tool = "pen";
  #at = [SIDE / 2, SIDE / 2];
  #isDown = false;
  /** One that can still be moved. @type {Photo | null} */
  #photo = null;
  /** @type {ImageData[]} */
  #before = [];
  #changed;

  /** @param {() => void} changed @param {(refusal: import("../../platform/refusal.js").Refused | null) => void} tell */
  constructor(changed, tell) {
    this.#changed = changed;
    const round = { hideLabel: true, className: "round plain" };
    const photo = fileButton(
      { label: say("workshop.photo"), icon: "camera", className: "small plain", test: "photo" },
      "image/*",
      async (file) => tell(await this.#place(file).then(() => null, asRefusal)),
    );
    const undo = button({
      ...round,
      label: say("real-cards.undo"),
      icon: "pad-undo",
      test: "undo",
      onPress: () => this.#undo(),
    });
    const wipe = button({
      ...round,
      label: say("workshop.wipe"),
      icon: "bin",
      test: "wipe",
      onPress: () => this.#wipe(),
    });
    this.element = el(
      "div",
      { class: "easel" },
      el("div", { class: "easel-paper" }, this.#canvas, this.#cursor),
      el(
        "div",
        { class: "easel-tools" },
        this.#zoom,
        this.#tools.element,
        el("div", { class: "row" }, undo, wipe, ...photo),
      ),
    );
    this.#take("pen");
    this.#listen();
  }

  /** @param {ArrayBuffer} png */
  async open(png) {
    this.#pen.drawImage(
      await createImageBitmap(new Blob([png], { type: "image/png" })),
      0,
      0,
      SIDE,
      SIDE,
    );
  }

  /** A PNG, or nothing if the paper is bare. */
  async picture() {
    if (!this.#pixels().data.some(Boolean)) return undefined;
    /** @type {Blob | null} */
    const png = await new Promise((done) => this.#canvas.toBlob(done));
    return png?.arrayBuffer();
  }

  #pixels = () => this.#pen.getImageData(0, 0, SIDE, SIDE);

  #remember() {
    this.#before = [...this.#before, this.#pixels()].slice(-UNDO_STEPS);
  }

  #undo() {
    const before = this.#before.pop();
    if (before) this.#pen.putImageData(before, 0, 0);
    if (this.#photo) this.#take("pen");
    this.#changed();
  }

  #wipe() {
    this.#remember();
    this.#pen.clearRect(0, 0, SIDE, SIDE);
    this.#take("pen");
    this.#changed();
  }

  /** @param {File} file */
  async #place(file) {
    const photo = await Photo.open(file);
    this.#remember();
    this.#take("", photo);
    this.#zoom.valueAsNumber = 1;
    photo.draw(this.#pen, INK);
    this.#changed();
  }

  /** Taking up a tool fixes the photo where it is. @param {string} tool @param {Photo | null} photo */
  #take(tool, photo = null) {
    this.#tool = tool;
    this.#photo = photo;
    this.#isDown = false;
    this.#zoom.hidden = !photo;
    /** @param {string} value @param {Node} picture */
    const option = (value, picture) => ({
      value,
      label: say(`workshop.tool-names.${value}`),
      content: [picture],
    });
    const pots = Object.entries(PAINTS).map(([name, colour]) => {
      const pot = el("span", { class: "paint-pot" });
      pot.style.background = `rgb(${colour})`;
      return option(name, pot);
    });
    const stamps = Object.entries(this.#stamps).map(([name, it]) => option(name, it.cloneNode()));
    this.#tools.show([option("pen", icon("pencil")), ...stamps, ...pots], tool);
  }

  #listen() {
    const canvas = this.#canvas;
    /** @param {PointerEvent} event */
    function place({ clientX, clientY }) {
      const { left, top, width } = canvas.getBoundingClientRect();
      return [clientX - left, clientY - top].map((it) => (it * SIDE) / width);
    }
    canvas.onpointerdown = (event) => {
      if (!event.isPrimary) return;
      canvas.setPointerCapture(event.pointerId);
      this.#at = place(event);
      this.#press();
    };
    canvas.onpointermove = (event) => event.isPrimary && this.#isDown && this.#moveTo(place(event));
    canvas.onpointerup = canvas.onpointercancel = canvas.onblur = () => this.#lift();
    canvas.onkeydown = (event) => {
      const way = ARROWS[event.key];
      if (way)
        this.#moveTo(
          this.#at.map((it, axis) => Math.max(0, Math.min(SIDE - 1, it + way[axis] * KEY_STEP))),
        );
      else if (event.key !== " " && event.key !== "Enter") return;
      else if (this.#isDown) this.#lift();
      else this.#press();
      event.preventDefault();
    };
    this.#zoom.oninput = () => {
      if (this.#photo) this.#photo.zoom = this.#zoom.valueAsNumber;
      this.#photo?.draw(this.#pen, INK);
    };
    this.#zoom.onchange = this.#changed;
  }

  #press() {
    const [tool, [x, y]] = [this.#tool, this.#at];
    if (!this.#photo) this.#remember();
    if (this.#photo || tool === "pen") {
      this.#isDown = true;
      return this.#moveTo(this.#at);
    }
    if (tool in PAINTS) {
      const pixels = this.#pixels();
      flood(pixels, x, y, PAINTS[tool]);
      this.#pen.putImageData(pixels, 0, 0);
    } else {
      const size = STAMPS[tool];
      const [left, top] = size === SIDE ? [0, 0] : [x - size / 2, y - size / 2];
      this.#pen.drawImage(this.#stamps[tool], left, top, size, size);
    }
    playEffect("pop");
    this.#changed();
  }

  /** @param {number[]} to */
  #moveTo(to) {
    const [pen, [x, y]] = [this.#pen, this.#at];
    this.#at = to;
    Object.assign(this.#cursor.style, {
      left: `${(100 * to[0]) / SIDE}%`,
      top: `${(100 * to[1]) / SIDE}%`,
    });
    if (!this.#isDown) return;
    if (this.#photo) {
      this.#photo.move((to[0] - x) / SIDE, (to[1] - y) / SIDE);
      return this.#photo.draw(pen, INK);
    }
    Object.assign(pen, { strokeStyle: INK, lineWidth: PEN_WIDTH, lineCap: "round" });
    pen.beginPath();
    pen.moveTo(x, y);
    // A line of no length would leave no dot.
    pen.lineTo(to[0] + 0.01, to[1]);
    pen.stroke();
  }

  #lift() {
    if (this.#isDown) this.#changed();
    this.#isDown = false;
  }
}
