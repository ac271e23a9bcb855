/** The sheet for seating someone new, or changing a seat. Updates never touch what is typed. */

import { say } from "../../platform/words.js";
import { button, el, face } from "../../ui/dom.js";
import { Picker } from "../../ui/picker.js";
import { closeSheet, openSheet } from "../../ui/sheet.js";
import { toggle } from "../../ui/toggle.js";
import { refusalLine } from "../../ui/trouble.js";
import { IdentityFields, remember } from "../join/identity.js";
import { askFor, ThatsMe, takenName } from "../join/thats-me.js";
import { confirmFirst } from "../people/confirm.js";
import { makingHost, playingHere } from "../people/seat-changes.js";
import { seatSwitchesAt } from "../seat-switches.js";

/** @typedef {import("../../platform/protocol.js").Table} Table */

export class SeatEditor {
  #refusal = refusalLine();
  #levels = new Picker(say("lobby.level"), "level", (level) => this.#change({ level }));
  #earlier = smallButton("earlier", say("lobby.earlier"), "up", () => this.#shift(-1));
  #later = smallButton("later", say("lobby.later"), "down", () => this.#shift(1));
  #remove = smallButton(
    "remove",
    say("lobby.remove"),
    "bin",
    () => this.#player && this.#send("remove", { player: this.#player }),
  );
  #makeHost = smallButton("make-host", say("host-role.pass"), "crown", () => {
    const seat = this.#seat();
    if (seat) confirmFirst(makingHost(seat, this.#command));
  });
  #playHere = smallButton("play-here", say("people.play-here"), "tablet", () => {
    const seat = this.#seat();
    if (seat) confirmFirst(playingHere(this.#table, seat, this.#command));
  });
  #namesake = new ThatsMe(async (seat) => {
    const refusal = await askFor(seat, (type, fields) => this.#send(type, fields));
    if (!refusal && this.#sheet.isConnected) closeSheet();
  });
  #table;
  #player;
  #command;
  #fields;
  #save;
  #switches;
  #sheet;

  /**
   * @param {Table} table
   * @param {string | null} player `null` for someone new
   * @param {import("../../platform/link.js").SendCommand} command
   */
  constructor(table, player, command) {
    this.#table = table;
    this.#player = player;
    this.#command = command;
    const seat = this.#seat();
    this.#switches = seatSwitchesAt(table).map(({ key, ...look }) => ({
      key,
      ...toggle({ ...look, test: key, onPress: (on) => this.#change({ [key]: on }) }),
    }));
    this.#fields = new IdentityFields({
      who: seat ?? null,
      seated: Boolean(seat),
      onEnter: () => this.#save.click(),
    });
    this.#save = button({
      label: seat ? say("lobby.done") : say("lobby.sit"),
      icon: "tick",
      className: "go",
      test: "save",
      onPress: () => this.#submit(),
    });
    const about = seat?.bot
      ? [
          el("p", null, face(seat.face), say("lobby.level")),
          this.#levels.element,
          this.#refusal.element,
        ]
      : [
          this.#fields.name,
          this.#refusal.element,
          this.#namesake.element,
          this.#fields.faces,
          ...(seat ? this.#switches.map(({ element }) => element) : []),
        ];
    this.#sheet = openSheet(
      {
        title: seat?.name ?? say("lobby.new-player"),
        test: "editor",
        className: "editor",
        modal: true,
      },
      ...about,
      seat && el("div", { class: "row" }, this.#earlier, this.#later, this.#remove),
      seat && this.#makeHost,
      seat && this.#playHere,
      this.#save,
    );
    this.show(table);
  }

  /** @param {Table} table */
  show(table) {
    if (!this.#sheet.isConnected) return;
    this.#table = table;
    const seat = this.#seat();
    if (this.#player && !seat?.can.includes("edit")) return closeSheet();
    this.#fields.show(table.seats.filter((other) => other !== seat));
    if (!seat) return;
    this.#levels.show(
      table.levels.map((level) => ({ value: level, content: [say(`lobby.levels.${level}`)] })),
      seat.bot,
    );
    for (const { key, set } of this.#switches) set(seat[key]);
    this.#remove.hidden = !seat.can.includes("remove");
    this.#makeHost.hidden = !seat.can.includes("make-host");
    this.#playHere.hidden = !seat.can.includes("take");
    this.#earlier.hidden = this.#later.hidden = !table.you.host;
    this.#earlier.disabled = seat === table.seats[0];
    this.#later.disabled = seat === table.seats[table.seats.length - 1];
  }

  #seat() {
    return this.#table.seats.find(({ player }) => player === this.#player);
  }

  async #submit() {
    if (this.#seat()?.bot) return closeSheet();
    const { who } = this.#fields;
    const first = this.#table.seats.find((seat) => seat.mine && !seat.bot);
    const usual = first ? first.player === this.#player : !this.#player;
    this.#save.disabled = true;
    const refusal = await (this.#player ? this.#change(who) : this.#send("sit", who));
    this.#save.disabled = false;
    const taken = this.#player ? null : takenName(refusal);
    this.#namesake.show(this.#table.seats.filter(({ name }) => name === taken));
    if (refusal) return;
    if (usual) remember(who);
    if (this.#sheet.isConnected) closeSheet();
  }

  /** @param {number} places */
  #shift(places) {
    const players = this.#table.seats.map(({ player }) => player);
    const from = players.indexOf(this.#player ?? "");
    players.splice(from + places, 0, ...players.splice(from, 1));
    this.#send("order", { players });
  }

  /** @param {Omit<import("../../platform/link.js").Fields<"edit">, "player">} fields */
  #change(fields) {
    return this.#player ? this.#send("edit", { player: this.#player, ...fields }) : null;
  }

  /** @type {import("../../platform/link.js").SendCommand} */
  async #send(type, fields) {
    const refusal = await this.#command(type, fields);
    this.#refusal.tell(refusal);
    return refusal;
  }
}

/** @param {string} test @param {string} label @param {string} icon @param {() => void} onPress */
function smallButton(test, label, icon, onPress) {
  return button({ label, icon, className: "small plain", test, onPress });
}
