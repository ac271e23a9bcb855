/** Which deck to print: the box's, one of this device's, or one from a file. */

import { boxDeckFile } from "../../platform/api.js";
import { adoptDeck, usualDeck } from "../../platform/my-decks.js";
import { asRefusal } from "../../platform/refusal.js";
import { shelved } from "../../platform/shelf.js";
import { say } from "../../platform/words.js";
import { DECK_FILES, DeckWarnings, examineDeck } from "../../ui/deck-file.js";
import { DeckShelf } from "../../ui/deck-shelf.js";
import { button, el } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { fileButton } from "../../ui/file-button.js";

export class DeckChoice {
  warnings = new DeckWarnings();
  #game = "";
  #shelf = el("div");
  /** Settles once the file that was last chosen has been taken or refused: true if taken with no warning. */
  #reading = Promise.resolve(true);
  #tell;

  /** @param {(refusal: import("../../platform/protocol.js").Refusal | null) => void} tell called at each change, and at each refusal */
  constructor(tell) {
    this.#tell = tell;
    const look = { className: "small plain" };
    const load = fileButton(
      { ...look, label: say("print-page.load-deck"), icon: "up", test: "load-deck" },
      DECK_FILES,
      (file) => {
        this.#reading = this.#read(this.#game, file);
      },
    );
    /** @param {"csv" | "toml"} format @param {string} label */
    const starter = (format, label) =>
      button({
        ...look,
        label,
        icon: "down",
        test: `get-${format}`,
        onPress: () =>
          boxDeckFile(this.#game, format).then(
            (file) => download(file, `${this.#game}-deck.${format}`),
            (error) => tell(asRefusal(error)),
          ),
      });
    const starters = [
      starter("csv", say("house-rules.get-spreadsheet")),
      starter("toml", say("house-rules.get-text")),
    ];
    this.element = el(
      "div",
      { class: "print-deck" },
      this.#shelf,
      el("div", { class: "row" }, ...load, ...starters),
    );
  }

  /** @param {string} game */
  show(game) {
    if (game !== this.#game) this.warnings.show([]);
    this.#game = game;
    this.element.hidden = !shelved(game)?.deck_files;
    const decks = new DeckShelf(game, () => {
      this.warnings.show([]);
      this.#tell(null);
    });
    this.#shelf.replaceChildren(decks.element);
    return decks.show();
  }

  /**
   * Waits for a file that is on its way, and gives null if that one is refused or has warnings to read.
   * @param {string} game
   */
  async chosen(game) {
    return (await this.#reading) ? { mine: await usualDeck(game) } : null;
  }

  /** @param {string} game @param {File} file */
  async #read(game, file) {
    this.#tell(null);
    try {
      const { deck, warnings } = await examineDeck(game, file);
      await adoptDeck(game, deck);
      await this.show(this.#game);
      if (warnings.length) this.#tell(null);
      if (game === this.#game) this.warnings.tell(warnings);
      return !warnings.length;
    } catch (error) {
      this.#tell(asRefusal(error));
      return false;
    } finally {
      this.#reading = Promise.resolve(true);
    }
  }
}
