/** What a new device sees first: pick a name and a face, ask for an old seat, or just watch. */

import { say } from "../../platform/words.js";
import { noticeChanges } from "../../ui/changes.js";
import { button, el, face } from "../../ui/dom.js";
import { gameLogo, gameTitle } from "../games.js";
import { identityForm } from "../join/identity.js";
import { askFor, askToSit, ThatsMe, takenName } from "../join/thats-me.js";
import { whyNoSeat } from "./facts.js";

/** @typedef {import("../../platform/protocol.js").Table} Table */

/** The bot who makes way when no seat is free. @param {Table} table */
function botToReplace({ you, seats }) {
  if (you.can.includes("sit")) return undefined;
  return seats.filter(({ can }) => can.includes("take-over")).pop();
}

export class Doorway {
  #logo = el("div", { class: "game" });
  #seated = el("div", { class: "seated", role: "group", "aria-label": say("lobby.already-here") });
  #heading = el("h1", null, say("lobby.who-are-you"));
  #noSeat = el("p", { class: "no-seat", role: "status", "data-test": "no-seat" });
  #newNote = noticeChanges();
  /** The typed name that turned out to be someone's here. @type {unknown} */
  #taken = null;
  #likely;
  #namesake;
  #ask;
  #form;
  #table;

  /**
   * @param {Table} table
   * @param {import("../../platform/link.js").SendCommand} command
   * @param {(refusal: import("../../platform/protocol.js").Refusal | null) => void} comeIn to
   *   watch, or to hear what comes of a request
   */
  constructor(table, command, comeIn) {
    this.#table = table;
    /** @param {import("../../platform/protocol.js").Seat} seat */
    const claim = (seat) => askFor(seat, command).then(comeIn);
    this.#likely = new ThatsMe(claim, say("seats.had-a-seat"));
    this.#namesake = new ThatsMe(claim);
    this.#ask = button({
      label: say("seats.ask-to-sit"),
      icon: "knock",
      className: "go",
      test: "ask-to-sit",
      onPress: () => askToSit(command).then(comeIn),
    });
    this.#form = identityForm({
      label: say("lobby.join"),
      taken: table.seats,
      underName: this.#namesake.element,
      onSubmit: async (name, face) => {
        const bot = botToReplace(this.#table);
        const refusal = await (bot
          ? command("take-over", { player: bot.player, name, face })
          : command("sit", { name, face }));
        this.#taken = takenName(refusal);
        this.show(this.#table);
        return refusal;
      },
    });
    this.element = el(
      "div",
      { class: "doorway", "data-test": "doorway" },
      this.#logo,
      this.#seated,
      el(
        "section",
        { class: "panel" },
        this.#heading,
        this.#noSeat,
        this.#ask,
        this.#likely.element,
        this.#form,
      ),
      button({
        label: say("lobby.watch"),
        icon: "eye",
        className: "small plain",
        test: "watch",
        onPress: () => comeIn(null),
      }),
    );
    this.show(table);
  }

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    const { seats, you } = table;
    const logo = Object.assign(gameLogo(table.game), { alt: gameTitle(table.game) });
    this.#logo.replaceChildren(logo);
    this.#seated.replaceChildren(
      ...seats.map((seat) => Object.assign(face(seat.face), { alt: seat.name })),
    );
    const bot = botToReplace(table);
    const why = bot ? null : whyNoSeat(table);
    // Only hidden, so that what was typed is still there if a seat comes free.
    this.#form.hidden = Boolean(why);
    this.#ask.hidden = !you.can.includes("ask-to-sit");
    this.#heading.textContent = why ? say("lobby.no-room") : say("lobby.who-are-you");
    const note = bot ? say("seats.takes-bots-seat", { name: bot.name }) : why;
    if (this.#newNote(note)) {
      (bot ? this.#form : this.#ask).before(this.#noSeat);
      this.#noSeat.textContent = note;
    }
    const named = why ? [] : seats.filter(({ name }) => name === this.#taken);
    this.#namesake.show(named);
    const anySeat = Boolean(why) && !you.removed;
    this.#likely.show(seats.filter((seat) => (anySeat || seat.away) && !named.includes(seat)));
    this.#form.show(seats);
  }
}
