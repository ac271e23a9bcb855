/** Runs the Python service for one page. pocket/host.py is the other half. */

import { startPython } from "./python.js";
import { read, remove, write } from "./records.js";

/**
 * @typedef {{kind: "request", id: number, method: string, path: string, token: string, body?: Blob}
 *   | {kind: "connect", id: number, code: string}
 *   | {kind: "send", id: number, text?: string}
 *   | {kind: "forget"} | {kind: "check"}} ToWorker A `send` with no text closes the link.
 * @typedef {{kind: "answer", id: number, ok: boolean, body: Blob}
 *   | {kind: "heard", id: number, text: string}
 *   | {kind: "opened" | "no-deck-readers", id: number}
 *   | {kind: "started" | "alive" | "failed" | "overtaken"}} FromWorker
 *   `overtaken` is when another tab has stored the move that was to be this one's next.
 */

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @param {Promise<string[] | void>} work */
async function stored(work) {
  try {
    return JSON.stringify({ texts: (await work) ?? [] });
  } catch (error) {
    const { message } = Object(error);
    if (message === "taken") tell({ kind: "overtaken" });
    return JSON.stringify({ trouble: message === "taken" ? "failed" : message });
  }
}

/** `Browser` in pocket/host.py. */
const browser = {
  /** @param {string} prefix @param {number} last */
  read: (prefix, last) => stored(read(prefix, last)),
  /** @param {string} both */
  write(both) {
    const [fresh, replacing] = JSON.parse(both);
    return stored(write(fresh, replacing));
  },
  /** @param {string} prefixes */
  remove: (prefixes) => stored(remove(JSON.parse(prefixes))),
  /** @param {number} id @param {number} status @param {string} type @param {{toJs(): BlobPart}} body */
  answer: (id, status, type, body) =>
    tell({ kind: "answer", id, ok: status < 400, body: new Blob([body.toJs()], { type }) }),
  /** @param {number} id @param {string} text */
  heard: (id, text) => tell({ kind: "heard", id, text }),
  alive: () => tell({ kind: "alive" }),
};

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  tell({ kind: "failed" });
}

let isStarting = true;
const started = startPython(browser);
started.then(() => {
  isStarting = false;
  tell({ kind: "started" });
}, fail);

/** @param {ToWorker} message */
async function handle(message) {
  // A slow download is not a hang.
  if (message.kind === "check" && isStarting) return browser.alive();
  const { host, loadDeckReaders } = await started;
  switch (message.kind) {
    case "connect":
      host.connect(message.id, message.code);
      return tell({ kind: "opened", id: message.id });
    case "send":
      return host.send(message.id, message.text);
    case "forget":
      return host.forget();
    case "check":
      return host.check();
    case "request": {
      const { id, method, path, token, body = new Blob() } = message;
      try {
        if (/^api\/games\/[\w-]+\/deck/.test(path)) await loadDeckReaders();
      } catch (error) {
        console.warn(error);
        return tell({ kind: "no-deck-readers", id });
      }
      host.request(id, method, path, token, await body.arrayBuffer());
    }
  }
}

self.onmessage = (event) => handle(event.data).catch(fail);
