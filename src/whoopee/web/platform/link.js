/** A connection to a table, kept alive: it notices a dead link, reconnects, and resends commands. */

import { withBotNames } from "./bot-names.js";
import { serverAnswers } from "./request.js";
import { deviceToken, randomId } from "./token.js";
import { transport } from "./transport.js";
import { sayPhrase } from "./words.js";

const VERSION = 1;
/** Any message shows that the link lives, so a ping is sent only after this much quiet... */
const QUIET_MS = 2000;
/** ...or this long after the last, so that the server hears from us too. */
const LONGEST_UNPINGED_MS = 10_000;
/** How long a connection or a ping may go unanswered. */
const PATIENCE_MS = 5000;
/** The same on waking, when a hanging socket is likely and the player is waiting. */
const WAKING_PATIENCE_MS = 1000;
/** A pong is overdue after this long, plus twice as long as the last one took. */
const OVERDUE_MS = 500;
/** How far an overdue pong may trail the answer to a request that was made after it. */
const OVERTAKEN_MS = 200;
const KNOCK_EVERY_MS = 600;
/** A server that turned us away is given this long. */
const AFTER_BYE_MS = 1500;
const ID_BYTES = 12;

/** @import { Command, HelloCommand, Hint, Message, Play, Refusal, Signal, SignalCommand, Table } from "./protocol.js" */

/** The type of a command that gets an answer. @typedef {Extract<Command, {id: string}>["type"]} CommandType */
/**
 * @template {CommandType} T
 * @typedef {Omit<Extract<Command, {type: T}>, "type" | "id">} Fields
 */
/** @typedef {<T extends CommandType>(type: T, fields?: Fields<T>) => Promise<Refusal | null>} SendCommand */
/**
 * @typedef {object} Listener
 * @property {(table: Table) => void} table
 * @property {(play: Play, caughtUp: boolean) => void} play
 * @property {(signal: Signal) => void} signal
 * @property {(hint: Hint) => void} hint
 * @property {(why: string | null) => void} lost the link is down until the next `table`; `why` is for the player
 * @property {(bye: import("./protocol.js").Bye) => void} bye connecting again cannot help
 */

export class Link {
  /** @type {import("./transport.js").Connection | null} */
  #connection = null;
  /** @type {Map<string, {text: string, answer: (refusal: Refusal | null) => void}>} */
  #unanswered = new Map();
  #life = new AbortController();
  #deadline = 0;
  /** The next ping while there is a connection, else the next knock. */
  #beat = 0;
  #doubt = 0;
  #pingedAt = 0;
  /** The ping that nothing has followed yet. @type {{sent: number} | null} */
  #unheard = null;
  /** How long this connection's last ping took. @type {number | null} */
  #roundTrip = null;
  #catchingUp = true;
  #code;
  /** @type {HelloCommand} */
  #hello;
  #listener;

  /**
   * @param {string} code
   * @param {Pick<HelloCommand, "screen" | "host_key">} hello
   * @param {Listener} listener
   */
  constructor(code, hello, listener) {
    this.#code = code;
    this.#hello = { type: "hello", version: VERSION, token: deviceToken(), ...hello };
    this.#listener = listener;
    // Captured, since visibilitychange is the document's.
    const options = { signal: this.#life.signal, capture: true };
    for (const type of ["online", "offline", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => document.hidden || this.#wake(), options);
    }
    // Android tells of a move from Wi-Fi to mobile data only here.
    Object(navigator).connection?.addEventListener?.("change", () => this.#check(), options);
    this.#connect();
  }

  /**
   * Sends a command until it is answered.
   * @template {CommandType} T
   * @param {T} type
   * @param {Fields<T>} [fields]
   * @returns {Promise<Refusal | null>}
   */
  command(type, fields) {
    const id = randomId(ID_BYTES);
    const text = JSON.stringify({ ...fields, type, id });
    return new Promise((answer) => {
      this.#unanswered.set(id, { text, answer });
      this.#send(text);
    });
  }

  /** Sends a signal now or never. @param {Omit<SignalCommand, "type">} signal */
  signal(signal) {
    this.#send(JSON.stringify({ type: "signal", ...signal }));
  }

  close() {
    this.#life.abort();
    this.#hangUp();
  }

  /** @param {string} text */
  #send(text) {
    if (this.#connection?.isOpen()) this.#connection.send(text);
  }

  #connect() {
    this.#hangUp();
    this.#catchingUp = true;
    this.#expectWithin(PATIENCE_MS);
    this.#connection = transport.connect(this.#code, {
      opened: () => {
        this.#send(JSON.stringify(this.#hello));
        for (const { text } of this.#unanswered.values()) this.#send(text);
        this.#ping(PATIENCE_MS);
      },
      heard: (text) => this.#receive(text),
      closed: () => this.#lost(),
    });
  }

  /** Lets go without waiting for the connection to close, which a dead one never does. */
  #hangUp() {
    clearTimeout(this.#deadline);
    clearTimeout(this.#beat);
    clearTimeout(this.#doubt);
    this.#unheard = this.#roundTrip = null;
    this.#connection?.close();
    this.#connection = null;
  }

  /** @param {string | null} [why] the server's reason, if it gave one */
  #lost(why = null) {
    this.#hangUp();
    this.#listener.lost(why);
    const pause = why ? AFTER_BYE_MS : KNOCK_EVERY_MS * Math.random();
    this.#beat = setTimeout(() => this.#knock(), pause);
  }

  /**
   * Asks by a request whether the server is back. Sockets will not do: browsers try one at a time,
   * and hold them back for seconds after a run of failures.
   */
  async #knock() {
    clearTimeout(this.#beat);
    this.#beat = setTimeout(() => this.#knock(), KNOCK_EVERY_MS);
    if ((await serverAnswers(PATIENCE_MS)) && !this.#connection && !this.#life.signal.aborted)
      this.#connect();
  }

  /**
   * Tells a dead socket from a slow network, without waiting out its patience: after a change of
   * network the server answers a new request while the socket stays silent.
   * @param {{sent: number}} ping
   */
  async #question(ping) {
    this.#doubt = setTimeout(() => this.#question(ping), KNOCK_EVERY_MS);
    if (!(await serverAnswers(PATIENCE_MS))) return;
    await new Promise((resolve) => setTimeout(resolve, OVERTAKEN_MS));
    if (this.#unheard !== ping) return;
    this.#listener.lost(null);
    this.#connect();
  }

  #check() {
    if (this.#connection?.isOpen() && !this.#unheard) this.#ping(PATIENCE_MS);
  }

  #wake() {
    if (this.#connection?.isOpen()) this.#ping(WAKING_PATIENCE_MS);
    else if (this.#connection) this.#expectWithin(WAKING_PATIENCE_MS);
    else this.#knock();
  }

  /** @param {number} ms */
  #expectWithin(ms) {
    if (transport.watchesItself) return;
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#lost(), ms);
  }

  /**
   * Patience runs from the ping, so a timer that a hidden tab delays harms nothing.
   * @param {number} patience
   */
  #ping(patience) {
    if (transport.watchesItself) return;
    clearTimeout(this.#beat);
    this.#send('{"type":"ping"}');
    this.#pingedAt = performance.now();
    this.#expectWithin(patience);
    if (this.#unheard) return;
    const ping = { sent: performance.now() };
    this.#unheard = ping;
    if (this.#roundTrip === null) return;
    this.#doubt = setTimeout(() => this.#question(ping), OVERDUE_MS + 2 * this.#roundTrip);
  }

  /** @param {string} text */
  #receive(text) {
    /** @type {Message} */
    const message = JSON.parse(text);
    // A long catch-up may be ahead of the pong, and shows as well as one that the link lives.
    clearTimeout(this.#deadline);
    clearTimeout(this.#doubt);
    if (this.#unheard) this.#roundTrip = performance.now() - this.#unheard.sent;
    this.#unheard = null;
    clearTimeout(this.#beat);
    // Set from a message: hidden tabs slow a chain of timers to one a minute.
    const wait = Math.min(QUIET_MS, this.#pingedAt + LONGEST_UNPINGED_MS - performance.now());
    this.#beat = setTimeout(() => this.#ping(PATIENCE_MS), wait);
    switch (message.type) {
      case "table":
        // The key is for becoming host once, not for snatching the role back on each return.
        this.#hello.host_key = undefined;
        if (message.phase === "lobby") this.#catchingUp = false;
        this.#listener.table(JSON.parse(text, withBotNames));
        break;
      case "play":
        this.#listener.play(message, this.#catchingUp);
        this.#catchingUp = false;
        break;
      case "signal":
        this.#listener.signal(message);
        break;
      case "hint":
        this.#listener.hint(message);
        break;
      case "ok":
      case "refused":
        if (message.id === null) break;
        this.#unanswered.get(message.id)?.answer(message.type === "ok" ? null : message);
        this.#unanswered.delete(message.id);
        break;
      case "bye":
        if (message.retry) return this.#lost(sayPhrase(message.phrase));
        this.close();
        this.#listener.bye(message);
    }
  }
}
