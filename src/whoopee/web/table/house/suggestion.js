/** One house rule that would suit the table, which its host can take with a tap. */

import { say } from "../../platform/words.js";
import { noticeChanges } from "../../ui/changes.js";
import { button, el } from "../../ui/dom.js";
import { gameAt } from "../games.js";
import { rememberHouse } from "./house.js";

export class Suggestion {
  element = el("div", { hidden: true });
  #changed = noticeChanges();
  #set;

  /** @param {(fields: import("../../platform/link.js").Fields<"set">) => unknown} set */
  constructor(set) {
    this.#set = set;
  }

  /** @param {import("../../platform/protocol.js").Table} table */
  show(table) {
    const { house } = gameAt(table);
    const key = table.you.host && house?.suggests?.(table);
    const rule = house?.rules().find((it) => it.key === key);
    this.element.hidden = !rule;
    if (!this.#changed([key, table.preset]) || !rule) return;
    const onPress = () => {
      const rules = { [rule.key]: true };
      rememberHouse({ ...table, rules: { ...table.rules, ...rules }, preset: null });
      this.#set({ rules });
    };
    const label = say("house-rules.try", { rule: rule.title });
    this.element.replaceChildren(
      button({ label, icon: rule.picture, className: "small", test: "suggestion", onPress }),
    );
  }
}
