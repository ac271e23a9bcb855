/** The players sheet: who is here, and all that this device may do about it. */

import { othersCanJoin } from "../../platform/edition.js";
import { phrase, say, sayPhrase } from "../../platform/words.js";
import { noticeChanges } from "../../ui/changes.js";
import { button, el, face, icon, linkStyles } from "../../ui/dom.js";
import { closeSheet, openSheet } from "../../ui/sheet.js";
import { toggle } from "../../ui/toggle.js";
import { refusalLine } from "../../ui/trouble.js";
import { identityForm } from "../join/identity.js";
import { invitePanel } from "../join/invite.js";
import { askFor, askToSit, ThatsMe, takenName } from "../join/thats-me.js";
import { clockLabel, TURN_CLOCK_SECONDS } from "../turn-clock.js";
import { confirmFirst } from "./confirm.js";
import { makingHost, playingHere, removing } from "./seat-changes.js";

linkStyles("table/people/players.css");

/** @typedef {import("../../platform/protocol.js").Table} Table */
/** @typedef {import("../../platform/protocol.js").Seat} Seat */
/** @typedef {Parameters<typeof button>[0]} Choice */

export class PlayersSheet {
  #refusal = refusalLine();
  #hint = el("p", { class: "players-hint" });
  #list = el("ul");
  /** One for each row of the list. A row that has not changed keeps its focus. @type {ReturnType<typeof noticeChanges>[]} */
  #rowChanged = [];
  #lock = toggle({
    label: say("settings.lock"),
    hint: say("seats.lock-hint"),
    picture: "lock",
    test: "lock",
    onPress: (locked) => this.#send("set", { locked }),
  });
  #clocks = TURN_CLOCK_SECONDS.map((seconds) =>
    button({
      label: clockLabel(seconds),
      className: "small plain",
      test: `turn-clock-${seconds}`,
      onPress: () => this.#send("set", { turn_clock: seconds }),
    }),
  );
  #clock = el(
    "div",
    { class: "toggle turn-clock", role: "group", "aria-label": say("settings.clock") },
    icon("clock"),
    el("span", null, say("settings.clock"), el("small", null, say("settings.clock-hint"))),
    el("div", null, ...this.#clocks),
  );
  #askToSit = button({
    label: say("seats.ask-to-sit"),
    icon: "knock",
    className: "go",
    test: "ask-to-sit",
    onPress: () => this.#closeAfter(askToSit((type, fields) => this.#send(type, fields))),
  });
  #claimHost = button({
    label: say("host-role.claim"),
    icon: "crown",
    test: "claim-host",
    onPress: () => this.#send("claim-host"),
  });
  #invite = button({
    label: say("people.invite"),
    icon: "link",
    test: "invite",
    onPress: () =>
      openSheet({ title: say("people.invite"), test: "invite-sheet" }, invitePanel(this.#table)),
  });
  /** @type {ReturnType<typeof identityForm> | null} */
  #form = null;
  #table;
  #link;

  /** @param {Table} table @param {import("../../platform/link.js").Link} link */
  constructor(table, link) {
    this.#table = table;
    this.#link = link;
  }

  open() {
    this.#refusal.tell(null);
    this.show(this.#table);
    openSheet(
      { title: say("people.players"), test: "players-sheet", className: "players" },
      this.#hint,
      this.#askToSit,
      this.#claimHost,
      this.#list,
      this.#refusal.element,
      othersCanJoin && this.#invite,
      othersCanJoin && this.#lock.element,
      this.#clock,
    );
  }

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    const { seats, you, locked } = table;
    if (this.#form?.isConnected) this.#form.show(seats);
    this.#hint.hidden = you.screen || table.phase === "lobby" || seats.some(({ mine }) => mine);
    this.#hint.textContent = hintOf(table);
    this.#askToSit.hidden = !you.can.includes("ask-to-sit");
    this.#claimHost.hidden = !you.can.includes("claim-host");
    this.#lock.element.hidden = this.#clock.hidden = !you.host;
    this.#lock.set(locked);
    this.#clocks.forEach((choice, at) => {
      choice.setAttribute("aria-pressed", String(TURN_CLOCK_SECONDS[at] === table.turn_clock));
    });
    const rows = seats.map((seat) => this.#row(seat));
    if (rows.length !== this.#rowChanged.length) {
      this.#rowChanged = rows.map(() => noticeChanges());
      this.#list.replaceChildren(...rows.map(() => el("li")));
    }
    rows.forEach((row, at) => {
      if (this.#rowChanged[at](seats[at], table.phase, row.outerHTML))
        this.#replaceRow(this.#list.children[at], row);
    });
  }

  /** @param {Element} old @param {HTMLElement} row */
  #replaceRow(old, row) {
    const hadFocus = old.contains(document.activeElement);
    old.replaceWith(row);
    if (hadFocus) row.focus();
  }

  /** @param {Seat} seat */
  #row(seat) {
    const choices = this.#choices(seat).map((choice) => button({ className: "small", ...choice }));
    return el(
      "li",
      { "data-test": "player", "data-away": seat.away, tabindex: -1 },
      face(seat.face),
      el("span", null, el("bdi", null, seat.name), el("small", null, this.#status(seat))),
      el("div", { class: choices.length > 1 && "several" }, ...choices),
    );
  }

  /** @param {Seat} seat */
  #status(seat) {
    if (seat.newcomer) return say("seats.newcomer", { name: seat.newcomer.name });
    if (!othersCanJoin && !seat.bot) return "";
    const status = phrase(`people.status.${this.#presence(seat)}`);
    if (seat.real_host) return say("people.host-status", { status });
    return seat.host ? say("host-role.for-now-status", { status }) : sayPhrase(status);
  }

  /** @param {Seat} seat */
  #presence(seat) {
    if (seat.bot) return "bot";
    if (this.#table.requests.some(({ player }) => player === seat.player)) return "asked";
    if (seat.mine) return "mine";
    if (seat.stand_in) return "stand-in";
    return seat.away ? "away" : "here";
  }

  /** @param {Seat} seat @returns {Choice[]} */
  #choices(seat) {
    const table = this.#table;
    const { player, can } = seat;
    /** @type {import("../../platform/link.js").SendCommand} */
    const command = (type, fields) => this.#link.command(type, fields);
    /** @type {Choice[]} */
    const choices = [];
    /** @param {string} test @param {string} label @param {string} icon @param {() => unknown} onPress */
    const offer = (test, label, icon, onPress) => choices.push({ test, label, icon, onPress });
    /** @param {import("./confirm.js").Confirmation} what */
    const confirm = (what) => () => confirmFirst(what, () => this.open());

    if (can.includes("take-over")) {
      offer("take-over", say("people.take-over"), "cards", () => this.#takeOver(seat));
    }
    if (can.includes("take-over-later")) {
      offer("take-over", say("seats.next-round"), "wait", () => this.#takeOver(seat));
    }
    // To someone who has a seat, a person who is here and playing is plainly someone else.
    const plausible = seat.away || !table.seats.some(({ mine }) => mine);
    if (can.includes("ask") && plausible) {
      offer("thats-me", say("people.thats-me"), "phone", () =>
        this.#closeAfter(askFor(seat, (type, fields) => this.#send(type, fields))),
      );
    }
    if (can.includes("stand-in") && !seat.stand_in) {
      offer("stand-in", say("people.stand-in"), "robot", () => this.#send("stand-in", { player }));
    }
    if (can.includes("take")) {
      const what = playingHere(table, seat, command);
      offer("play-here", say("people.play-here"), "tablet", confirm(what));
    }
    if (can.includes("make-host")) {
      offer("make-host", say("host-role.pass"), "crown", confirm(makingHost(seat, command)));
    }
    if (can.includes("remove")) {
      choices.push({
        test: "unseat",
        label: (seat.newcomer ?? seat).mine ? say("people.give-up") : say("people.remove"),
        icon: "door",
        className: "small plain",
        onPress: confirm(removing(table, seat, command)),
      });
    }
    return choices;
  }

  /** @param {Seat} seat */
  #takeOver({ player, name: botName, can }) {
    const namesake = new ThatsMe(async (seat) => {
      const refusal = await askFor(seat, (type, fields) => this.#link.command(type, fields));
      if (!sheet.isConnected) return;
      if (!refusal) return closeSheet();
      this.open();
      this.#refusal.tell(refusal);
    });
    const form = identityForm({
      label: say("people.take-over"),
      taken: this.#table.seats,
      underName: namesake.element,
      onSubmit: async (name, face) => {
        const refusal = await this.#link.command("take-over", { player, name, face });
        if (!refusal && sheet.isConnected) closeSheet();
        namesake.show(this.#table.seats.filter((seat) => seat.name === takenName(refusal)));
        return refusal;
      },
    });
    this.#form = form;
    const sheet = openSheet(
      { title: say("people.take-over-title", { name: botName }), test: "take-over-sheet" },
      can.includes("take-over-later") && el("p", null, say("seats.next-round-means")),
      form,
    );
  }

  /** @type {import("../../platform/link.js").SendCommand} */
  async #send(type, fields) {
    const refusal = await this.#link.command(type, fields);
    this.#refusal.tell(refusal);
    return refusal;
  }

  /** @param {Promise<unknown>} answer a refusal keeps the sheet open */
  async #closeAfter(answer) {
    const sheet = this.#refusal.element.closest("dialog");
    if (!(await answer) && sheet?.isConnected) closeSheet();
  }
}

/** What a device with no seat can do in a game. @param {Table} table */
function hintOf({ you, seats }) {
  if (you.can.includes("ask-to-sit"))
    return you.removed ? say("seats.removed") : say("seats.locked");
  const free = seats.some(({ bot, newcomer }) => bot && !newcomer);
  return free ? say("people.pick-seat") : say("seats.no-free-seat");
}
