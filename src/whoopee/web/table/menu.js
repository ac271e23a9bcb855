/** The options behind the menu button, and the question before leaving. */

import { prefs } from "../platform/prefs.js";
import { say } from "../platform/words.js";
import { button, el, icon, linkStyles } from "../ui/dom.js";
import { languageButton } from "../ui/language.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { toggle } from "../ui/toggle.js";
import { refusalLine } from "../ui/trouble.js";
import { gameAt } from "./games.js";
import { HouseButton } from "./house/button.js";
import { GameChoices } from "./lobby/choices.js";
import { paceChoice } from "./pace.js";
import { confirmFirst } from "./people/confirm.js";
import { showRules } from "./rules.js";
import { seatSwitchesAt } from "./seat-switches.js";
import { soundIsElsewhere } from "./speaker.js";

linkStyles("table/menu.css");

/** @typedef {import("../platform/protocol.js").Table} Table */

export class Menu {
  /** @type {HTMLElement | null} */
  #sheet = null;
  /** @type {HTMLElement | null} */
  #question = null;
  /** @type {({player: string, key: import("./contract.js").SeatSwitch["key"]} & ReturnType<typeof toggle>)[]} */
  #switches = [];
  #refusal = refusalLine();
  #choices = new GameChoices((fields) =>
    this.#link.command("set", fields).then(this.#refusal.tell),
  );
  #house = new HouseButton((type, fields) => this.#link.command(type, fields), this.#refusal.tell);
  #pause = button({
    label: say("table-menu.pause"),
    icon: "pause",
    test: "pause",
    onPress: async () => {
      const refusal = await this.#link.command("set", { paused: true });
      this.#refusal.tell(refusal);
      if (!refusal && this.#sheet?.isConnected) closeSheet();
    },
  });
  #end = button({
    label: say("ending.end"),
    icon: "end-game",
    className: "plain",
    test: "end-game",
    onPress: () => {
      const { game_number } = this.#table;
      confirmFirst({
        title: say("ending.title"),
        picture: icon("end-game"),
        means: say("ending.means"),
        send: () => this.#link.command("end-game", { game_number }),
      });
    },
  });
  #pace = paceChoice((pace) => {
    prefs.set("pace", pace);
    this.#link.command("set", { pace }).then(this.#refusal.tell);
  });
  #soundElsewhere = el("p", { class: "toggle" }, icon("tv"), say("table-menu.sound-on-screen"));
  #table;
  #link;
  #goHome;
  #openPlayers;

  /**
   * @param {Table} table
   * @param {import("../platform/link.js").Link} link
   * @param {() => void} goHome
   * @param {() => unknown} openPlayers
   */
  constructor(table, link, goHome, openPlayers) {
    this.#openPlayers = openPlayers;
    this.#table = table;
    this.#link = link;
    this.#goHome = goHome;
  }

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    this.#pause.hidden = !table.you.host || table.phase !== "playing" || table.paused;
    this.#end.hidden = table.phase !== "playing" || !table.you.can.includes("end-game");
    this.#soundElsewhere.hidden = !soundIsElsewhere(table);
    this.#choices.show(table);
    this.#pace.element.hidden = !table.you.host || !table.seats.some(({ bot }) => bot);
    this.#pace.show(table.pace);
    this.#house.show(table);
    for (const { player, key, set } of this.#switches) {
      set(table.seats.some((seat) => seat.player === player && seat[key]));
    }
  }

  toggle() {
    if (this.#sheet?.isConnected) return closeSheet();
    const table = this.#table;
    const refusal = this.#refusal;
    refusal.tell(null);
    const own = table.seats.filter((seat) => seat.mine && !seat.bot);
    this.#switches = own.flatMap(({ player, name }) =>
      seatSwitchesAt(table).map(({ key, label, ...look }) => ({
        player,
        key,
        ...toggle({
          ...look,
          label: say("table-menu.for-player", { setting: label, name }),
          test: key,
          onPress: (on) => this.#link.command("edit", { player, [key]: on }).then(refusal.tell),
        }),
      })),
    );
    this.show(table);
    this.#sheet = openSheet(
      { title: say("table-menu.menu"), test: "menu-sheet", className: "menu" },
      el(
        "div",
        { class: "row" },
        table.phase !== "lobby" && languageButton({}),
        button({
          label: say("table-menu.players"),
          icon: "people",
          test: "players",
          onPress: this.#openPlayers,
        }),
        this.#pause,
        button({
          label: say("common.rules"),
          icon: "book",
          test: "rules",
          onPress: () => showRules(this.#table.game, this.#table),
        }),
        table.phase !== "lobby" && this.#house.element,
        this.#end,
        button({
          label: say("table-menu.leave"),
          icon: "door",
          className: "plain",
          test: "leave",
          onPress: () => (this.#table.phase === "playing" ? this.askToLeave() : this.#goHome()),
        }),
      ),
      table.phase !== "lobby" && this.#choices.element,
      this.#pace.element,
      refusal.element,
      this.#soundElsewhere,
      deviceSwitch({
        key: "readAloud",
        label: say("table-menu.read-aloud"),
        hint: say("table-menu.read-aloud-hint"),
        picture: "read-to-me",
        test: "read-aloud",
      }),
      ...(table.you.screen ? [] : (gameAt(table).deviceSwitches?.() ?? [])).map(deviceSwitch),
      ...this.#switches.map(({ element }) => element),
    );
  }

  isAsking() {
    return Boolean(this.#question?.isConnected);
  }

  askToLeave() {
    this.#question = openSheet(
      { title: say("table-menu.leave-title"), test: "leave-sheet", className: "menu" },
      el("p", { class: "kept" }, icon("door"), say("table-menu.leave-kept")),
      el(
        "div",
        { class: "row" },
        button({
          label: say("table-menu.stay"),
          icon: "play",
          className: "go",
          test: "stay",
          onPress: closeSheet,
        }),
        button({
          label: say("table-menu.leave"),
          icon: "home",
          className: "plain",
          test: "really-leave",
          onPress: this.#goHome,
        }),
      ),
    );
  }
}

/** @param {import("./contract.js").DeviceSwitch} setting */
function deviceSwitch({ key, ...look }) {
  const control = toggle({
    ...look,
    onPress(on) {
      prefs.set(key, on);
      control.set(on);
    },
  });
  control.set(prefs.get(key));
  return control.element;
}
