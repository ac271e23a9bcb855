/** Hurrying a bot: a button while it is one's turn, and a tap on any bare part of the table. */

import { say } from "../platform/words.js";
import { button, linkStyles } from "../ui/dom.js";

linkStyles("table/hint.css");

export class Hurry {
  /** The turn that was last hurried, and the one that is showing. */
  #turns = { hurried: 0, now: 0 };
  #link;
  element = button({
    label: say("pace.hurry"),
    icon: "hurry",
    hideLabel: true,
    className: "round plain hint-bulb hurry",
    test: "hurry",
    onPress: () => this.#send(),
  });

  /** @param {HTMLElement} board @param {import("../platform/link.js").Link} link */
  constructor(board, link) {
    this.#link = link;
    this.element.hidden = true;
    board.addEventListener("click", ({ target }) => {
      const isBare = target instanceof Element && target.isConnected && !target.closest("button");
      if (isBare && !this.element.hidden) this.#send();
    });
  }

  /** @param {import("./contract.js").Scene} scene */
  show({ table, view, front, play }) {
    const seat = view.turn === null ? null : table.seats[view.turn];
    const isBots = Boolean(seat?.bot || seat?.stand_in);
    this.element.hidden = !isBots || front === null || table.paused || play.unready.length > 0;
    this.#turns.now = view.turn_number;
  }

  #send() {
    if (this.#turns.hurried !== this.#turns.now) this.#link.command("hurry");
    this.#turns.hurried = this.#turns.now;
  }
}
