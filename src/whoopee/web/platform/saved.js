/** A game kept in localStorage, which never writes over anything that it has not understood. */

/** @typedef {"damaged" | "newer" | "unsaved"} Trouble */

/**
 * @template State
 * @typedef {object} Format
 * @property {string} key
 * @property {number} version
 * @property {Record<number, (state: any) => unknown>} [migrations] for each earlier version, what
 *   turns its state into the next version's; it may throw
 * @property {() => State} fresh
 * @property {(state: State) => boolean} isValid is given anything that JSON can hold, and may throw
 */

/** @template State */
export class Saved {
  /** @type {State} */
  state;
  /** @type {Trouble | null} */
  trouble = null;
  /** Stored text that is damaged or newer. @type {string | null} */
  unread = null;
  #format;
  /** The stored text as this tab last saw it. @type {string | null} */
  #seen = null;

  /** @param {Format<State>} format */
  constructor(format) {
    this.#format = format;
    this.state = format.fresh();
    this.#catchUp();
  }

  /** Calls back when another tab has changed it. @param {() => void} changed @param {AbortSignal} signal */
  watch(changed, signal) {
    this.#catchUp();
    const look = () => this.#catchUp() && changed();
    // A tab that was frozen has missed its storage events.
    for (const type of ["storage", "pageshow", "visibilitychange"]) {
      addEventListener(type, look, { signal });
    }
  }

  /**
   * Takes on a new state and stores it, unless another tab got there first: then `state` is that
   * tab's, and the answer is false.
   * @param {State} state
   */
  keep(state) {
    if (this.#catchUp()) return false;
    this.state = state;
    if (this.trouble === "newer") return true;
    const { key, version } = this.#format;
    const text = JSON.stringify({ version, state });
    try {
      if (this.unread !== null && this.unread === this.#seen) this.#setAside(this.unread);
      localStorage.setItem(key, text);
      this.#seen = text;
      if (this.trouble === "unsaved") this.trouble = null;
    } catch {
      this.trouble = "unsaved";
    }
    return true;
  }

  /** @param {string} text */
  #setAside(text) {
    const place = (/** @type {number} */ number) => `${this.#format.key}.damaged-${number}`;
    let number = 1;
    while ((localStorage.getItem(place(number)) ?? text) !== text) number++;
    localStorage.setItem(place(number), text);
  }

  /** @returns {boolean} whether something else was stored than this tab last saw */
  #catchUp() {
    let text;
    try {
      text = localStorage.getItem(this.#format.key);
    } catch {
      this.trouble = "unsaved";
      return false;
    }
    if (text === this.#seen) return false;
    this.#seen = text;
    // If storage was cleared under an open page, its game goes on, and the next change stores it.
    this.trouble = text === null ? null : this.#read(text);
    this.unread = this.trouble && text;
    return text !== null;
  }

  /** @param {string} text @returns {Trouble | null} */
  #read(text) {
    try {
      const { version: latest, migrations = {}, isValid } = this.#format;
      let { version, state } = JSON.parse(text);
      if (typeof version !== "number") return "damaged";
      if (version > latest) return "newer";
      while (version in migrations) state = migrations[version++](state);
      if (version !== latest || !isValid(state)) return "damaged";
      this.state = state;
      return null;
    } catch {
      return "damaged";
    }
  }
}
