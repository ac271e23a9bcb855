/** How the client reaches the tables. `main.js` hands over a transport before any page opens. */

/**
 * @typedef {object} Request
 * @property {"GET" | "POST"} method
 * @property {string} path a route of docs/protocol.md with its query, such as `api/tables`
 * @property {string} token the device's
 * @property {Blob} [body] with its media type
 * @property {number} timeoutMs
 */

/**
 * The body of an answer that is not `ok` is a refusal. Only HTTP has a `status`.
 * @typedef {{ok: boolean, status?: number, body: Blob}} Answer
 */

/**
 * None of these is called before `connect` returns, or after `close`.
 * @typedef {object} ConnectionListener
 * @property {() => void} opened
 * @property {(text: string) => void} heard
 * @property {() => void} closed by the other end, or because it never opened
 */

/**
 * @typedef {object} Connection
 * @property {() => boolean} isOpen
 * @property {(text: string) => void} send only while it is open
 * @property {() => void} close
 */

/**
 * @typedef {object} Transport
 * @property {(request: Request) => Promise<Answer>} request rejects with `unreachable()` if no
 *   answer comes in time
 * @property {(code: string, listener: ConnectionListener) => Connection} connect to a table
 * @property {boolean} [watchesItself] it ends a connection that fails with a `bye`, and refuses a
 *   request that does, so it needs no pings and no time limits
 */

/** @type {Transport} */
let inUse;

/** @type {Transport} */
export const transport = {
  request: (request) => inUse.request(request),
  connect: (code, listener) => inUse.connect(code, listener),
  get watchesItself() {
    return inUse.watchesItself;
  },
};

/** @param {Transport} given */
export function useTransport(given) {
  inUse = given;
}
