/** The host's choice of deck: the box's, or the family's own from a file. */

import { boxDeckFile } from "../../platform/api.js";
import { adoptDeck } from "../../platform/my-decks.js";
import { asRefusal } from "../../platform/refusal.js";
import { remember } from "../../platform/usual.js";
import { say } from "../../platform/words.js";
import { DECK_FILES, DeckWarnings, examineDeck } from "../../ui/deck-file.js";
import { DeckShelf } from "../../ui/deck-shelf.js";
import { button, el, icon } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { refusalLine } from "../../ui/trouble.js";
import { hasOwnDeck } from "./house.js";

/** @typedef {import("../../platform/protocol.js").Deck} Deck */
/** @typedef {{deck: Deck | null, warnings: import("../../platform/protocol.js").Phrase[]}} Choice */

/** The last choice, so that its warnings outlast the sheet. @type {Choice} */
let chosen = { deck: null, warnings: [] };

export class DeckPanel {
  #name = el("bdi", { "data-test": "deck-name" });
  #count = el("small", { "data-test": "deck-count" });
  #loaded = el("p", { class: "deck-note", role: "status", "data-test": "deck-loaded" });
  #refusal = refusalLine();
  #warnings = new DeckWarnings();
  #file = el("input", { type: "file", accept: DECK_FILES, hidden: true });
  #load = button({
    label: say("house-rules.load-deck"),
    icon: "up",
    className: "small",
    test: "load-deck",
    onPress: () => this.#file.click(),
  });
  #back = button({
    label: say("house-rules.back-to-box"),
    icon: "again",
    className: "small plain",
    test: "box-deck",
    onPress: () => {
      this.#load.focus();
      this.#use(async () => ({ deck: null, warnings: [] }), "");
    },
  });
  #house;
  #set;
  #shelf;

  /**
   * @param {import("./house.js").House} house
   * @param {(fields: import("../../platform/link.js").Fields<"set">) => Promise<import("../../platform/protocol.js").Refusal | null>} set
   */
  constructor(house, set) {
    this.#house = house;
    this.#set = set;
    this.#file.addEventListener("change", () => {
      const [file] = this.#file.files ?? [];
      // Or choosing the same file again, once it is mended, would not count as a change.
      this.#file.value = "";
      if (file)
        this.#use(
          () => examineDeck(house.game, file),
          say("house-rules.loaded", { file: file.name }),
        );
    });
    /** @param {"csv" | "toml"} format @param {string} label */
    const offer = (format, label) =>
      button({
        label,
        icon: "down",
        className: "small plain",
        test: `get-${format}`,
        onPress: () =>
          boxDeckFile(house.game, format).then(
            (file) => download(file, `${house.game}-deck.${format}`),
            (error) => this.#refusal.tell(asRefusal(error)),
          ),
      });
    this.#warnings.show(chosen.warnings);
    this.#shelf = new DeckShelf(house.game, (mine) =>
      this.#use(async () => ({ deck: mine?.deck ?? null, warnings: [] }), ""),
    );
    this.element = el(
      "section",
      { class: "rule deck", "data-test": "deck" },
      el("p", { class: "deck-now" }, icon("cards"), el("span", null, this.#name, this.#count)),
      this.#shelf.element,
      el("div", { class: "row" }, this.#load, this.#back, this.#file),
      this.#refusal.element,
      this.#loaded,
      this.#warnings.element,
      el("p", { class: "deck-note" }, say("house-rules.deck-hint")),
      el(
        "div",
        { class: "row" },
        offer("csv", say("house-rules.get-spreadsheet")),
        offer("toml", say("house-rules.get-text")),
      ),
    );
  }

  /** @param {import("../../platform/protocol.js").Table} table */
  show(table) {
    const own = hasOwnDeck(this.#house.box, table);
    this.#name.textContent = own ? table.deck.name : say("house-rules.box-deck");
    this.#count.textContent = say("house-rules.card-count", {
      count: this.#house.words.countCards(table.deck),
    });
    this.#back.hidden = !own;
    this.#shelf.show(own ? table.deck : null);
    this.#warnings.element.hidden = JSON.stringify(chosen.deck) !== JSON.stringify(table.deck);
  }

  /** @param {() => Promise<Choice>} read @param {string} news what to say if it is taken */
  async #use(read, news) {
    this.#loaded.textContent = "";
    this.#refusal.tell(null);
    const refusal = await read().then((choice) => this.#take(choice), asRefusal);
    this.#refusal.tell(refusal);
    if (!refusal) this.#loaded.textContent = news;
  }

  /** @param {Choice} choice */
  async #take(choice) {
    const refusal = await this.#set({ deck: choice.deck });
    if (refusal) return refusal;
    chosen = choice;
    // It is at the table either way.
    if (choice.deck) await adoptDeck(this.#house.game, choice.deck).catch(() => {});
    else remember(this.#house.game, { deck: "" });
    this.#shelf.show();
    this.#warnings.element.hidden = false;
    this.#warnings.tell(choice.warnings);
    return null;
  }
}
