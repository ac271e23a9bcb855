/** The score pad, for Fart! with real cards. It shows one of three screens, and saves every change. */

import { Refused } from "../../platform/refusal.js";
import { Saved } from "../../platform/saved.js";
import { hush, playEffect, preloadSounds } from "../../platform/sound.js";
import { phrase, say } from "../../platform/words.js";
import { steerWithArrows } from "../../ui/arrows.js";
import { el, linkStyles } from "../../ui/dom.js";
import { homeButton } from "../../ui/home.js";
import { pop } from "../../ui/motion.js";
import { refusalLine } from "../../ui/trouble.js";
import { workOffline } from "../real-cards/apps.js";
import { StorageNotice } from "../real-cards/notice.js";
import { loadNumbers } from "../real-cards/numbers.js";
import { countingScreen } from "./counting.js";
import { namingScreen, unnamedPlayers } from "./naming.js";
import { isValid, standing } from "./scores.js";
import { sheetScreen } from "./sheet.js";

/** @typedef {import("./scores.js").Pad} Pad */

linkStyles(
  "games/fart/card.css",
  "pages/real-cards/real-cards.css",
  "pages/score-pad/pad.css",
  "pages/score-pad/sheet.css",
  "pages/score-pad/counting.css",
);

/** It outlasts the page, for a browser that stores nothing. @type {Saved<Pad> | undefined} */
let saved;

/** @param {import("../../ui/page.js").Go} go */
export async function load(go) {
  const { fart, name_letters } = await loadNumbers();
  saved ??= new Saved({
    key: "whoopee.score-pad",
    version: 1,
    /** @returns {Pad} */
    fresh: () => ({
      game: unnamedPlayers(0),
      before: [],
      naming: unnamedPlayers(fart.players.from),
      count: null,
    }),
    isValid: (pad) => isValid(pad, fart),
  });
  return padPage.bind(null, saved, fart, name_letters, go);
}

/**
 * @param {Saved<Pad>} saved
 * @param {import("./scores.js").Numbers} numbers
 * @param {number} nameLetters
 * @param {import("../../ui/page.js").Go} go
 * @returns {import("../../ui/page.js").Page}
 */
function padPage(saved, numbers, nameLetters, go) {
  const life = new AbortController();
  const notice = new StorageNotice();
  const refusal = refusalLine();
  const stage = el("div", { class: "pad-stage" });
  /** @type {{make: unknown, screen: import("./types.js").Screen} | null} */
  let showing = null;

  /** @type {import("./types.js").Desk} */
  const desk = {
    numbers,
    nameLetters,
    pad: () => saved.state,
    keep(pad) {
      const { game } = saved.state;
      const kept = saved.keep(pad);
      refusal.tell(null);
      draw(!kept);
      if (!kept) tell(new Refused("other-tab", phrase("real-cards.other-tab")));
      else if (pad.game !== game && standing(pad.game, numbers.target).winners.length) cheer();
      return kept;
    },
    refuse: (reason, values) =>
      tell(new Refused(reason, phrase(`score-pad.refusals.${reason}`, values))),
  };

  /** @param {Refused} refused */
  function tell(refused) {
    playEffect("nope");
    refusal.tell(refused);
  }

  /** @param {boolean} afresh whether anything may have changed, as when another tab has written */
  function draw(afresh) {
    const { naming, count } = saved.state;
    const make = naming ? namingScreen : count ? countingScreen : sheetScreen;
    notice.show(saved);
    if (!afresh && make === showing?.make) return showing.screen.draw();
    showing = { make, screen: make(desk) };
    showing.screen.draw();
    stage.replaceChildren(showing.screen.element);
    if (!afresh) stage.querySelector("h2")?.focus();
  }

  function cheer() {
    playEffect("win");
    pop(stage.querySelector("h2") ?? stage);
  }

  const element = el(
    "main",
    { class: "sunburst pad", "data-test": "pad" },
    el(
      "header",
      { class: "real-cards-bar" },
      homeButton(go),
      el("h1", null, say("score-pad.title")),
      workOffline("score-pad", life.signal),
    ),
    notice.element,
    refusal.element,
    stage,
  );
  // A double tap must not pass over a player, nor land on the screen that its first half opened.
  // On a card, it is two cards.
  /** @type {unknown} */
  let firstTapped = null;
  stage.addEventListener(
    "click",
    (tap) => {
      if (tap.detail <= 1) firstTapped = showing;
      else if (firstTapped !== showing || Object(tap.target).closest("footer"))
        tap.stopPropagation();
    },
    true,
  );
  addEventListener("pointerdown", () => refusal.tell(null), { signal: life.signal });
  saved.watch(() => draw(true), life.signal);
  draw(true);
  steerWithArrows(element);
  hush(false);
  preloadSounds();
  return { element, close: () => life.abort() };
}
