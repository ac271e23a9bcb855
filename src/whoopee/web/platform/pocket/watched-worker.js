/** One life of the worker. A browser says nothing when a worker is killed or hangs, so this asks. */

import { asset } from "../addresses.js";

/** @import { FromWorker, ToWorker } from "./worker.js" */

/** Time is counted in checks while the page is in view, so that a sleep is not taken for a hang. */
const CHECK_EVERY_MS = 1000;

export class WatchedWorker {
  hasStarted = false;
  /** How many checks it has lived through. */
  age = 0;
  #unanswered = 0;
  // floor-ignore type: needs.js has checked for it.
  #worker = new Worker(asset("platform/pocket/worker.js"), { type: "module" });
  #timer;
  #died;

  /**
   * @param {number} patience how many checks in a row may go unanswered
   * @param {(message: FromWorker) => void} heard
   * @param {() => void} died it has been stopped, and nothing more is heard of it
   */
  constructor(patience, heard, died) {
    this.#died = died;
    this.#worker.onerror = () => this.#stop();
    /** @param {MessageEvent<FromWorker>} event */
    this.#worker.onmessage = ({ data }) => {
      if (data.kind === "failed") this.#stop();
      else if (data.kind === "alive") this.#unanswered = 0;
      else if (data.kind === "started") this.hasStarted = true;
      else heard(data);
    };
    this.#timer = setInterval(() => {
      if (document.hidden) return;
      this.age++;
      if (this.#unanswered++ < patience) this.post({ kind: "check" });
      else this.#stop();
    }, CHECK_EVERY_MS);
  }

  /** @param {ToWorker} message */
  post(message) {
    this.#worker.postMessage(message);
  }

  #stop() {
    clearInterval(this.#timer);
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#died();
  }
}
