/** The choice between the box's deck and this device's own. It is hidden if there are none. */

import { myDecks } from "../platform/my-decks.js";
import { remember, usual } from "../platform/usual.js";
import { say } from "../platform/words.js";
import { el, icon } from "./dom.js";
import { Picker } from "./picker.js";

/** @typedef {import("../platform/my-decks.js").MyDeck} MyDeck */

export class DeckShelf {
  /** @type {MyDeck[]} */
  #decks = [];
  /** @type {import("../platform/protocol.js").Deck | null | undefined} */
  #inUse;
  #picker;
  #game;

  /** @param {string} game @param {(mine: MyDeck | undefined) => unknown} [onPick] none for the box's */
  constructor(game, onPick) {
    this.#game = game;
    this.#picker = new Picker(say("house-rules.cards"), "my-deck", async (id) => {
      remember(game, { deck: id });
      await onPick?.(this.#decks.find((it) => it.id === id));
      this.show();
    });
    this.element = this.#picker.element;
    this.element.hidden = true;
  }

  /** @param {import("../platform/protocol.js").Deck | null} [inUse] a table's, or null for its box's */
  async show(inUse = this.#inUse) {
    this.#inUse = inUse;
    this.#decks = await myDecks(this.#game);
    const own = this.#decks.map(({ id, deck }) => ({
      value: id,
      content: [icon("workshop"), el("bdi", null, deck.name)],
    }));
    const box = { value: "", content: [icon("cards"), say("house-rules.box-deck")] };
    const isChosen = (/** @type {MyDeck} */ { id, deck }) =>
      inUse === undefined ? id === usual(this.#game).deck : deck.name === inUse?.name;
    this.#picker.show([box, ...own], this.#decks.find(isChosen)?.id ?? (inUse ? null : ""));
    this.element.hidden = own.length === 0;
  }
}
