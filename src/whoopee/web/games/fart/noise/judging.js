// What the others can do about a noise made out loud: vote against it, or accept it at once.

import { say } from "../../../platform/words.js";
import { noticeChanges } from "../../../ui/changes.js";
import { button, el, face } from "../../../ui/dom.js";

/** @typedef {import("../types.js").Scene} Scene */
/** @typedef {import("../../../platform/protocol.js").Hearing} Hearing */

export class Judging {
  #buttons = el("div", { class: "noise-votes" });
  #accept = button({
    label: say("fart.judging.accept"),
    icon: "tick",
    className: "noise-vote noise-accept",
    test: "accept",
    onPress: () => this.#send(this.#accept, "accept", this.#accepters()),
  });
  #note = el("small", { "data-test": "lone-judge-note" });
  #offer = button({
    label: say("fart.judging.make-it-count"),
    icon: "draw",
    className: "plain small",
    test: "make-it-count",
    onPress: () => this.#command("set", { options: { lone_judge: "on" } }),
  });
  #lone = el("div", { class: "noise-lone" }, this.#note, this.#offer);
  element = el("div", { class: "noise-judging" }, this.#lone, this.#buttons);
  /** This device's voters. @type {Map<number, HTMLElement>} */
  #votes = new Map();
  /** @type {Hearing | null} */
  #hearing = null;
  #votersChanged = noticeChanges();
  #command;

  /** @param {import("../../../table/contract.js").Actions["command"]} command */
  constructor(command) {
    this.#command = command;
    this.#accept.setAttribute("aria-keyshortcuts", "Y");
  }

  /** @param {Scene} scene @param {Hearing} hearing */
  show({ table, sights }, hearing) {
    this.#hearing = hearing;
    const voters = hearing.voters.filter((seat) => sights.some(({ view }) => view.seat === seat));
    // Buttons last through a second attempt, so that a finger or the focus stays on them.
    if (this.#votersChanged(voters.map((at) => [at, table.seats[at].name, table.seats[at].face]))) {
      const alone = voters.length === 1;
      this.#votes = new Map(voters.map((seat) => [seat, this.#voteButton(table, seat, alone)]));
      this.#buttons.toggleAttribute("data-many", voters.length > 1);
      this.#buttons.replaceChildren(
        ...this.#votes.values(),
        ...(voters.length ? [this.#accept] : []),
      );
    }
    for (const [seat, control] of this.#votes) {
      control.setAttribute("aria-pressed", String(hearing.votes.includes(seat)));
    }
    const accepted = voters.every((seat) => hearing.accepted.includes(seat));
    this.#accept.setAttribute("aria-pressed", String(accepted));
    this.#lone.hidden = hearing.voters.length !== 1 || !table.rules.noise_penalty;
    this.#note.textContent = say(
      `fart.judging.lone-judge.hints.${hearing.can_cost ? "on" : "off"}`,
    );
    this.#offer.hidden = hearing.can_cost || !table.you.host;
    this.element.hidden = this.#lone.hidden && voters.length === 0;
  }

  /** The one button is everybody's here, but it takes back no vote while anyone has yet to judge. */
  #accepters() {
    const voters = [...this.#votes.keys()];
    const undecided = voters.filter((seat) => !this.#hearing?.votes.includes(seat));
    return undecided.length ? undecided : voters;
  }

  /** @param {Scene["table"]} table @param {number} seat @param {boolean} alone */
  #voteButton(table, seat, alone) {
    const voter = table.seats[seat];
    /** @type {HTMLElement} */
    const control = button({
      label: say("fart.hearing.vote"),
      icon: "no",
      className: "noise-vote",
      test: "vote",
      onPress: () => this.#send(control, "vote", [seat]),
    });
    control.setAttribute("aria-keyshortcuts", alone ? "N" : String(seat + 1));
    control.setAttribute("aria-label", say("fart.hearing.vote-as", { name: voter.name }));
    control.prepend(face(voter.face));
    return control;
  }

  /**
   * One that comes too late needs no telling-off: its button has gone.
   * @param {HTMLElement} control @param {"vote" | "accept"} type @param {number[]} seats
   */
  async #send(control, type, seats) {
    const cue = this.#hearing?.cue ?? "";
    control.classList.add("sent");
    await Promise.all(seats.map((seat) => this.#command(type, { seat, cue })));
    control.classList.remove("sent");
  }
}
