/** The host's sheet of options, which most tables never need. */

import { Picker } from "../join/picker.js";
import { button, el, icon } from "../kit/dom.js";
import { closeSheet, openSheet } from "../kit/sheet.js";
import { OPTION_WORDS, TURN_CLOCK_SECONDS } from "../kit/table-options.js";
import { toggle } from "../kit/toggle.js";
import { refusalLine } from "../kit/trouble.js";
import { WORDS } from "./words.js";

/** @typedef {import("../table/types.js").Table} Table */

export class TableOptions {
  #refusal = refusalLine();
  #lock = toggle({
    label: OPTION_WORDS.lock,
    hint: OPTION_WORDS.lockHint,
    picture: "lock",
    test: "lock",
    onPress: (locked) => this.#set({ locked }),
  });
  #hints = toggle({
    label: WORDS.hints,
    hint: WORDS.hintsHint,
    picture: "bulb",
    test: "hints",
    onPress: (hints) => this.#set({ hints }),
  });
  #clock = new Picker(OPTION_WORDS.clock, "clock", (value) =>
    this.#set({ turn_clock: Number(value) }),
  );
  #command;
  #sheet;

  /** @param {Table} table @param {import("../table/types.js").Actions["command"]} command */
  constructor(table, command) {
    this.#command = command;
    const clockWords = el(
      "span",
      null,
      OPTION_WORDS.clock,
      el("small", null, OPTION_WORDS.clockHint),
    );
    this.#sheet = openSheet(
      { title: WORDS.options, test: "options-sheet", modal: true },
      this.#lock.element,
      this.#hints.element,
      el("p", { class: "clock-label" }, icon("clock"), clockWords),
      this.#clock.element,
      this.#refusal.element,
      button({
        label: WORDS.done,
        icon: "tick",
        className: "go",
        test: "done",
        onPress: closeSheet,
      }),
    );
    this.show(table);
  }

  /** @param {Table} table */
  show(table) {
    if (!this.#sheet.isConnected) return;
    if (!table.you.host) return closeSheet();
    this.#lock.set(table.locked);
    this.#hints.set(table.hints);
    this.#clock.show(
      TURN_CLOCK_SECONDS.map((seconds) => ({
        value: `${seconds}`,
        content: [WORDS.seconds(seconds)],
      })),
      `${table.turn_clock}`,
    );
  }

  /** @param {object} fields */
  async #set(fields) {
    this.#refusal.tell(await this.#command("set", fields));
  }
}
