// What a first game of Gassy Gus teaches.

import { prefs } from "../../platform/prefs.js";
import { say } from "../../platform/words.js";
import { drawing, icon } from "../../ui/dom.js";
import { artUrl } from "./card.js";

/** @import { GusBoard } from "./board.js" */
/** @typedef {import("./types.js").Scene} Scene */

/** Whether anyone at this device may make the move. @param {Scene} scene @param {string} move */
const may = ({ sights }, move) => sights.some(({ view }) => view.legal_moves.includes(move));

/** @type {import("../../table/contract.js").Tip<Scene, GusBoard>[]} */
const TIPS = [
  {
    id: "feed",
    about: (board) => board.querySelector('.hand-card[data-playable="true"]'),
    due: ({ view, front }) => view.phase === "choose" && view.turn === front,
    text: () => say("gus.tutorial.feed"),
    pictures: () => [icon("cards")],
  },
  {
    id: "pump",
    about: (board) => board.stage.head ?? null,
    due: (scene) => may(scene, "pump"),
    text: () =>
      prefs.get("oneTapPump") ? say("gus.tutorial.pump-by-tapping") : say("gus.tutorial.pump"),
    pictures: () => (prefs.get("oneTapPump") ? [icon("pump")] : [icon("up"), icon("down")]),
  },
  {
    id: "soda",
    about: (board) => board.querySelector('.gus-soda[data-playable="true"]'),
    due: (scene) => may(scene, "soda"),
    text: () => say("gus.tutorial.soda"),
    pictures: () => [drawing(artUrl("soda"))],
  },
  {
    id: "belly",
    about: (board) => board.querySelector(".gus-belly > b"),
    due: ({ table, view, front }) =>
      !table.rules.hide_count &&
      view.belly > 0 &&
      view.phase !== "scored" &&
      (view.turn !== front || !view.owed),
    text: () => say("gus.tutorial.belly"),
    pictures: () => [icon("pump")],
  },
];

/** @type {import("../../table/contract.js").TutorialPlan<Scene, GusBoard>} */
export const tutorial = {
  tips: TIPS,
  neverCovered: (board) => board.querySelectorAll(".prompt-now"),
  betterSeen: (board) => board.querySelectorAll('seat-badge, [role="img"], .prompt-happened'),
};
