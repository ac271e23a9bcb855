/** All that surrounds a game because other devices share the table. */

import { say, sayPhrase } from "../../platform/words.js";
import { el, linkStyles } from "../../ui/dom.js";
import { keepInReach } from "../../ui/sheet.js";
import { newsOf } from "./news.js";
import { Notices } from "./notices.js";
import { OwnRequest } from "./own-request.js";
import { Questions } from "./questions.js";
import { Reactions } from "./reactions.js";
import { codeSign, pausedSign, watchingSign } from "./signs.js";

linkStyles("table/people/people.css");

/** @typedef {import("../../platform/protocol.js").Table} Table */

export class People {
  /** @type {Table | null} */
  #table = null;
  /** @type {number | null} */
  #waitedFor = null;
  #questions = new Questions((type, fields) => this.#command(type, fields));
  #ownRequest;
  #notices;
  #reactions;
  #signs;
  #link;
  #faceAt;

  /**
   * @param {import("../../platform/link.js").Link} link
   * @param {object} page
   * @param {() => number | null} page.front the seat whose hand is showing
   * @param {(seat: number) => Element | null} page.faceAt
   * @param {() => unknown} page.openPlayers
   * @param {() => unknown} page.offerSeat shows where this device can sit
   * @param {() => unknown} page.goHome
   * @param {AbortSignal} page.until
   */
  constructor(link, { front, faceAt, openPlayers, offerSeat, goHome, until }) {
    this.#link = link;
    this.#faceAt = faceAt;
    this.#ownRequest = new OwnRequest((type, fields) => this.#command(type, fields), {
      goHome,
      maySit: () => {
        this.#notices.tell({ text: say("seats.may-sit"), icon: "tick" });
        offerSeat();
      },
    });
    this.#notices = new Notices(this.#questions.element, this.#ownRequest.element);
    this.#reactions = new Reactions((value) => {
      const signal = { name: "react", value, seat: front() };
      link.signal(signal);
      this.showReaction(signal);
    }, until);
    this.#signs = [
      pausedSign(() => this.#command("set", { paused: false })),
      watchingSign(openPlayers),
      codeSign(),
      this.#reactions,
    ];
    const parts = [...this.#signs, this.#notices].map(({ element }) => element);
    this.element = el("div", { "data-test": "company" }, ...parts);
    until.addEventListener("abort", () => keepInReach(null));
  }

  /** @param {Table} table @param {boolean} returned it is the first since the link was lost */
  showTable(table, returned) {
    const before = this.#table;
    this.#table = table;
    for (const sign of this.#signs) sign.show(table);
    const { classList } = this.#notices.element;
    classList.toggle("big", table.you.screen);
    classList.toggle("asked", table.requests.length > 0);
    classList.toggle("asking", table.you.request !== null);
    const notices = { element: this.#notices.element, home: this.element };
    // A question is read out only if it comes after the move, and gives back its focus only before.
    if (table.requests.length) keepInReach(notices);
    this.#questions.show(table, this.#waitedFor);
    if (!table.requests.length) keepInReach(null);
    this.#ownRequest.show(table, returned);
    if (table.challenge && table.phase === "playing" && table.game_number !== before?.game_number) {
      this.#notices.tell({ text: say(`${table.game}.trail.${table.challenge}.how`), icon: "flag" });
    }
    if (before) for (const news of newsOf(before, table)) this.#notices.tell(news);
  }

  /** @param {import("../../platform/protocol.js").Play} play */
  showPlay({ sights, unready, timed_out }) {
    // Between rounds, nobody waits for those who are away.
    this.#waitedFor = unready.length ? null : sights[0].view.turn;
    if (!this.#table) return;
    this.#questions.show(this.#table, this.#waitedFor);
    if (timed_out === null) return;
    const { name } = this.#table.seats[timed_out];
    this.#notices.tell({ text: say("seats.timed-out", { name }), icon: "clock" });
  }

  /** @param {Pick<import("../../platform/protocol.js").Signal, "value" | "seat">} signal */
  showReaction({ value, seat }) {
    if (this.#table?.phase !== "playing") return;
    const sender = seat === null ? undefined : this.#table.seats[seat];
    this.#reactions.float(String(value), seat === null ? null : this.#faceAt(seat), sender?.name);
  }

  /** A bot's, which a screen reader is spared. @param {import("../contract.js").Feeling} feeling */
  showFeeling({ seat, reaction }) {
    if (this.#table?.phase === "playing") this.#reactions.float(reaction, this.#faceAt(seat), null);
  }

  /** @type {import("../../platform/link.js").SendCommand} */
  async #command(type, fields) {
    const refusal = await this.#link.command(type, fields);
    if (refusal) this.#notices.tell({ text: sayPhrase(refusal.phrase), icon: "no" });
    return refusal;
  }
}
