/** The options behind the menu button, and the question before leaving. */

import { button, el, icon, linkStyles } from "../kit/dom.js";
import { gameById } from "../kit/games.js";
import { prefs } from "../kit/prefs.js";
import { showRules } from "../kit/rules.js";
import { closeSheet, openSheet } from "../kit/sheet.js";
import { playEffect } from "../kit/sound.js";
import { toggle } from "../kit/toggle.js";
import { refusalLine } from "../kit/trouble.js";
import { soundIsElsewhere } from "./speaker.js";
import { WORDS } from "./words.js";

export const stylesReady = linkStyles("/web/table/menu.css");

/** @typedef {import("./types.js").Table} Table */

export class Menu {
  /** @type {HTMLElement | null} */
  #sheet = null;
  /** @type {HTMLElement | null} */
  #question = null;
  /** Each own seat's relaxed switch, by player. @type {Map<string, ReturnType<typeof toggle>>} */
  #relaxed = new Map();
  #refusal = refusalLine();
  #pause = button({
    label: WORDS.pause,
    icon: "pause",
    test: "pause",
    onPress: async () => {
      const refusal = await this.#link.command("set", { paused: true });
      this.#refusal.tell(refusal);
      if (!refusal && this.#sheet?.isConnected) closeSheet();
    },
  });
  #volume = volumeSlider();
  #soundElsewhere = el("p", { class: "toggle" }, icon("tv"), WORDS.soundOnScreen);
  #table;
  #link;
  #goHome;
  #openPlayers;

  /**
   * @param {Table} table
   * @param {import("../net/link.js").Link} link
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
    this.#volume.hidden = soundIsElsewhere(table);
    this.#soundElsewhere.hidden = !this.#volume.hidden;
    for (const seat of table.seats) this.#relaxed.get(seat.player)?.set(seat.relaxed);
  }

  toggle() {
    if (this.#sheet?.isConnected) return closeSheet();
    const table = this.#table;
    const refusal = this.#refusal;
    refusal.tell(null);
    this.#relaxed.clear();
    for (const { player, name } of table.seats.filter((seat) => seat.mine && !seat.bot)) {
      const relaxed = toggle({
        label: WORDS.relaxed(name),
        hint: WORDS.relaxedHint,
        picture: "tortoise",
        test: "relaxed",
        onPress: (on) => this.#link.command("edit", { player, relaxed: on }).then(refusal.tell),
      });
      this.#relaxed.set(player, relaxed);
    }
    this.show(table);
    this.#sheet = openSheet(
      { title: WORDS.menu, test: "menu-sheet", className: "menu" },
      el(
        "div",
        { class: "row" },
        table.phase !== "lobby" &&
          button({
            label: WORDS.players,
            icon: "people",
            test: "players",
            onPress: this.#openPlayers,
          }),
        this.#pause,
        button({
          label: WORDS.rules,
          icon: "book",
          test: "rules",
          onPress: () => showRules(this.#table.game, this.#table),
        }),
        button({
          label: WORDS.leave,
          icon: "door",
          className: "plain",
          test: "leave",
          onPress: () => (this.#table.phase === "playing" ? this.askToLeave() : this.#goHome()),
        }),
      ),
      this.#volume,
      this.#soundElsewhere,
      ...(table.you.screen ? [] : (gameById(table.game)?.switches ?? [])).map(deviceSwitch),
      ...Array.from(this.#relaxed.values(), ({ element }) => element),
      refusal.element,
    );
  }

  isAsking() {
    return Boolean(this.#question?.isConnected);
  }

  askToLeave() {
    this.#question = openSheet(
      { title: WORDS.leaveTitle, test: "leave-sheet", className: "menu" },
      el("p", { class: "kept" }, icon("door"), WORDS.leaveKept),
      el(
        "div",
        { class: "row" },
        button({
          label: WORDS.stay,
          icon: "play",
          className: "go",
          test: "stay",
          onPress: closeSheet,
        }),
        button({
          label: WORDS.leave,
          icon: "home",
          className: "plain",
          test: "really-leave",
          onPress: this.#goHome,
        }),
      ),
    );
  }
}

function volumeSlider() {
  const slider = el("input", { type: "range", min: 0, max: 1, step: 0.1, "data-test": "volume" });
  slider.valueAsNumber = prefs.get("volume");
  slider.addEventListener("input", () => {
    prefs.set("volume", slider.valueAsNumber);
    prefs.set("muted", false);
  });
  slider.addEventListener("change", () => playEffect("pop"));
  return el("label", { class: "toggle volume" }, icon("sound-on"), WORDS.volume, slider);
}

/** @param {import("../kit/games.js").Game["switches"][number]} key */
function deviceSwitch(key) {
  const control = toggle({
    label: WORDS[key],
    hint: WORDS[`${key}Hint`],
    picture: "point",
    test: key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    onPress(on) {
      prefs.set(key, on);
      control.set(on);
    },
  });
  control.set(prefs.get(key));
  return control.element;
}
