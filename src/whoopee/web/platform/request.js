/** Every request goes through here. One that fails throws a `Refused`. */

import { broken, unreachable } from "./blame.js";
import { withBotNames } from "./bot-names.js";
import { Refused } from "./refusal.js";
import { deviceToken } from "./token.js";
import { transport } from "./transport.js";

const TIMEOUT_MS = 8000;
const SERVER_ERROR = 500;

/** A body is a file, or else is sent as JSON. @typedef {{body?: object, timeoutMs?: number}} Options */

/** @param {Blob} json */
const parse = (json) =>
  json
    .text()
    .then((text) => JSON.parse(text, withBotNames))
    .catch(() => Promise.reject(unreachable()));

/** @param {object} body */
const asBlob = (body) =>
  body instanceof Blob
    ? new Blob([body], { type: "application/octet-stream" })
    : new Blob([JSON.stringify(body)], { type: "application/json" });

/**
 * @param {string} path such as `api/tables`
 * @param {Options} [options]
 * @returns {Promise<Blob>}
 */
export async function request(path, { body, timeoutMs = TIMEOUT_MS } = {}) {
  const method = body ? "POST" : "GET";
  const answer = await transport
    .request({ method, path, token: deviceToken(), body: body && asBlob(body), timeoutMs })
    .catch((error) => {
      if (error instanceof Refused) throw error;
      console.error(error);
      throw broken();
    });
  if (answer.ok) return answer.body;
  const refusal = await parse(answer.body).catch(() => null);
  if (refusal?.phrase) throw new Refused(refusal.reason, refusal.phrase);
  throw answer.status === SERVER_ERROR ? broken() : unreachable();
}

/** @param {string} path @param {Options} [options] @returns {Promise<unknown>} */
export const requestJson = (path, options) => request(path, options).then(parse);

/** Whether the tables can be reached just now. @param {number} timeoutMs */
export const serverAnswers = (timeoutMs) =>
  request("healthz", { timeoutMs }).then(
    () => true,
    () => false,
  );
