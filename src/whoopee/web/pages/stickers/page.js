/** The sticker book: a page for each name on this device, with its stickers and its trail. */

import { unfinishedTables } from "../../platform/api.js";
import { asRefusal } from "../../platform/refusal.js";
import { shelf } from "../../platform/shelf.js";
import { hush } from "../../platform/sound.js";
import { bookFile, catchUp, forget, pages, restore } from "../../platform/sticker-book.js";
import { say } from "../../platform/words.js";
import { gameLogo, loadGame } from "../../table/games.js";
import { steerWithArrows } from "../../ui/arrows.js";
import { askToDelete } from "../../ui/ask-first.js";
import { button, el, face, icon, linkStyles } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { usualPlayer } from "../../ui/faces.js";
import { fileButton } from "../../ui/file-button.js";
import { homeButton } from "../../ui/home.js";
import { Picker } from "../../ui/picker.js";
import { sticker } from "../../ui/sticker.js";
import { refusalLine } from "../../ui/trouble.js";
import { trail } from "./trail.js";

linkStyles("ui/desk.css", "pages/stickers/book.css");

/** @typedef {import("../../ui/page.js").Go} Go */
/** @typedef {import("../../platform/sticker-book.js").Page} Page */
/** @typedef {{id: string, code: import("../../table/contract.js").GameModule}} Game */

/** Whose page was last open. */
let chosen = "";

/** @param {Go} go */
export async function load(go) {
  const games = await Promise.all(
    shelf().map(async ({ id }) => ({ id, code: await loadGame(id) })),
  );
  return () => bookPage(games, go);
}

/** @param {Game[]} games @param {Go} go @returns {import("../../ui/page.js").Page} */
function bookPage(games, go) {
  const refusal = refusalLine();
  const names = new Picker(say("stickers.whose"), "whose", (name) => {
    chosen = name;
    draw();
  });
  const leaves = el("div", { class: "book-leaves" });

  function draw() {
    const blank = { ...usualPlayer(), games: 0, wins: 0, stickers: [], trail: [] };
    const all = pages().some(({ name }) => name === blank.name) ? pages() : [...pages(), blank];
    const page =
      all.find(({ name }) => name === chosen) ??
      all.find(({ name }) => name === blank.name) ??
      blank;
    chosen = page.name;
    const options = all.map((it) => ({
      value: it.name,
      content: [face(it.face), el("bdi", null, it.name)],
    }));
    names.show(options, chosen);
    leaves.replaceChildren(
      totals(page),
      trail(page, go),
      ...games.flatMap((game) => leaf(game, page)),
    );
  }

  /** @param {File} file */
  async function open(file) {
    refusal.tell(await restore(file).then(() => null, asRefusal));
    draw();
  }
  const look = { className: "small plain" };
  const keeping = el(
    "section",
    { class: "panel desk-panel" },
    el("p", { class: "desk-note" }, say("stickers.kept-here")),
    refusal.element,
    el(
      "div",
      { class: "row" },
      button({
        ...look,
        label: say("stickers.save"),
        icon: "down",
        test: "save-book",
        onPress: () => download(bookFile(), "whoopee-stickers.json"),
      }),
      ...fileButton(
        { ...look, label: say("stickers.restore"), icon: "up", test: "restore-book" },
        "",
        open,
      ),
      button({
        ...look,
        label: say("workshop.delete"),
        icon: "bin",
        test: "delete-page",
        onPress: () =>
          askToDelete(say("stickers.really-delete", { name: chosen }), () => {
            forget(chosen);
            draw();
          }),
      }),
    ),
  );
  const element = el(
    "main",
    { class: "sunburst desk", "data-test": "sticker-book" },
    homeButton(go),
    el("h1", null, say("stickers.title")),
    names.element,
    leaves,
    keeping,
  );
  draw();
  const before = JSON.stringify(pages());
  // With no link, the book is as it was.
  unfinishedTables()
    .then(catchUp)
    .then(
      () => before === JSON.stringify(pages()) || draw(),
      () => {},
    );
  steerWithArrows(element);
  hush(false);
  return { element };
}

/** @param {Page} page */
const totals = ({ games, wins, stickers }) =>
  el(
    "p",
    { class: "panel book-totals", "data-test": "totals" },
    el("span", null, icon("cards"), say("stickers.games", { count: games })),
    el("span", null, icon("trophy"), say("stickers.wins", { count: wins })),
    el("span", null, icon("sticker"), say("stickers.count", { count: stickers.length })),
  );

/** @param {Game} game @param {Page} page */
function leaf({ id, code }, page) {
  const all = Object.entries(code.stickers?.() ?? {}).map(([name, look]) =>
    sticker(look, `${id}/${name}`, page.stickers.includes(`${id}/${name}`)),
  );
  if (!all.length) return [];
  const heading = el(
    "h2",
    null,
    gameLogo(id),
    el("span", { class: "visually-hidden" }, say(`${id}.title`)),
  );
  return el(
    "section",
    { class: "panel desk-panel" },
    heading,
    el("div", { class: "stickers" }, ...all),
  );
}
