/** The trail of challenges. None is locked, and the first that is yet to be won stands out. */

import { createTable } from "../../platform/api.js";
import { prefs } from "../../platform/prefs.js";
import { asRefusal } from "../../platform/refusal.js";
import { shelf } from "../../platform/shelf.js";
import { say } from "../../platform/words.js";
import { gameLogo } from "../../table/games.js";
import { readAloud } from "../../ui/announce.js";
import { button, el, icon } from "../../ui/dom.js";
import { openSheet } from "../../ui/sheet.js";
import { refusalLine } from "../../ui/trouble.js";

/** @typedef {import("../../platform/sticker-book.js").Page} Page */
/** @typedef {{game: string, challenge: string, step: number}} Step */

/** @param {Page} page @param {import("../../ui/page.js").Go} go */
export function trail(page, go) {
  const steps = shelf()
    .flatMap(({ id: game, trail }) =>
      Object.entries(trail).map(([challenge, step]) => ({ game, challenge, step })),
    )
    .sort((a, b) => a.step - b.step);
  const isWon = (/** @type {Step} */ { game, challenge }) =>
    page.trail.includes(`${game}/${challenge}`);
  const next = steps.find((step) => !isWon(step));
  const stones = steps.map((step) => {
    const title = say(`${step.game}.trail.${step.challenge}.title`);
    const stone = el(
      "button",
      {
        type: "button",
        class: `btn stone ${isWon(step) ? "go" : step === next ? "" : "plain"}`,
        value: step.challenge,
        "aria-label": say(isWon(step) ? "stickers.step-won" : "stickers.step", {
          number: step.step,
          title,
        }),
        "data-test": "challenge",
        "data-won": isWon(step),
      },
      String(step.step),
      (isWon(step) || step === next) && icon(isWon(step) ? "crown" : "flag"),
    );
    stone.addEventListener("click", () => offer(step, page, go));
    return stone;
  });
  return el(
    "section",
    { class: "panel desk-panel" },
    el("h2", null, icon("flag"), say("stickers.trail")),
    el("div", { class: "stones" }, ...stones),
  );
}

/** @param {Step} step @param {Page} player @param {import("../../ui/page.js").Go} go */
function offer({ game, challenge }, { name, face }, go) {
  const refusal = refusalLine();
  const how = say(`${game}.trail.${challenge}.how`);
  async function start() {
    play.disabled = true;
    try {
      const code = await createTable({ game, challenge, name, face });
      prefs.set("hasGames", true);
      go(`t/${code}`);
    } catch (error) {
      refusal.tell(asRefusal(error));
      play.disabled = false;
    }
  }
  const play = button({
    label: say("stickers.play"),
    icon: "play",
    className: "go",
    test: "start",
    onPress: start,
  });
  const title = say(`${game}.trail.${challenge}.title`);
  openSheet(
    { title, test: "challenge-sheet", className: "challenge", modal: true },
    gameLogo(game),
    el("p", null, how),
    refusal.element,
    play,
  );
  readAloud(how, { interrupt: true });
}
