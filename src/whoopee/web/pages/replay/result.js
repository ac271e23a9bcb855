/** The winner of a game whose table has moved on, with its replay and its file. */

import { asRefusal, Refused } from "../../platform/refusal.js";
import { say } from "../../platform/words.js";
import { afterwardsButtons } from "../../table/afterwards.js";
import { gameLogo, loadGame } from "../../table/games.js";
import { storyOfTable } from "../../table/replay/requests.js";
import { steerWithArrows } from "../../ui/arrows.js";
import { button, el, face, icon, linkStyles } from "../../ui/dom.js";
import { loadingFailed, refusalLine, troubleScreen } from "../../ui/trouble.js";
import { waitingScreen } from "../../ui/waiting.js";

linkStyles("table/winner.css", "pages/replay/result.css");

/** @typedef {import("../../table/replay/types.js").Story} Story */
/** @typedef {import("../../ui/page.js").Go} Go */

/** @param {string} code @param {string} number both as the address has them @param {Go} go */
export async function load(code, number, go) {
  const asked = { code: encodeURIComponent(code), game_number: Number(number) };
  async function fetchResult() {
    const story = await storyOfTable(asked).catch(asRefusal);
    if (story instanceof Refused) return troubleScreen(story.message);
    await loadGame(story.game);
    return resultScreen(story, { ...asked, game: story.game }, go);
  }
  return () => {
    const element = el("main", null, waitingScreen());
    steerWithArrows(element);
    fetchResult()
      .catch(loadingFailed)
      .then((screen) => element.replaceChildren(screen));
    return { element };
  };
}

/** @param {Story} story @param {Parameters<typeof afterwardsButtons>[1]} table @param {Go} go */
function resultScreen(story, table, go) {
  const end = story.moments[story.moments.length - 1];
  const best = (end.winners ?? []).map((seat) => story.players[seat]);
  const names = best.map(({ name }) => name);
  const players = story.players.map((player) =>
    el("li", null, face(player.face), el("bdi", null, player.name)),
  );
  const refusal = refusalLine();
  const panel = el("section", { class: "winner with-result", "data-test": "winner" });
  panel.append(
    el(
      "div",
      { class: "winner-podium" },
      el(
        "div",
        { class: "winner-faces" },
        ...best.map((player) => el("span", null, face(player.face), icon("crown"))),
      ),
      el("h1", { "data-test": "winner-names" }, say("winner.wins", { names, count: names.length })),
    ),
    el(
      "div",
      { class: "panel winner-result", tabindex: 0 },
      gameLogo(story.game),
      el("ul", null, ...players),
    ),
    el(
      "div",
      { class: "row" },
      refusal.element,
      ...afterwardsButtons(panel, table, refusal.tell),
      button({
        label: say("common.home"),
        icon: "home",
        className: "small plain",
        test: "home",
        onPress: () => go(""),
      }),
    ),
  );
  return el("div", { class: "past-result", "data-test": "past-result" }, panel);
}
