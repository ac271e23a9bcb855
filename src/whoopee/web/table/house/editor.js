/** What the host sees in the lobby: the presets, each rule, and the deck. */

import { shelved } from "../../platform/shelf.js";
import { say } from "../../platform/words.js";
import { el, icon } from "../../ui/dom.js";
import { Picker } from "../../ui/picker.js";
import { toggle } from "../../ui/toggle.js";
import { refusalLine } from "../../ui/trouble.js";
import { DeckPanel } from "./deck-panel.js";
import { rememberHouse, rulesOf } from "./house.js";
import { presetLook, relaxedLook } from "./presets.js";
import { ruleRow } from "./rule-rows.js";

export class Editor {
  #refusal = refusalLine();
  #presets = new Picker(say("house-rules.presets"), "preset", (preset) => this.#set({ preset }));
  #relaxed = toggle({
    ...relaxedLook(),
    test: "rule-relaxed",
    onPress: (relaxed) => this.#set({ relaxed }),
  });
  /** @type {import("../../platform/protocol.js").Table | null} */
  #table = null;
  #house;
  #command;
  #rows;
  #deck;

  /**
   * @param {import("./house.js").House} house
   * @param {import("../../platform/link.js").SendCommand} command
   */
  constructor(house, command) {
    this.#house = house;
    this.#command = command;
    this.#rows = house.words.rules().map((rule) => ({
      rule,
      ...ruleRow(rule, house.box, (value) => this.#set({ rules: { [rule.key]: value } })),
    }));
    this.#deck = shelved(house.game)?.deck_files
      ? new DeckPanel(house, (fields) => command("set", fields))
      : null;
    const rows = [...this.#rows, this.#relaxed].map(({ element }) => element);
    this.parts = [
      this.#presets.element,
      this.#refusal.element,
      el("h3", null, say("house-rules.own-rules")),
      el("div", { class: "rules" }, ...rows),
      ...(this.#deck ? [el("h3", null, say("house-rules.cards")), this.#deck.element] : []),
    ];
  }

  /** @param {import("../../platform/protocol.js").Table} table */
  show(table) {
    this.#table = table;
    const presets = Object.keys(this.#house.box.presets).map((value) => {
      const look = presetLook(value);
      return { value, content: [icon(look.picture), look.label, el("small", null, look.hint)] };
    });
    this.#presets.show(presets, table.preset);
    const rules = rulesOf(table);
    for (const { rule, element, show } of this.#rows) {
      const value = rules[rule.key];
      if (value !== undefined) show(value);
      element.toggleAttribute("data-changed", value !== this.#house.box.rules[rule.key]);
      element.hidden = Boolean(rule.moot?.(rules));
    }
    this.#relaxed.set(table.relaxed);
    this.#relaxed.element.toggleAttribute("data-changed", table.relaxed);
    this.#deck?.show(table);
  }

  /** @param {import("../../platform/link.js").Fields<"set">} fields */
  async #set(fields) {
    const refusal = await this.#command("set", fields);
    this.#refusal.tell(refusal);
    if (!refusal && this.#table) rememberHouse(this.#table);
  }
}
