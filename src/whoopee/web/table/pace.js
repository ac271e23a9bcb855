/** The choice of how quickly the bots play. */

import { say } from "../platform/words.js";
import { el, icon, linkStyles } from "../ui/dom.js";
import { Picker } from "../ui/picker.js";

linkStyles("table/lobby/choices.css");

/** @typedef {import("../platform/protocol.js").Table["pace"]} Pace */

const PICTURES = { gentle: "tortoise", lively: "hare", quick: "hurry" };

/** @param {(pace: Pace) => unknown} onPick */
export function paceChoice(onPick) {
  const picker = new Picker(say("pace.title"), "pace", (it) => onPick(/** @type {Pace} */ (it)));
  /** @param {string} chosen */
  function show(chosen) {
    const options = Object.entries(PICTURES).map(([value, picture]) => ({
      value,
      content: [icon(picture), say(`pace.names.${value}`)],
    }));
    picker.show(options, chosen);
  }
  const element = el("div", { class: "choices" }, el("p", null, say("pace.title")), picker.element);
  return { element, show };
}
