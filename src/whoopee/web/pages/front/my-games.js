/** This device's games: the latest on the table, and all of them in a sheet. */

import { finishedGames, unfinishedTables } from "../../platform/api.js";
import { othersCanJoin, tablesAreHere } from "../../platform/edition.js";
import { prefs } from "../../platform/prefs.js";
import { asRefusal } from "../../platform/refusal.js";
import { say } from "../../platform/words.js";
import { gameTitle } from "../../table/games.js";
import { button, el, icon, linkStyles } from "../../ui/dom.js";
import { openSheet } from "../../ui/sheet.js";
import { gameCard } from "./game-card.js";
import { isPutAway, setPutAway } from "./put-away.js";

linkStyles("pages/front/my-games.css");

/** @import { Finished, Unfinished } from "../../platform/api.js" */
/** @import { Go } from "../../ui/page.js" */

/**
 * It stays hidden until there is a game to show. Tables on this device take seconds to answer, so
 * a device that had games keeps their place meanwhile, and nothing moves under a finger.
 * @param {Go} go
 */
export function myGames(go) {
  const element = el("nav", { class: "my-games", "aria-label": say("my-games.title") });
  const reserved = tablesAreHere && prefs.get("hasGames");
  /** @param {string} picture @param {string} words */
  const note = (picture, words) =>
    element.replaceChildren(el("p", { "data-test": "games-note" }, icon(picture), words));
  element.hidden = !reserved;
  element.classList.toggle("reserved", reserved);
  if (reserved) note("wait", say("my-games.finding"));
  Promise.all([unfinishedTables(), finishedGames().catch(() => [])]).then(
    ([unfinished, finished]) => {
      const any = unfinished.length + finished.length > 0;
      // An empty list may be older than a first game, started while it was on its way.
      if (any || reserved) prefs.set("hasGames", any);
      new MyGames(element, unfinished, finished, go);
    },
    // With no place kept for it, this goes unsaid until a game is started.
    (error) => note("no", asRefusal(error).message),
  );
  return element;
}

class MyGames {
  #latest = el("div");
  #count = el("b", { "aria-hidden": "true" });
  #unfinished;
  #finished;
  #go;

  /** @param {HTMLElement} element @param {Unfinished[]} unfinished @param {Finished[]} finished @param {Go} go */
  constructor(element, unfinished, finished, go) {
    this.#unfinished = unfinished;
    this.#finished = finished;
    this.#go = go;
    const all = button({
      label: say("my-games.title"),
      icon: "cards",
      className: "all-games",
      test: "my-games",
      onPress: () => this.#open(),
    });
    all.append(this.#count);
    element.replaceChildren(this.#latest, all);
    element.hidden = !unfinished.length && !finished.length;
    element.closest("main")?.toggleAttribute("data-has-games", !element.hidden);
    this.#showLatest();
  }

  #showLatest() {
    const out = this.#unfinished.filter((table) => !isPutAway(table));
    this.#latest.replaceChildren(...out.slice(0, 1).map((table) => this.#carryOn(table)));
    this.#count.textContent = String(out.length);
    this.#count.hidden = out.length < 2;
  }

  #open() {
    const rows = (/** @type {boolean} */ away) =>
      this.#unfinished.filter((table) => isPutAway(table) === away).map((it) => this.#row(it));
    const finished = this.#finished.map((game) => el("li", null, this.#result(game)));
    openSheet(
      { title: say("my-games.title"), test: "games-sheet", className: "game-lists", modal: true },
      list("unfinished-games", say("my-games.unfinished"), rows(false)),
      list("finished-games", say("my-games.finished"), finished),
      list("put-away-games", say("my-games.put-away-ones"), rows(true)),
    );
  }

  /** A row keeps its place while the sheet is open, so a second tap undoes the first. @param {Unfinished} table */
  #row(table) {
    const row = el("li");
    const draw = () => {
      const away = isPutAway(table);
      const toggle = button({
        label: away ? say("my-games.bring-back") : say("my-games.put-away"),
        icon: away ? "pad-undo" : "toy-chest",
        className: "put-away",
        test: away ? "bring-back" : "put-away",
        onPress: () => {
          setPutAway(table, !away);
          draw().focus();
          this.#showLatest();
        },
      });
      const which = othersCanJoin ? table.code : gameTitle(table.game);
      toggle.append(el("span", { class: "visually-hidden", translate: "no" }, which));
      row.toggleAttribute("data-away", away);
      row.replaceChildren(this.#carryOn(table), toggle);
      return toggle;
    };
    draw();
    return row;
  }

  /** @param {Unfinished} table */
  #carryOn(table) {
    const label = table.phase === "lobby" ? say("front.not-started") : say("front.carry-on");
    return gameCard(table, {
      label: isPutAway(table) ? say("my-games.is-put-away") : label,
      picture: "play",
      test: "resume",
      onPress: () => {
        if (isPutAway(table)) setPutAway(table, false);
        this.#go(tablePath(table.code));
      },
    });
  }

  /** @param {Finished} game */
  #result(game) {
    const names = game.winners.map((seat) => game.names[seat]);
    const { code, game_number, on_table } = game;
    return gameCard(game, {
      label: say("my-games.won", { names, count: names.length }),
      picture: "trophy",
      test: "finished",
      onPress: () =>
        this.#go(on_table ? tablePath(code) : `replay?table=${code}&game=${game_number}`),
    });
  }
}

/** @param {string} code */
const tablePath = (code) => `t/${code}${prefs.get("screenOf") === code ? "/tv" : ""}`;

/** @param {string} test @param {string} title @param {HTMLElement[]} rows */
function list(test, title, rows) {
  if (!rows.length) return null;
  return el("section", { "data-test": test }, el("h3", null, title), el("ul", null, ...rows));
}
