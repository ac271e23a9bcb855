/** The lobby: who plays, in what order, and which game. */

import { Picker } from "../join/picker.js";
import { button, el, face, icon, linkStyles } from "../kit/dom.js";
import { GAMES, gameLogo } from "../kit/games.js";
import { refusalLine } from "../kit/trouble.js";
import { SeatEditor } from "./seat-editor.js";
import { SeatTiles } from "./seat-tiles.js";
import { WORDS } from "./words.js";

export const stylesReady = linkStyles("/web/lobby/lobby.css");

/** @typedef {import("../table/types.js").Table} Table */

export class Lobby {
  /** @type {Table | null} */
  #table = null;
  /** @type {SeatEditor | null} */
  #editor = null;
  #refusal = refusalLine();
  #games = new Picker(WORDS.game, "game", (game) => this.#send("set", { game }));
  #tiles = new SeatTiles((player) => this.#edit(player));
  #youngest = new Picker(WORDS.youngest, "youngest", (youngest) => this.#send("set", { youngest }));
  #youngestPanel = el(
    "section",
    { class: "panel" },
    el("h2", null, icon("baby"), WORDS.youngest),
    this.#youngest.element,
  );
  #addPerson = button({
    label: WORDS.addPerson,
    icon: "people",
    className: "small plain",
    test: "add-person",
    onPress: () => this.#edit(null),
  });
  #addBot = button({
    label: WORDS.addBot,
    icon: "robot",
    className: "small plain",
    test: "add-bot",
    onPress: () => this.#send("add-bot", { level: this.#usualLevel() }),
  });
  #start = button({
    label: WORDS.start,
    icon: "play",
    className: "go",
    test: "start",
    onPress: async () => {
      this.#start.disabled = true;
      this.#start.disabled = !(await this.#send("start"));
    },
  });
  #waiting = el("p", { class: "panel", "data-test": "waiting" });
  #command;

  /** @param {import("../table/types.js").Actions["command"]} command */
  constructor(command) {
    this.#command = command;
    const spares = el("div", { class: "spares" }, this.#addPerson, this.#addBot);
    this.element = el(
      "div",
      { class: "sunburst lobby", "data-test": "lobby" },
      this.#games.element,
      // Each thing to settle before a game is one panel in this list.
      el(
        "div",
        { class: "lobby-panels" },
        el("section", { class: "panel" }, el("h1", null, WORDS.title), this.#tiles.element, spares),
        this.#youngestPanel,
      ),
      el("footer", null, this.#refusal.element, this.#waiting, this.#start),
    );
  }

  /** @param {Table} table */
  show(table) {
    const { seats, you } = table;
    this.#table = table;
    const games = GAMES.filter(({ id }) => you.host || id === table.game);
    this.#games.show(
      games.map(({ id, name }) => ({ value: id, label: name, content: [gameLogo(id)] })),
      table.game,
      you.host,
    );
    this.#tiles.show(table);
    const full = seats.length >= table.players[1];
    this.#addPerson.hidden = full || you.screen;
    this.#addBot.hidden = full || !you.host;
    const joining = !you.host && !seats.some((seat) => seat.mine);
    this.#addPerson.lastElementChild?.replaceChildren(joining ? WORDS.join : WORDS.addPerson);

    const people = seats.filter((seat) => !seat.bot);
    this.#youngestPanel.hidden = !table.asks_youngest || people.length < 2;
    this.#youngest.show(
      people.map((seat) => ({
        value: seat.player,
        content: [face(seat.face), el("bdi", null, seat.name)],
      })),
      table.youngest,
      you.host,
    );

    this.#start.hidden = !you.host;
    this.#waiting.hidden = you.host;
    const host = seats.find((seat) => seat.host)?.name ?? "";
    this.#waiting.replaceChildren(icon("wait"), WORDS.hostStarts(host));
    this.#editor?.show(table);
  }

  /** A new bot is as good as the last one. */
  #usualLevel() {
    return this.#table?.seats.filter((seat) => seat.bot).at(-1)?.bot ?? this.#table?.levels[0];
  }

  /** @param {string | null} player `null` for someone new */
  #edit(player) {
    this.#refusal.tell(null);
    if (this.#table) this.#editor = new SeatEditor(this.#table, player, this.#command);
  }

  /** @param {string} type @param {object} [fields] */
  async #send(type, fields) {
    const refusal = await this.#command(type, fields);
    this.#refusal.tell(refusal);
    return refusal;
  }
}
