/** The lobby: who plays, in what order, and which game. */

import { othersCanJoin } from "../../platform/edition.js";
import { shelf } from "../../platform/shelf.js";
import { playEffect } from "../../platform/sound.js";
import { say } from "../../platform/words.js";
import { steerWithArrows } from "../../ui/arrows.js";
import { noticeChanges } from "../../ui/changes.js";
import { button, el, face, icon, linkStyles } from "../../ui/dom.js";
import { Picker } from "../../ui/picker.js";
import { refusalLine } from "../../ui/trouble.js";
import { gameLogo, gameTitle } from "../games.js";
import { HouseButton } from "../house/button.js";
import { Differences } from "../house/differences.js";
import { Suggestion } from "../house/suggestion.js";
import { invitePanel } from "../join/invite.js";
import { GameChoices } from "./choices.js";
import { Doorway } from "./doorway.js";
import { isFull, TableFacts, whyNoSeat } from "./facts.js";
import { TableOptions } from "./options.js";
import { SeatEditor } from "./seat-editor.js";
import { SeatTiles } from "./seat-tiles.js";

linkStyles(
  "table/lobby/lobby.css",
  "table/lobby/seats.css",
  "table/lobby/doorway.css",
  "table/lobby/big-screen.css",
);

/** @typedef {import("../../platform/protocol.js").Table} Table */

/** A big screen has to make room for more house rules than this. */
const FEW_CHANGES = 6;

export class Lobby {
  /** @type {Table | null} */
  #table = null;
  /** @type {SeatEditor | null} */
  #editor = null;
  /** @type {TableOptions | null} */
  #options = null;
  /** A newcomer's first screen, until they sit or choose to watch. @type {Doorway | null} */
  #doorway = null;
  #hadSeat = false;
  #title = el("h1", { tabindex: -1 }, say("lobby.title"));
  #facts = new TableFacts();
  #invite = el("section", { class: "panel inviting", "aria-label": say("lobby.invite") });
  #noSeat = el("p", { class: "no-seat", role: "status", "data-test": "no-seat" });
  #refusal = refusalLine();
  #games = new Picker(say("lobby.game"), "game", (game) => this.#send("set", { game }));
  #choices = new GameChoices((fields) => this.#send("set", fields));
  #tiles = new SeatTiles((player) => this.#edit(player));
  #youngest = new Picker(say("lobby.youngest"), "youngest", (youngest) =>
    this.#send("set", { youngest }),
  );
  #youngestPanel = el(
    "section",
    { class: "panel" },
    el("h2", null, icon("baby"), say("lobby.youngest")),
    this.#youngest.element,
  );
  #addPerson = button({
    label: say("lobby.add-person"),
    icon: "people",
    className: "small plain",
    test: "add-person",
    onPress: () => this.offerSeat(),
  });
  #addBot = button({
    label: say("lobby.add-bot"),
    icon: "robot",
    className: "small plain",
    test: "add-bot",
    onPress: () => this.#table && this.#send("add-bot", { level: this.#usualLevel(this.#table) }),
  });
  #spares = el("div", { class: "spares" }, this.#addPerson, this.#addBot);
  #players = el("section", { class: "panel" });
  #start = button({
    label: say("lobby.start"),
    icon: "play",
    className: "go",
    test: "start",
    onPress: async () => {
      this.#start.disabled = true;
      this.#start.disabled = !(await this.#send("start"));
    },
  });
  #optionsButton = button({
    label: say("lobby.options"),
    icon: "gear",
    hideLabel: true,
    className: "round plain",
    test: "options",
    onPress: () => {
      if (this.#table) this.#options = new TableOptions(this.#table, this.#command);
    },
  });
  #house = new HouseButton((type, fields) => this.#command(type, fields), this.#refusal.tell);
  #differences = new Differences(false);
  #suggestion = new Suggestion((fields) => this.#command("set", fields).then(this.#refusal.tell));
  #houseLine = el(
    "div",
    { class: "house-line" },
    this.#house.element,
    this.#differences.element,
    this.#suggestion.element,
  );
  #newLink = noticeChanges();
  #newNote = noticeChanges();
  #newWait = noticeChanges();
  #waiting = el("p", { class: "panel", role: "status", "data-test": "waiting" });
  #room;
  #command;

  /** @param {import("../../platform/link.js").SendCommand} command */
  constructor(command) {
    this.#command = command;
    this.#choices.element.classList.add("panel");
    this.#house.element.classList.add("small");
    this.#players.append(
      this.#title,
      this.#tiles.element,
      el("div", { class: "under-tiles" }, this.#spares, this.#facts.element),
      this.#noSeat,
      this.#houseLine,
    );
    this.#room = [
      this.#games.element,
      el(
        "div",
        { class: othersCanJoin ? "lobby-panels" : "lobby-panels uninviting" },
        // Each thing to settle before a game is one panel in this list.
        el("div", { class: "settling" }, this.#players, this.#youngestPanel, this.#choices.element),
        othersCanJoin && this.#invite,
      ),
      el(
        "footer",
        null,
        this.#refusal.element,
        el("div", { class: "row" }, this.#optionsButton, this.#waiting, this.#start),
      ),
    ];
    this.element = el("div", { class: "sunburst lobby", "data-test": "lobby" }, ...this.#room);
    steerWithArrows(this.element);
  }

  /** @param {Table} table */
  show(table) {
    const { seats, you } = table;
    const before = this.#table;
    this.#table = table;
    this.#hadSeat ||= seats.some((seat) => seat.mine);
    this.element.classList.toggle("big", you.screen);
    if (!this.#isGuest()) this.#comeIn();
    else if (!before && !you.request) this.#welcome();
    // Too many for a game, or too few, is no longer so once the seats have changed.
    if (seats.length !== before?.seats.length) this.#refusal.tell(null);
    if (you.screen && before && seats.length > before.seats.length) playEffect("pop");
    if (othersCanJoin && this.#newLink(table.link, table.locked)) {
      this.#invite.replaceChildren(invitePanel(table, { big: you.screen }));
    }
    const games = shelf().filter(({ id }) => you.host || id === table.game);
    this.#games.show(
      games.map(({ id }) => ({ value: id, label: gameTitle(id), content: [gameLogo(id)] })),
      table.game,
      you.host,
    );
    this.#showSeats(table);
    this.#showYoungest(table);
    this.#showFooter(table);
    this.#house.show(table);
    this.#suggestion.show(table);
    this.#differences.show(table).then(() => {
      const count = this.#differences.element.childElementCount;
      this.#players.classList.toggle("many-changes", count > FEW_CHANGES);
    });
    this.#houseLine.hidden = this.#house.element.hidden;
    for (const part of [this.#facts, this.#choices, this.#doorway, this.#editor, this.#options]) {
      part?.show(table);
    }
  }

  /** Shows the way to a seat for one more person on this device. */
  offerSeat() {
    if (this.#isGuest()) this.#welcome();
    else this.#edit(null);
  }

  /** @param {Table} table */
  #showSeats(table) {
    const { you } = table;
    const guest = this.#isGuest();
    const why = whyNoSeat(table);
    this.#tiles.show(table);
    // The doorway has something for a guest even when no seat is free.
    this.#addPerson.hidden = (Boolean(why) && !guest) || you.screen;
    this.#addBot.hidden = isFull(table) || !you.host;
    this.#spares.hidden = this.#addPerson.hidden && this.#addBot.hidden;
    const [, label] = this.#addPerson.children;
    label.textContent = guest ? say("lobby.join") : say("lobby.add-person");
    const note = guest ? (why ?? (this.#hadSeat ? say("lobby.unseated") : "")) : "";
    if (this.#newNote(note)) this.#noSeat.textContent = note;
  }

  /** @param {Table} table */
  #showYoungest({ seats, you, youngest, asks_youngest }) {
    const people = seats.filter((seat) => !seat.bot);
    // Everyone else sees the answer on that player's seat.
    this.#youngestPanel.hidden = !asks_youngest || people.length < 2 || !you.host || you.screen;
    this.#youngest.show(
      people.map((seat) => ({
        value: seat.player,
        content: [face(seat.face), el("bdi", null, seat.name)],
      })),
      youngest,
    );
  }

  /** @param {Table} table */
  #showFooter({ seats, you, players }) {
    const host = seats.find((seat) => seat.host);
    const awaitsPhones = you.host && you.screen && !host && seats.length < players[0];
    this.#optionsButton.hidden = !you.host;
    this.#start.hidden = !you.can.includes("start") || awaitsPhones;
    this.#waiting.hidden = !this.#start.hidden;
    const starter = host
      ? say("lobby.host-starts", { name: host.name })
      : say("lobby.unseated-host-starts");
    const words = awaitsPhones ? say("lobby.first-is-host") : starter;
    if (!this.#newWait(words)) return;
    this.#waiting.replaceChildren(icon(awaitsPhones ? "crown" : "wait"), el("span", null, words));
  }

  /** Whether this device has neither a seat nor a job here. */
  #isGuest() {
    if (!this.#table) return false;
    const { you, seats } = this.#table;
    return !you.host && !you.screen && !seats.some((seat) => seat.mine);
  }

  #welcome() {
    if (!this.#table) return;
    this.#doorway = new Doorway(this.#table, this.#command, (refusal) => {
      this.#comeIn();
      this.#refusal.tell(refusal);
    });
    this.element.replaceChildren(this.#doorway.element);
  }

  #comeIn() {
    if (!this.#doorway) return;
    this.#doorway = null;
    this.element.replaceChildren(...this.#room);
    this.#title.focus();
    scrollTo(0, 0);
  }

  /** A new bot is as good as the last one. @param {Table} table */
  #usualLevel(table) {
    return table.seats.filter((seat) => seat.bot).pop()?.bot ?? table.levels[0];
  }

  /** @param {string | null} player `null` for someone new */
  #edit(player) {
    this.#refusal.tell(null);
    if (this.#table) this.#editor = new SeatEditor(this.#table, player, this.#command);
  }

  /** @type {import("../../platform/link.js").SendCommand} */
  async #send(type, fields) {
    const refusal = await this.#command(type, fields);
    this.#refusal.tell(refusal);
    return refusal;
  }
}
