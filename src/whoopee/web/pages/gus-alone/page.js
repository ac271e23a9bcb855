/** Gus alone: he stands in for the toy while the real cards are played. */

import { prefs } from "../../platform/prefs.js";
import { Saved } from "../../platform/saved.js";
import { hush, preloadSounds } from "../../platform/sound.js";
import { say } from "../../platform/words.js";
import { el, linkStyles } from "../../ui/dom.js";
import { pressWithEveryFinger } from "../../ui/fingers.js";
import { homeButton } from "../../ui/home.js";
import { workOffline } from "../real-cards/apps.js";
import { loadNumbers } from "../real-cards/numbers.js";
import { menuButton } from "./menu.js";
import { Room } from "./room.js";
import { toyFormat } from "./toy.js";

/** @typedef {import("./toy.js").Toy} Toy */

linkStyles(
  "games/gus/card.css",
  "games/gus/puppet/puppet.css",
  "games/gus/stage.css",
  "ui/prompt.css",
  "pages/real-cards/real-cards.css",
  "pages/gus-alone/room.css",
);

/** It outlasts the page, for a browser that stores nothing. @type {Saved<Toy> | undefined} */
let saved;

/** @param {import("../../ui/page.js").Go} go */
export async function load(go) {
  const { gus } = await loadNumbers();
  saved ??= new Saved(toyFormat(gus));
  return toyPage.bind(null, saved, gus, go);
}

/**
 * @param {Saved<Toy>} saved
 * @param {import("./toy.js").Numbers} numbers
 * @param {import("../../ui/page.js").Go} go
 * @returns {import("../../ui/page.js").Page}
 */
function toyPage(saved, numbers, go) {
  const life = new AbortController();
  const room = new Room(saved, numbers);
  const element = el(
    "main",
    { class: "alone", "data-unmirrored": true, "data-test": "gus-alone" },
    el(
      "header",
      { class: "real-cards-bar" },
      homeButton(go),
      menuButton(() => room.startAgain()),
      el("h1", null, say("gus-alone.title")),
      workOffline("gus-alone", life.signal),
    ),
    room.notice.element,
    room.stage.node,
    room.table,
  );
  // As at a table, the up arrow finds his head from anywhere.
  addEventListener(
    "keydown",
    (event) => {
      const { head } = room.stage;
      const here = event.target === document.body || element.matches(":focus-within");
      if (event.key !== "ArrowUp" || !here || event.target === head || !saved.state.owed) return;
      head?.focus();
      head?.onkeydown?.(event);
    },
    { signal: life.signal },
  );
  const redraw = () => room.draw();
  life.signal.addEventListener("abort", prefs.watch(redraw));
  saved.watch(redraw, life.signal);
  // He has no head to point at until he is in the document.
  queueMicrotask(redraw);
  pressWithEveryFinger(element, life.signal);
  hush(false);
  preloadSounds();
  return { element, close: () => life.abort() };
}
