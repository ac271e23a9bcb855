/** A table's page: a visit to the table, or its locked door. */

import { fragment, here, pageAddress } from "../../platform/addresses.js";
import { el, linkStyles } from "../../ui/dom.js";
import { Door } from "./door.js";
import { Visit } from "./visit.js";

linkStyles("table/table.css");

/** Takes any key out of the address, so that it is not passed on with the link. */
function takeHostKey() {
  const key = new URLSearchParams(fragment().slice(1)).get("host");
  if (fragment()) history.replaceState(history.state, "", pageAddress(here()));
  return key ?? undefined;
}

export class TablePage {
  element = el("main", { "data-test": "table" });
  /** @type {Visit | Door | null} */
  #shown = null;
  #code;
  #screen;
  #go;

  /** @param {string} code @param {boolean} screen @param {import("../../ui/page.js").Go} go */
  constructor(code, screen, go) {
    this.#code = code;
    this.#screen = screen;
    this.#go = go;
    this.#enter();
  }

  close() {
    this.#shown?.close();
  }

  holdsBack() {
    return this.#shown instanceof Visit && this.#shown.holdsBack();
  }

  #enter() {
    this.close();
    this.#shown = new Visit(
      this.#code,
      { screen: this.#screen, host_key: takeHostKey() },
      { main: this.element, go: this.#go, onLocked: (answer) => this.#showDoor(answer) },
    );
  }

  /** @param {import("./door.js").Answer} answer */
  #showDoor(answer) {
    const door = new Door(this.#code, this.#screen, {
      goHome: () => this.#go(""),
      onOpen: () => this.#enter(),
    });
    this.#shown = door;
    this.element.replaceChildren(door.element);
    door.show(answer);
  }
}
